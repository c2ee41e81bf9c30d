//! A player's own board.

use yew::prelude::*;

use super::{FinaleView, finale, reactions};
use crate::components::{Board, BoardView, HistoryList, Standings, StandingsView, leave_button};
use crate::i18n::Texts;
use crate::reducer::Confirmation;

pub struct PartyBoardView {
    pub board: BoardView,
    /// Until the board opens: the number of the inning, and the seconds.
    pub countdown: Option<(usize, Html)>,
    pub standings: StandingsView,
    /// What a save puts under its rows.
    pub below: Option<Html>,
    pub tools: Html,
    pub finale: Option<FinaleView>,
    pub leave: Option<Confirmation>,
    /// The ending's main button, and what is said beside it.
    pub next: Html,
    pub news: Option<String>,
}

pub fn board(t: &Texts, view: PartyBoardView) -> Html {
    let PartyBoardView { board, next, news, .. } = view;
    let exit = view.leave.map(leave_button).unwrap_or_default();
    let standings = html! { <Standings ..view.standings /> };
    if board.ending.is_none() {
        let cover = view
            .countdown
            .map(|(inning, seconds)| html! { <><h2>{ t.party_inning(inning) }</h2>{ seconds }</> });
        return html! { <Board view={board} {exit} strip={standings} {cover} below={view.below} /> };
    }
    let ending_details = html! {
        <>
            { reactions(t) }
            <div class="buttons">{ view.tools }</div>
            if let Some(news) = news { <p class="live" role="status" data-testid="room-news">{ news }</p> }
        </>
    };
    let own_board = html! {
        if !board.history.rows.is_empty() { <h2>{ t.party_your_board() }</h2><HistoryList ..board.history.clone() /> }
    };
    let cover = view.finale.map(|view| finale(t, view, own_board));
    let below = cover.is_none().then(|| html! { <>{ view.below }{ standings }</> });
    html! { <Board view={board} {exit} {cover} {below} {ending_details} ending_buttons={next} /> }
}
