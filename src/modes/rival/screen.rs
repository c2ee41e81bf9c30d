use baseball_solver::protocol::Opponent;
use yew::prelude::*;

use crate::components::{Board, BoardView, Choice, Icon, Toggle};
use crate::i18n::Texts;
use crate::modes::common::screen::{ContestIntro, contest_intro};
use crate::present::characters;
use crate::reducer::Msg;
use crate::store::Settings;

pub struct RivalView {
    pub board: BoardView,
    pub intro: ContestIntro,
    /// They name the opponent of the next game.
    pub settings: Settings,
    /// The tries of a race whose own rules have no limit.
    pub draws_after: Option<u8>,
}

pub fn rival(t: &Texts, RivalView { board, intro, settings, draws_after }: RivalView) -> Html {
    let picker = html! {
        <Choice id="levels" label={t.versus_opponent()} shows_label=false>
            for opponent in Opponent::ALL {
                <Toggle id={format!("opponent-{}", opponent.id())} label={t.batter(Some(opponent)).name} icon={Icon::Face(characters::of(opponent).head)}
                    is_picked={opponent == settings.opponent} msg={Msg::from(settings.with(|new| new.opponent = opponent))} />
            }
        </Choice>
    };
    // An opponent who starts the next game throws before there is time to pick another.
    let has_rows = !board.history.rows.is_empty();
    let below = (has_rows && board.ending.is_some()).then(|| picker.clone());
    let choices = html! {
        <>
            { picker }
            <p class="aside">{ t.batter(Some(settings.opponent)).about }</p>
            if let Some(tries) = draws_after { <p class="aside" data-testid="draws-after">{ t.computer_draws_after(tries) }</p> }
        </>
    };
    html! { <Board view={board} {below} intro={contest_intro(t, intro, choices)} /> }
}
