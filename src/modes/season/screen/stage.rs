use yew::prelude::*;

use crate::components::{Board, BoardView, Button, GoalView, Look, NewGameButton, goal};
use crate::i18n::Texts;
use crate::modes::common::screen::award;
use crate::reducer::Msg;
use crate::routes::Route;

pub struct StageView {
    pub board: BoardView,
    /// One for each star, with whether it has been missed.
    pub goals: [(String, bool); 3],
    pub stars: usize,
    /// Once it has been won.
    pub next: Option<Route>,
    /// Makes a park that has just been won the player's own.
    pub wear: Option<Msg>,
}

pub fn stage(t: &Texts, view: StageView, intro: Html, below: Option<Html>) -> Html {
    let StageView { board, goals, stars, next, wear } = view;
    let strip = html! {
        <ol class="goals" aria-label={t.season_goals()} data-testid="goals">
            for (goal, is_missed) in goals {
                <li class={classes!(is_missed.then_some("missed"))}>
                    { goal }if is_missed { <span class="spoken-only">{ " " }{ t.season_goal_missed() }</span> }
                </li>
            }
        </ol>
    };
    let ending_details = award(t, stars);
    let ending_buttons = html! {
        if let Some(next) = next {
            if let Some(msg) = wear {
                <Button id="wear" label={t.season_wear()} action={msg} />
            } else {
                <Button id="new-game" label={t.season_another()} action={Msg::NewGame} />
            }
            <Button id="next-stage" label={t.season_next_stage()} look={Look::Main} shortcut="N" action={next} />
        } else {
            <NewGameButton label={t.season_another()} />
        }
    };
    html! { <Board view={board} {strip} {intro} {below} {ending_details} {ending_buttons} /> }
}

/// Before a game's first row: an opponent's rule, or else how a game is played.
pub fn intro(t: &Texts, rule: Option<(&'static str, &'static str)>, how: &GoalView, terms: String) -> Html {
    html! {
        if let Some((name, rule)) = rule {
            <h2>{ name }</h2><p data-testid="rule">{ rule }</p><p class="aside">{ terms }</p>
        } else {
            { goal(t, how) }
        }
    }
}
