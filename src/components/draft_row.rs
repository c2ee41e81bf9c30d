use yew::{Html, Properties, component};

use super::{
    Ui,
    markup::{element, group, list, named, text, with},
};
use crate::{
    reducer::{Key, Msg},
    store::{Draft, Mark, Notes},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui,
    pub draft: Draft,
    pub length: usize,
    pub cursor: Option<usize>,
    pub masked: bool,
    pub notes: Notes,
}

#[component]
pub fn DraftRow(props: &Props) -> Html {
    let Props { ui, draft, length, cursor, masked, notes } = props;
    let t = ui.t;
    let shown = |slot: usize| draft.0[slot].map(|digit| if *masked { '•' } else { char::from(b'0' + digit) });
    let slot = |slot: usize| {
        let digit = String::from_iter(shown(slot));
        let mut label =
            format!("{}: {}", t.with(t.slot, &(slot + 1)), if digit.is_empty() { t.empty } else { &digit });
        let mut noted = Vec::new();
        for (digit, mark) in (0..10).filter_map(|digit| Some((digit, notes.mark(digit, Some(slot))?))) {
            noted.push(text(if mark == Mark::Out { "s" } else { "b" }, "", &digit.to_string()));
            label += &format!(", {digit} {}", t.marks[mark as usize]);
        }
        let content = list(vec![text("span", "", &digit), element("small", "", list(noted))]);
        let button = with(ui.button_with("slot", content, Msg::Key(Key::Slot(slot))), "aria-label", &label);
        with(button, "aria-pressed", if *cursor == Some(slot) { "true" } else { "false" })
    };
    let row = named("draft", group("draft", (0..*length).map(slot).collect()));
    let row = with(with(row, "role", "group"), "aria-label", t.draft);
    with(row, "data-value", &(0..*length).filter_map(shown).collect::<String>())
}
