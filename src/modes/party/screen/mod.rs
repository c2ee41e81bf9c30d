//! A party's markup: a player's own board, the stage, and what both show.

mod board;
mod stage;

use baseball_room::party::{Action, Reaction};
pub use board::{PartyBoardView, board};
pub use stage::{BeforeStart, Showing, StageView, stage};
use yew::prelude::*;

use super::act;
use crate::{
    components::{Button, ColumnView, Look, Standings, StandingsView, comparison},
    i18n::Texts,
    reducer::Route,
    rooms::{Gate, GateView, WayOn},
};

/// What this player can do to move the party on, or else what they are waiting for.
pub enum NextStep {
    Take(WayOn),
    Wait(String),
}

pub struct FinaleView {
    /// The first three ranks, each with the names of all who share it, and their points.
    pub podium: Vec<(usize, String, String)>,
    pub totals: StandingsView,
    /// This player's, each with the number of its inning.
    pub reviews: Vec<(usize, Route)>,
    /// Everyone's, for each inning.
    pub boards: Vec<Vec<ColumnView>>,
}

pub fn gate(t: &Texts, view: GateView) -> Html {
    html! { <Gate title={t.party.name} {view} /> }
}

/// `own_board` stands between the table and the reviews.
fn finale(t: &Texts, view: FinaleView, own_board: Html) -> Html {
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
                for (inning, review) in view.reviews { <Button label={t.ending.review_of.with(t.party.inning.with(inning))} action={review} /> }
            </div>
            for (inning, boards) in (1..).zip(view.boards) {
                <details><summary>{ t.party.everyones_boards.with(inning) }</summary>{ comparison(&boards) }</details>
            }
        </>
    }
}

fn countdown(seconds: u64) -> Html {
    html! { <p class="display" data-testid="countdown">{ seconds }</p> }
}

/// Its sign, and its name.
pub fn reaction(t: &Texts, reaction: Reaction) -> (&'static str, &'static str) {
    match reaction {
        Reaction::Applause => ("👏", t.party.react_applause),
        Reaction::Fire => ("🔥", t.party.react_fire),
        Reaction::Shock => ("😱", t.party.react_shock),
        Reaction::Again => ("🔁", t.party.ask_for_another),
    }
}

fn reactions(t: &Texts) -> Html {
    let button = |one| {
        let (sign, label) = reaction(t, one);
        html! { <Button id="react" {label} look={Look::Sign(sign)} action={act(Action::React(one))} /> }
    };
    html! { <div class="buttons">{ for [Reaction::Applause, Reaction::Fire, Reaction::Shock].map(button) }</div> }
}
