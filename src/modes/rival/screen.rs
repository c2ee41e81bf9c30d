use baseball_solver::protocol::Opponent;
use yew::prelude::*;

use crate::components::{Board, BoardView, Choice, Icon, Toggle};
use crate::i18n::Texts;
use crate::present::characters;
use crate::reducer::Msg;
use crate::store::Settings;

/// Picks the opponent of the next game.
fn picker(t: &Texts, settings: &Settings) -> Html {
    html! {
        <Choice id="levels" label={t.versus_opponent()} shows_label=false>
            for opponent in Opponent::ALL {
                <Toggle id={format!("opponent-{}", opponent.into_str())} label={t.batter(Some(opponent)).name}
                    icon={Icon::Face(characters::of(opponent).head)} is_picked={opponent == settings.opponent}
                    msg={Msg::from(settings.with(|new| new.opponent = opponent))} />
            }
        </Choice>
    }
}

/// `draws_after` are the tries of a race whose own rules have no limit.
pub fn choices(t: &Texts, settings: &Settings, draws_after: Option<u8>) -> Html {
    html! {
        <>
            { picker(t, settings) }
            <p class="aside">{ t.batter(Some(settings.opponent)).about }</p>
            if let Some(tries) = draws_after { <p class="aside" data-testid="draws-after">{ t.computer_draws_after(tries) }</p> }
        </>
    }
}

pub fn rival(t: &Texts, board: BoardView, intro: Html, settings: &Settings) -> Html {
    // An opponent who starts the next game throws before there is time to pick another.
    let below = (!board.history.rows.is_empty() && board.ending.is_some()).then(|| picker(t, settings));
    html! { <Board view={board} {below} {intro} /> }
}
