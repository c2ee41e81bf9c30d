use baseball_rules::{Code, Rules};
use yew::prelude::*;

use super::DuelMsg;
use super::others::OthersMsg;
use crate::components::{
    Board, BoardView, Button, ColumnView, Icon, Look, MessagesView, NewGameButton, PageFrame, comparison,
    goal, messages,
};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Msg};
use crate::routes;
use crate::sharing::{ShareView, qr_code, send_button, share_controls};

/// `series` is the earlier duels with this friend.
pub fn hunting(t: &Texts, board: BoardView, series: Html) -> Html {
    let intro = html! { <>{ goal(t, &board.goal) }{ series }</> };
    html! { <Board view={board} {intro} /> }
}

pub fn setting(t: &Texts, board: BoardView, rules: Rules, series: Html) -> Html {
    let intro = html! { <><h2>{ t.link_duel_name() }</h2><p>{ t.link_duel_about() }</p><p class="aside">{ t.rules_in_full(rules) }</p>{ series }</> };
    html! { <Board view={board} {intro} /> }
}

/// For the friend's move, which `share` asks for. `own_secret` is the one that this player has set.
pub fn waiting(
    t: &Texts,
    board: BoardView,
    share: &ShareView,
    own_secret: Option<Code>,
    series: Html,
) -> Html {
    let discard =
        Confirmation::new(t.link_duel_ask_discard_duel(), t.link_duel_discard(), Msg::own(DuelMsg::Discard));
    let tools = html! { <Button id="discard" label={t.link_duel_discard()} look={Look::Captioned(Icon::DOOR)} action={discard} /> };
    let cover = html! { <><h2>{ t.challenge_ready() }</h2><p>{ t.link_duel_about() }</p>{ series }{ qr_code(share) }</> };
    let panel = html! {
        <div key="waiting" class="panel" data-testid="waiting-for-link">
            <p data-testid="own-number">{ own_secret.map(|secret| t.turns_my_secret(secret)) }</p>{ share_controls(t, share) }
        </div>
    };
    html! { <Board view={board} {tools} {cover} {panel} /> }
}

/// `must_tell` says that the friend has yet to learn how it ended.
pub fn over(t: &Texts, board: BoardView, share: &ShareView, games: &[ColumnView], must_tell: bool) -> Html {
    let send = send_button(share, Look::main_if(must_tell));
    let rematch = html! { <NewGameButton label={t.ending_rematch()} look={Look::main_if(!must_tell)} action={Msg::own(DuelMsg::Rematch)} /> };
    let ending_buttons = html! { if must_tell { { rematch }{ send } } else { { send }{ rematch } } };
    let cover = html! { <>{ replay(t, games, Msg::own(DuelMsg::Replay)) }{ qr_code(share) }</> };
    html! { <Board view={board} {cover} {ending_buttons} /> }
}

pub fn replay(t: &Texts, games: &[ColumnView], start: Msg) -> Html {
    html! { <>{ comparison(games) }<Button id="replay" label={t.link_duel_replay()} look={Look::Quiet} action={start} /></> }
}

/// Of a link that is for the player with this `name`. They can `copy` it to the browser that the duel was begun in.
pub fn claim(t: &Texts, name: &str, copy: Msg, news: &MessagesView) -> Html {
    html! {
        <>
            <p>{ t.link_duel_link_is_for(name) }</p>
            <details data-testid="own-duel">
                <summary>{ t.link_duel_are_you(name) }</summary>
                <p class="aside">{ t.link_duel_other_browser() }</p>
                <div class="buttons">
                    <Button id="copy-link" label={t.sharing_copy()} action={copy} />
                    <Button id="claim" label={t.link_duel_play_here()} action={Msg::own(OthersMsg::Claim)} />
                </div>
                { messages(news) }
            </details>
        </>
    }
}

/// For a duel that the player has no seat in.
pub fn page(t: &Texts, rules: Rules, content: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <PageFrame title={t.link_duel_name()}>
            <div class="scoreboard intro">{ for content }</div>
            <Button label={t.link_duel_start_own_duel()} look={Look::Main} action={routes::send_number(rules)} />
        </PageFrame>
    }
}
