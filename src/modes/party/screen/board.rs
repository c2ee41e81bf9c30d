//! A player's own board.

use yew::prelude::*;

use super::{FinaleView, HostTools, countdown, finale, host_tools, reactions};
use crate::components::{Board, BoardView, Button, HistoryList, Icon, Look, Standings, StandingsView};
use crate::i18n::Texts;
use crate::reducer::Confirmation;
use crate::rooms::WayOn;

pub struct PartyBoardView {
    pub board: BoardView,
    /// From 1.
    pub inning: usize,
    /// The seconds until the board opens.
    pub countdown: Option<u64>,
    pub standings: StandingsView,
    /// What a save puts under its rows.
    pub below: Option<Html>,
    pub tools: HostTools,
    pub finale: Option<FinaleView>,
    pub leave: Option<Confirmation>,
    /// The ending's main button, and what is said beside it.
    pub next: Option<WayOn>,
    pub news: Option<String>,
}

pub fn board(t: &Texts, view: PartyBoardView) -> Html {
    let PartyBoardView { board, next, news, .. } = view;
    let exit = html! {
        if let Some(question) = view.leave { <Button id="leave" label={question.yes} look={Look::Captioned(Icon::DOOR)} action={question.clone()} /> }
    };
    let standings = html! { <Standings ..view.standings /> };
    if board.ending.is_none() {
        let cover = view
            .countdown
            .map(|seconds| html! { <><h2>{ t.party_inning(view.inning) }</h2>{ countdown(seconds) }</> });
        return html! { <Board view={board} {exit} strip={standings} {cover} below={view.below} /> };
    }
    let ending_details = html! {
        <>
            { reactions(t) }
            <div class="buttons">{ host_tools(t, &view.tools) }</div>
            if let Some(news) = news { <p class="live" role="status" data-testid="room-news">{ news }</p> }
        </>
    };
    let own_board = html! { <><h2>{ t.party_your_board() }</h2><HistoryList ..board.history.clone() /></> };
    let cover = view.finale.map(|view| finale(t, view, own_board));
    let below = cover.is_none().then(|| html! { <>{ view.below }{ standings }</> });
    html! { <Board view={board} {exit} {cover} {below} {ending_details} ending_buttons={next.map(|next| next.button(Look::Main)).unwrap_or_default()} /> }
}
