use std::ops::RangeInclusive;

use yew::prelude::*;

use super::{Ui, use_ui};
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

/// Digits across and slots down, as on paper. The keyboard reaches the same notes through the pad.
#[component]
pub fn NotesGrid(grid: &NotesView) -> Html {
    let ui = use_ui();
    let row = |slot: Option<usize>| {
        html! {
            <div class="notes-row">
                <span aria-hidden="true">{ slot.map_or(ui.t.board_any_slot(), |slot| ui.t.board_ordinal()[slot]) }</span>
                { for grid.digits.clone().map(|digit| cell(&ui, grid, digit, slot)) }
            </div>
        }
    };
    html! {
        <div class={classes!("desk", grid.is_wanted.then_some("wanted"))}>
            <section class="notes" aria-label={ui.t.board_notes()} data-testid="notes" data-length={grid.length.to_string()}>
                { row(None) }
                { for (0..grid.length).map(|slot| row(Some(slot))) }
            </section>
        </div>
    }
}

fn cell(ui: &Ui, grid: &NotesView, digit: u8, slot: Option<usize>) -> Html {
    let (t, mark) = (ui.t, grid.notes.mark(digit, slot));
    let look = match mark {
        Some(Mark::Out) => Some("out"),
        Some(Mark::Maybe) => Some("maybe"),
        Some(Mark::In) => Some("in"),
        None => (grid.notes.mark(digit, None) == Some(Mark::Out)).then_some("gone"),
    };
    let place = slot.map(|slot| format!("{}: ", t.slot_name(slot))).unwrap_or_default();
    let state = mark.map(|mark| format!(" {}", t.mark(mark))).unwrap_or_default();
    html! {
        <button type="button" class={classes!("cell", look)} tabindex="-1" disabled={!grid.is_editable} translate="no"
            aria-label={format!("{}, {place}{digit}{state}", t.board_notes())} onclick={ui.on_press(None, Msg::Note { digit, slot })}>
            { digit }
        </button>
    }
}
