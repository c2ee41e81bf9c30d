use yew::prelude::*;

use super::contest::{Contest, ResetSeries};
use super::exercise::ExerciseMsg;
use crate::components::{Button, Character, HintPanel, Icon, StepView, icon, showdown_advice, steps};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::reducer::hints::HintStep;
use crate::routes;

/// What is said before the first row, around a mode's own `choices`. With a `stem`, fairer rules are offered under it.
pub fn contest_intro(
    t: &Texts,
    contest: Contest,
    choices: Html,
    stem: Option<&str>,
    has_series: bool,
) -> Html {
    html! {
        <>
            <p>{ t.about(contest.format()) }</p>
            <p class="aside">{ t.rules_in_words(contest.rules()) }</p>
            { choices }
            if let Some(stem) = stem { { showdown_advice(t, |tries| routes::under(stem, contest.rules().with_tries(Some(tries))).into()) } }
            if has_series { <Button id="reset-series" label={t.versus_reset_series()} action={Msg::own(ResetSeries)} /> }
        </>
    }
}

/// A hint of a puzzle or a save.
pub fn hint(t: &Texts, content: Html, has_earlier: bool, has_more: bool) -> Html {
    let next = has_more.then(|| (t.coach_hint_on(), Msg::own(ExerciseMsg::NextHint)));
    let back = has_earlier.then(|| Msg::own(ExerciseMsg::PreviousHint));
    html! { <HintPanel step={HintStep::Fact} {next} {back}>{ content }</HintPanel> }
}

pub fn walkthrough(t: &Texts, solution: &[StepView]) -> Html {
    html! { <><h2>{ t.puzzle_solution() }</h2>{ steps(solution) }</> }
}

/// Until the solver has made a puzzle or a save.
pub fn thinking(t: &Texts) -> Html {
    html! { <p>{ t.coach_thinking() }</p> }
}

pub struct TeachingView {
    pub teacher: Character,
    pub name: String,
    pub words: String,
    pub task: Option<String>,
    pub can_follow: bool,
}

/// With what the lesson's exercise puts under the rows. A solution stands first.
pub fn teaching(t: &Texts, view: TeachingView, below: Option<Html>, is_over: bool) -> Html {
    let teaching = html! {
        <div class="teaching">
            <h2>{ icon(Icon::Face(view.teacher.head)) }{ view.name }</h2>
            if view.can_follow { <Button id="follow" label={t.coach_hint_on()} action={Msg::own(ExerciseMsg::Follow)} /> }
            <p role="status" data-testid="teaching">{ view.words }if let Some(task) = view.task { { " " }<b>{ task }</b> }</p>
        </div>
    };
    html! { if is_over { { below }{ teaching } } else { { teaching }{ below } } }
}

pub fn stars(t: &Texts, earned: usize) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t.season_stars(earned)}>
            for place in 0..3 { <i class={classes!((place < earned).then_some("lit"))} /> }
        </span>
    }
}

pub fn award(t: &Texts, earned: usize) -> Html {
    html! { <p class="award" data-testid="stars" data-stars={earned.to_string()}>{ stars(t, earned) }</p> }
}
