use baseball_rules::{Rules, Seat};
use yew::prelude::*;

use super::DuelMsg;
use super::others::OthersMsg;
use crate::components::{
    Board, BoardView, Button, Character, ColumnView, Icon, Look, MessagesView, NewGameButton, PageFrame,
    comparison, face_off, goal, messages, problem,
};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Msg};
use crate::routes::Route;
use crate::sharing::{ShareView, qr_code, send_button, share_controls};

pub struct DuelView {
    pub board: BoardView,
    /// The one that this player has set, in words.
    pub own_secret: Option<String>,
    /// The earlier duels with this friend, in words.
    pub series: Option<String>,
    pub turn: TurnView,
}

pub enum TurnView {
    Hunting,
    Setting(Rules),
    /// For the friend's move, which this link asks for.
    Waiting(Box<ShareView>),
    Over {
        games: Vec<ColumnView>,
        share: Box<ShareView>,
        must_tell: bool,
    },
}

pub fn duel(t: &Texts, DuelView { board, own_secret, series, turn }: DuelView) -> Html {
    let series = html! { if let Some(series) = series { <p>{ series }</p> } };
    match turn {
        TurnView::Hunting => {
            let intro = html! { <>{ goal(t, &board.goal) }{ series }</> };
            html! { <Board view={board} {intro} /> }
        }
        TurnView::Setting(rules) => {
            let intro = html! {
                <><h2>{ t.link_duel_name() }</h2><p>{ t.link_duel_about() }</p><p class="aside">{ t.rules_in_full(rules) }</p>{ series }</>
            };
            html! { <Board view={board} {intro} /> }
        }
        TurnView::Waiting(share) => {
            let discard = Confirmation::new(
                t.link_duel_ask_discard_duel(),
                t.link_duel_discard(),
                Msg::own(DuelMsg::Discard),
            );
            let tools = html! { <Button id="discard" label={t.link_duel_discard()} look={Look::Captioned(Icon::DOOR)} action={discard} /> };
            let intro = html! { <><h2>{ t.challenge_ready() }</h2><p>{ t.link_duel_about() }</p>{ series }{ qr_code(&share) }</> };
            let panel = html! {
                <div key="waiting" class="panel" data-testid="waiting-for-link">
                    <p data-testid="own-number">{ own_secret }</p>{ share_controls(t, &share) }
                </div>
            };
            html! { <Board view={board} {tools} cover={intro} {panel} /> }
        }
        TurnView::Over { games, share, must_tell } => {
            let send = send_button(&share, Look::main_if(must_tell));
            let rematch = html! { <NewGameButton label={t.ending_rematch()} look={Look::main_if(!must_tell)} action={Msg::own(DuelMsg::Rematch)} /> };
            let ending_buttons = html! { if must_tell { { rematch }{ send } } else { { send }{ rematch } } };
            let cover = html! { <>{ replay(t, &games, Msg::own(DuelMsg::Replay)) }{ qr_code(&share) }</> };
            html! { <Board view={board} {cover} {ending_buttons} /> }
        }
    }
}

fn replay(t: &Texts, games: &[ColumnView], start: Msg) -> Html {
    html! { <>{ comparison(games) }<Button id="replay" label={t.link_duel_replay()} look={Look::Quiet} action={start} /></> }
}

pub struct OthersView {
    pub players: [(String, Character); 2],
    /// Whose move it is, unless it is over.
    pub due: Option<Seat>,
    pub games: Vec<ColumnView>,
    pub own_duel: Route,
    /// Copies the link, for the browser that the duel was begun in.
    pub copy: Msg,
    pub messages: MessagesView,
}

pub fn others(t: &Texts, view: OthersView) -> Html {
    page(
        t,
        view.own_duel,
        html! {
            <>
                { face_off(&view.players) }
                if let Some(name) = view.due.map(|seat| &view.players[seat].0) {
                    <p>{ t.link_duel_link_is_for(name) }</p>
                    <details data-testid="own-duel">
                        <summary>{ t.link_duel_are_you(name) }</summary>
                        <p class="aside">{ t.link_duel_other_browser() }</p>
                        <div class="buttons">
                            <Button id="copy-link" label={t.sharing_copy()} action={view.copy} />
                            <Button id="claim" label={t.link_duel_play_here()} action={Msg::own(OthersMsg::Claim)} />
                        </div>
                        { messages(&view.messages) }
                    </details>
                } else {
                    { replay(t, &view.games, Msg::own(OthersMsg::Replay)) }
                }
            </>
        },
    )
}

/// For a duel that is no longer kept.
pub fn gone(t: &Texts, own_duel: Route) -> Html {
    page(t, own_duel, problem(t.link_duel_duel_is_gone()))
}

fn page(t: &Texts, own_duel: Route, content: Html) -> Html {
    html! {
        <PageFrame title={t.link_duel_name()}>
            <div class="scoreboard intro">{ content }</div>
            <Button label={t.link_duel_start_own_duel()} look={Look::Main} action={own_duel} />
        </PageFrame>
    }
}
