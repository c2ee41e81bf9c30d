use yew::prelude::*;

use super::{Icon, Ui, icon, use_ui};
use crate::reducer::{Key, Msg};
use crate::store::Mark;

#[derive(Clone, PartialEq, Properties)]
pub struct DraftView {
    pub slots: Vec<SlotView>,
    pub cursor: Option<usize>,
    /// What screen readers say as it is typed.
    pub spoken: String,
}

#[derive(Clone, PartialEq)]
pub struct SlotView {
    /// A digit, or a dot for a masked one.
    pub shown: Option<char>,
    pub is_held: bool,
    pub notes: Vec<(u8, Mark)>,
}

#[component]
pub fn DraftRow(draft: &DraftView) -> Html {
    let ui = use_ui();
    let value: String = draft.slots.iter().filter_map(|slot| slot.shown).collect();
    html! {
        <div class="draft" role="group" aria-label={ui.t.board_draft()} data-testid="draft" data-value={value}>
            { for draft.slots.iter().enumerate().map(|(place, view)| slot(&ui, place, view, draft.cursor == Some(place))) }
            <p class="spoken-only" aria-live="polite" data-testid="typed">{ &draft.spoken }</p>

        </div>
    }
}

fn slot(ui: &Ui, place: usize, slot: &SlotView, is_picked: bool) -> Html {
    let (t, digit) = (ui.t, String::from_iter(slot.shown));
    let mut label =
        format!("{}: {}", t.slot_name(place), if digit.is_empty() { t.board_empty() } else { &digit });
    label.extend(slot.notes.iter().map(|&(digit, mark)| format!(", {digit} {}", t.mark(mark))));
    if slot.is_held {
        label.extend([", ", t.board_held()]);
    }
    let noted_in = slot.notes.iter().find(|&&(_, mark)| mark == Mark::In).map(|(digit, _)| digit.to_string());
    html! {
        <button type="button" class="slot" translate="no" data-peg={slot.shown.filter(char::is_ascii_digit).map(String::from)} aria-label={label} aria-pressed={is_picked.to_string()}
            onclick={ui.on_press(None, Msg::Key(Key::Slot(place)))}>
            <span data-noted={noted_in}>{ (!digit.is_empty()).then_some(digit) }</span>
            if slot.is_held { { icon(Icon::LOCK) } }
        </button>
    }
}
