use yew::prelude::*;

use crate::components::{Board, BoardView, Button, Look, NewGameButton, awaited_button};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;

pub struct StageView {
    pub board: BoardView,
    /// One for each star.
    pub goals: [String; 3],
    /// `None` until the try has been graded.
    pub stars: Option<usize>,
    pub outcome: Outcome,
    /// Makes a park that has just been won the player's own.
    pub wear: Option<Msg>,
}

pub enum Outcome {
    Ungraded,
    Failed,
    /// With the next stage.
    Passed(Route),
}

pub fn stage(t: &Texts, view: StageView, intro: Html, below: Option<Html>) -> Html {
    let StageView { board, goals, stars, outcome, wear } = view;
    let strip = html! {
        <ol class="goals" aria-label={t.season_goals()} data-testid="goals">
            for (place, goal) in goals.iter().enumerate() {
                <li class={classes!(stars.is_some_and(|stars| place >= stars).then_some("missed"))}>{ goal }</li>
            }
        </ol>
    };
    let ending_details = html! {
        <p class="award" data-testid="stars" data-stars={stars.map(|stars| stars.to_string())}>
            if let Some(stars) = stars { { super::stars(t, stars) } } else { { t.coach_thinking() } }
        </p>
    };
    let ending_buttons = match outcome {
        Outcome::Ungraded => html! { <span class="main">{ awaited_button(t.season_next_stage()) }</span> },
        Outcome::Failed => html! { <NewGameButton label={t.season_another()} /> },
        Outcome::Passed(next) => html! {
            <>
                if let Some(msg) = wear {
                    <Button id="wear" label={t.season_wear()} action={msg} />
                } else {
                    <Button id="new-game" label={t.season_another()} action={Msg::NewGame} />
                }
                <Button id="next-stage" label={t.season_next_stage()} look={Look::Main} shortcut="N" action={next} />
            </>
        },
    };
    html! { <Board view={board} {strip} {intro} {below} {ending_details} {ending_buttons} /> }
}

pub fn intro(title: String, words: &'static str, asides: [String; 2]) -> Html {
    html! { <><h2>{ title }</h2><p>{ words }</p>for aside in asides { <p class="aside">{ aside }</p> }</> }
}
