use baseball_rules::{Code, Rules};
use yew::prelude::*;

use super::result_page::ShowSpoiler;
use crate::components::{
    Board, BoardView, Button, ColumnView, Look, NewGameButton, PageFrame, comparison, readout,
};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Msg, Sharing};
use crate::routes;
use crate::routes::Route;

/// `send_back` makes a duel of it.
pub fn challenge(
    t: &Texts,
    board: BoardView,
    rules: Rules,
    both_games: Option<Vec<ColumnView>>,
    send_back: Option<Route>,
    sharing: Sharing,
) -> Html {
    let cover = both_games.as_deref().map(comparison);
    let ending_buttons = html! {
        <>
            <NewGameButton label={t.board_new_game()} look={Look::Plain} action={routes::new_game(rules)} />
            if let Some(duel) = send_back { <Button id="send-back" label={t.challenge_send_one_back()} action={duel} /> }
            { sharing.button.clone() }
        </>
    };
    html! { <Board view={board} {cover} {ending_buttons} {sharing} /> }
}

pub fn compose(t: &Texts, board: BoardView, rules: Rules, sharing: Sharing) -> Html {
    let intro = html! { <><h2>{ t.challenge_about_compose() }</h2><p class="aside">{ t.rules_in_full(rules) }</p></> };
    let again = Confirmation::new(t.challenge_ask_new_secret(), t.challenge_new_secret(), Msg::NewGame);
    let ending_buttons = html! { <><Button id="new-game" label={t.challenge_new_secret()} action={again} />{ sharing.button.clone() }</> };
    html! { <Board view={board} {intro} {ending_buttons} {sharing} /> }
}

/// For someone who has not played it. `table` is their circle's.
pub fn spoiler(t: &Texts, game: Route, table: Option<Html>) -> Html {
    html! {
        <PageFrame title={t.challenge_name()}>
            <div class="card">
                <p>{ t.challenge_spoiler() }</p>
                <Button id="play-first" label={t.challenge_play_first()} look={Look::Main} action={game} />
                <Button id="show-result" label={t.challenge_show_result()} action={Msg::own(ShowSpoiler)} />
            </div>
            if let Some(table) = table { <div class="scoreboard intro">{ table }</div> }
        </PageFrame>
    }
}

pub struct ResultView {
    pub rules: Rules,
    pub secret: Code,
    pub table: Option<Html>,
    pub games: Vec<ColumnView>,
    /// In words, a reply that has no rows.
    pub long_reply: Option<String>,
    /// If the challenge is this player's own.
    pub send_again: Option<Html>,
}

pub fn result(t: &Texts, view: ResultView) -> Html {
    let is_own = view.send_again.is_some();
    html! {
        <PageFrame title={t.challenge_name()}>
            if is_own { <h2>{ t.challenge_your_challenge() }</h2> }
            <p class="aside">{ t.rules_in_full(view.rules) }</p>
            { readout::the_secret(t, view.secret) }
            if let Some(table) = view.table { <div class="scoreboard intro">{ table }</div> }
            if let Some(words) = view.long_reply { <h2 data-testid="long-reply">{ words }</h2> }
            if !view.games.is_empty() { { comparison(&view.games) } }
            if let Some(controls) = view.send_again { <div class="section">{ controls }</div> }
            <NewGameButton label={t.board_new_game()} look={Look::main_if(!is_own)} action={routes::new_game(view.rules)} />
        </PageFrame>
    }
}
