//! A party's markup: a player's own board, the sidelines, and what both show.

mod board;
mod choices;
mod projector;
mod sheet;
mod sidelines;

use baseball_room::party::{Action, Phase, Reaction};
pub use board::{PartyBoardView, board};
pub use choices::hosts_card;
pub use projector::{projector, results, walk};
pub use sheet::sheet;
pub use sidelines::{SidelinesView, guests_card, sidelines};
use yew::prelude::*;

use super::act;
use crate::components::{Button, ColumnView, Standings, StandingsView, comparison};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::rooms::reaction_buttons;
use crate::routes;
use crate::routes::Route;

pub struct FinaleView {
    /// The first three ranks, each with the names of all who share it, and their points.
    pub podium: Vec<(usize, String, String)>,
    pub totals: StandingsView,
    /// This player's, each with the number of its inning.
    pub reviews: Vec<(usize, Route)>,
    /// Everyone's, for each inning.
    pub boards: Vec<Vec<ColumnView>>,
}

/// `own_board` stands between the table and the reviews.
pub fn finale(t: &Texts, view: FinaleView, own_board: Html) -> Html {
    html! {
        <>
            <ol class="podium" data-testid="podium">
                for (place, name, points) in view.podium {
                    <li><b class="name" translate="no">{ name }</b><span><i>{ place }</i>{ points }</span></li>
                }
            </ol>
            <Standings ..view.totals />
            { own_board }
            <div class="buttons">
                for (inning, review) in view.reviews { <Button label={t.ending_review_of(t.party_inning(inning))} action={review} /> }
            </div>
            for (inning, boards) in (1..).zip(view.boards) {
                <details><summary>{ t.party_everyones_boards(inning) }</summary>{ comparison(&boards) }</details>
            }
        </>
    }
}

/// The seconds until the boards open.
pub fn countdown(phase: Phase) -> Option<Html> {
    let Phase::Countdown { seconds } = phase else { return None };
    Some(html! { <p class="display" data-testid="countdown">{ seconds }</p> })
}

fn reactions(t: &Texts) -> Html {
    reaction_buttons(t, &[Reaction::Applause, Reaction::Fire, Reaction::Shock], |one| act(Action::React(one)))
}

/// The latest. An earlier one comes into view as these are let in.
const MOST_READMISSIONS: usize = 3;

/// `removed` has, for each such player, the label of a button and its message.
pub fn host_tools(t: &Texts, removed: impl Iterator<Item = (String, Msg)>, has_sheet: bool) -> Html {
    html! {
        <>
            for (label, action) in removed.take(MOST_READMISSIONS) { <Button id="readmit" {label} {action} /> }
            if has_sheet { <Button id="open-sheet" label={t.class_sheet()} action={routes::class_sheets()} /> }
        </>
    }
}
