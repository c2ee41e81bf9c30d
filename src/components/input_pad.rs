use yew::{Html, Properties, component};

use super::{
    Icon, Ui,
    markup::{group, list, named, seen_only, spoken_only, with},
};
use crate::{
    reducer::{Key, Msg},
    store::Mark,
};

#[derive(Clone, Copy, PartialEq)]
pub struct PadKey {
    pub refused: bool,
    pub mark: Option<Mark>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui,
    /// By digit.
    pub digits: [PadKey; 10],
    /// While noting, the delete key is the undo key.
    pub noting: bool,
    pub can_delete: bool,
    pub can_submit: bool,
    pub submit_label: &'static str,
    /// The keys between delete and submit, which also keep a thumb from hitting one for the other.
    pub children: Html,
}

/// A key that would be refused is not `disabled`: it still takes a tap, and says why.
pub fn pad_key(ui: &Ui, id: &str, class: &'static str, content: Html, allowed: bool, msg: Msg) -> Html {
    with(
        named(id, ui.button_with(class, content, msg)),
        "aria-disabled",
        if allowed { "false" } else { "true" },
    )
}

#[component]
pub fn InputPad(props: &Props) -> Html {
    let Props { ui, digits, noting, can_delete, can_submit, submit_label, children } = props;
    let digit_key = |digit: u8| {
        let PadKey { refused, mark } = digits[usize::from(digit)];
        let mut content = vec![digit.into()];
        if let Some(mark) = mark {
            content.extend([
                seen_only(mark_class(mark), Html::default()),
                spoken_only(ui.t.marks[mark as usize]),
            ]);
        }
        let class = if mark == Some(Mark::Out) { "key digit ruled-out" } else { "key digit" };
        pad_key(ui, &format!("key-{digit}"), class, list(content), !refused, Msg::Key(Key::Digit(digit)))
    };
    let (id, icon, label) =
        if *noting { ("key-undo", Icon::Undo, ui.t.undo) } else { ("key-delete", Icon::Delete, ui.t.delete) };
    let delete = pad_key(
        ui,
        id,
        "key",
        list(vec![icon.view(), spoken_only(label)]),
        *can_delete,
        Msg::Key(Key::Delete),
    );
    let submit =
        pad_key(ui, "key-submit", "key submit", (*submit_label).into(), *can_submit, Msg::Key(Key::Submit));
    let rows = vec![
        group("keys", (1..=10).map(|digit| digit_key(digit % 10)).collect()),
        group("actions", vec![delete, children.clone(), submit]),
    ];
    with(
        with(group(if *noting { "pad noting" } else { "pad" }, rows), "role", "group"),
        "aria-label",
        ui.t.pad,
    )
}

fn mark_class(mark: Mark) -> &'static str {
    ["mark out", "mark maybe", "mark in"][mark as usize]
}
