use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{Advice, Board, BoardView, Button, Look, NewGameButton};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes;

pub struct DodgeView {
    pub board: BoardView,
    pub rules: Rules,
    /// How well he dodges under these rules.
    pub promise: String,
    /// This game took the league's last step.
    pub tops_league: bool,
    /// He cannot dodge without the solver, which could not be started.
    pub is_stuck: bool,
}

pub fn dodge(t: &Texts, DodgeView { board, rules, promise, tops_league, is_stuck }: DodgeView) -> Html {
    let intro = html! {
        <>
            <h2>{ t.dodger.name }</h2>
            <p>{ t.dodger.about }</p>
            <p>{ promise }</p>
            <p class="aside">{ t.rules_in_full(rules) }</p>
        </>
    };
    let [.., top_rank] = t.league.ranks;
    let ending_buttons = html! {
        <>
            <NewGameButton label={t.board.new_game} look={Look::main_if(!tops_league)} />
            if tops_league { <Button label={t.league.promoted.with(top_rank)} look={Look::Main} action={routes::league()} /> }
        </>
    };
    let offers = html! {
        if is_stuck { <Advice words={t.dodger.is_absent}><Button id="reload" label={t.app.reload} action={Msg::Reload} /></Advice> }
    };
    html! { <Board view={board} {intro} {offers} {ending_buttons} /> }
}
