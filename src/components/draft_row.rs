use yew::prelude::*;

use super::{Ui, use_ui};
use crate::{
    message::{Key, Msg},
    store::Mark,
    view::{DraftView, SlotView},
};

#[component]
pub fn DraftRow(draft: &DraftView) -> Html {
    let ui = use_ui();
    let value: String = draft.slots.iter().filter_map(|slot| slot.shown).collect();
    html! {
        <div class="draft" role="group" aria-label={ui.t.draft} data-testid="draft" data-value={value}>
            { for draft.slots.iter().enumerate().map(|(place, view)| slot(&ui, place, view, draft.cursor == Some(place))) }
        </div>
    }
}

fn slot(ui: &Ui, place: usize, slot: &SlotView, is_picked: bool) -> Html {
    let (t, digit) = (ui.t, String::from_iter(slot.shown));
    let mut label =
        format!("{}: {}", t.with(t.slot, &(place + 1)), if digit.is_empty() { t.empty } else { &digit });
    label.extend(slot.notes.iter().map(|&(digit, mark)| format!(", {digit} {}", t.mark(mark))));
    html! {
        <button type="button" class="slot" aria-label={label} aria-pressed={is_picked.to_string()}
            onclick={ui.sends(Msg::Key(Key::Slot(place)))}>
            <span>{ digit }</span>
            <small>
                for &(digit, mark) in &slot.notes {
                    if mark == Mark::Out { <s>{ digit }</s> } else { <b>{ digit }</b> }
                }
            </small>
        </button>
    }
}
