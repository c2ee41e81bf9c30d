//! The boards of a puzzle, a lesson and a rush.

use yew::prelude::*;

use crate::{
    components::{
        Board, BoardView, Button, FigureView, HintPanel, Look, NewGameButton, SharingSlots, StepView,
        figures, steps,
    },
    i18n::{Texts, duration},
    modes::puzzle::{position::PositionMsg, rush::Begin},
    reducer::{Msg, Route, hints::HintStep},
};

pub fn hint(t: &Texts, step: StepView, has_more: bool) -> Html {
    let next = has_more.then(|| (t.puzzle.next_step, Msg::own(PositionMsg::NextHint)));
    html! { <HintPanel step={HintStep::Fact} {next}>{ steps(&[step]) }</HintPanel> }
}

/// Until the solver has made the puzzle.
fn thinking(t: &Texts) -> Html {
    html! { <p>{ t.coach.thinking }</p> }
}

fn walkthrough(t: &Texts, solution: Vec<StepView>) -> Html {
    html! { <><h2>{ t.puzzle.solution }</h2>{ steps(&solution) }</> }
}

/// `solution` and `next` come once it is over.
pub fn puzzle(
    t: &Texts,
    board: BoardView,
    solution: Option<Vec<StepView>>,
    next: Option<Route>,
    sharing: SharingSlots,
) -> Html {
    let below = solution.map(|solution| walkthrough(t, solution));
    let ending_buttons = next.map(
        |next| html! { <>{ sharing.button.clone() }<NewGameButton label={t.puzzle.next_puzzle} action={next} /></> },
    );
    html! { <Board view={board} intro={thinking(t)} {below} {ending_buttons} {sharing} /> }
}

pub struct LessonView {
    pub board: BoardView,
    /// The lesson's name and its text, unless a hint needs the room.
    pub teaching: Option<(&'static str, &'static str)>,
    pub solution: Option<Vec<StepView>>,
    /// Once it is solved, the label and the route of what follows.
    pub next: Option<(&'static str, Route)>,
}

pub fn lesson(t: &Texts, LessonView { board, teaching, solution, next }: LessonView) -> Html {
    let teaching = teaching.map(|(name, words)| html! { <><h2>{ name }</h2><p>{ words }</p></> });
    let below = solution.map(|solution| walkthrough(t, solution)).or(teaching);
    let ending_buttons = html! {
        <>
            <Button id="new-game" label={t.room.try_again} look={Look::main_if(next.is_none())} action={Msg::NewGame} />
            if let Some((label, route)) = next.clone() { <Button id="next-lesson" {label} look={Look::Main} shortcut="N" action={route} /> }
        </>
    };
    html! { <Board view={board} {below} {ending_buttons} /> }
}

pub struct RushView {
    pub board: BoardView,
    pub has_begun: bool,
    pub seconds_left: u64,
    pub solved: u32,
    pub best: u32,
}

pub fn rush(t: &Texts, view: RushView) -> Html {
    let below = figures(&[
        FigureView::new(duration(view.seconds_left), t.puzzle.time_left).id("clock"),
        FigureView::new(view.solved, t.puzzle.solved).id("solved"),
        FigureView::new(view.best, t.puzzle.best).id("best"),
    ]);
    let is_between_puzzles = view.has_begun && view.board.ending.is_none();
    let intro = if is_between_puzzles {
        thinking(t)
    } else {
        html! { <><h2>{ t.puzzle.rush }</h2><p>{ t.puzzle.rush_about }</p></> }
    };
    let panel = (!view.has_begun).then(|| {
        html! {
            <div key="rush-intro" class="panel" data-testid="rush-intro">
                <Button id="start" label={t.app.play_ball} look={Look::Main} action={Msg::own(Begin)} />
            </div>
        }
    });
    html! { <Board view={view.board} {intro} {below} {panel} ending_buttons={html! { <NewGameButton label={t.room.try_again} /> }} /> }
}
