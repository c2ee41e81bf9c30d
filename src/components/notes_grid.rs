use std::ops::RangeInclusive;

use yew::prelude::*;

use super::{Ui, use_ui};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::store::{Mark, Notes};

#[derive(Clone, PartialEq, Properties)]
pub struct NotesView {
    pub notes: Notes,
    pub digits: RangeInclusive<u8>,
    pub length: usize,
    pub is_editable: bool,
    /// It is shown even where the rows must make room for it.
    pub is_wanted: bool,
}

/// Digits across and slots down, as on paper. The keyboard and screen readers change the same notes through the
/// pad, so for them the grid is one sentence.
#[component]
pub fn NotesGrid(grid: &NotesView) -> Html {
    let ui = use_ui();
    let row = |slot: Option<usize>| {
        html! {
            <div class="notes-row">
                <span>{ slot.map_or(ui.t.board_any_slot(), |slot| ui.t.board_ordinal()[slot]) }</span>
                { for grid.digits.clone().map(|digit| cell(&ui, grid, digit, slot)) }
            </div>
        }
    };
    html! {
        <div class={classes!("desk", grid.is_wanted.then_some("wanted"))}>
            <p class="spoken-only" data-testid="notes-in-words">{ in_words(ui.t, grid) }</p>
            <section class="notes" aria-hidden="true" data-testid="notes" data-length={grid.length.to_string()}>
                { row(None) }
                { for (0..grid.length).map(|slot| row(Some(slot))) }
            </section>
        </div>
    }
}

fn in_words(t: &Texts, grid: &NotesView) -> String {
    let mut notes = Vec::new();
    for slot in [None].into_iter().chain((0..grid.length).map(Some)) {
        let place = slot.map(|slot| format!("{} ", t.slot_name(slot))).unwrap_or_default();
        let note = |digit| Some(format!("{place}{digit} {}", t.mark(grid.notes.mark(digit, slot)?)));
        notes.extend(grid.digits.clone().filter_map(note));
    }
    let all = if notes.is_empty() { t.board_empty().into() } else { notes.join(t.board_between_items()) };
    t.board_labelled(t.board_notes(), all)
}

fn cell(ui: &Ui, grid: &NotesView, digit: u8, slot: Option<usize>) -> Html {
    let look = match grid.notes.mark(digit, slot) {
        Some(mark) => Some(mark.into_str()),
        None => (grid.notes.mark(digit, None) == Some(Mark::Out)).then_some("gone"),
    };
    html! {
        <button type="button" class={classes!("cell", look)} tabindex="-1" disabled={!grid.is_editable} translate="no"
            onclick={ui.on_press(None, Msg::Note { digit, slot })}>
            { digit }
        </button>
    }
}
