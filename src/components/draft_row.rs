use yew::prelude::*;

use super::{Ui, icon, use_ui};
use crate::{
    message::{Key, Msg},
    store::Mark,
    view::{DraftView, Icon, SlotView},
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
    let mut label = format!("{}: {}", t.slot_name(place), if digit.is_empty() { t.empty } else { &digit });
    label.extend(slot.notes.iter().map(|&(digit, mark)| format!(", {digit} {}", t.mark(mark))));
    label.extend(slot.is_held.then(|| format!(", {}", t.held)));
    let noted_in = slot.notes.iter().find(|&&(_, mark)| mark == Mark::In).map(|(digit, _)| digit.to_string());
    html! {
        <button type="button" class="slot" translate="no" aria-label={label} aria-pressed={is_picked.to_string()}
            onclick={ui.sends(Msg::Key(Key::Slot(place)))}>
            <span data-noted={noted_in}>{ (!digit.is_empty()).then_some(digit) }</span>
            if slot.is_held { { icon(Icon::Lock) } }
        </button>
    }
}
