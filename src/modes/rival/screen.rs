use baseball_solver::protocol::Opponent;
use yew::prelude::*;

use crate::present::characters;
use crate::{
    components::{Board, BoardView, Choice, Icon, Toggle},
    i18n::Texts,
    modes::common::screen::{ContestIntro, contest_intro},
    reducer::Msg,
    store::Settings,
};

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
        <Choice id="levels" label={t.versus.opponent} shows_label=false>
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
            if let Some(tries) = draws_after { <p class="aside" data-testid="draws-after">{ t.computer.draws_after.with(tries) }</p> }
        </>
    };
    html! { <Board view={board} {below} intro={contest_intro(t, intro, choices)} /> }
}
