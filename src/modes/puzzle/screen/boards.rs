//! The boards of a puzzle, a lesson and a rush.

use yew::prelude::*;

use crate::components::{
    Board, BoardView, Button, ColumnView, FigureView, Look, NewGameButton, comparison, figures,
};
use crate::i18n::{Texts, duration};
use crate::modes::common::exercise::ExerciseMsg;
use crate::modes::common::screen::{award, thinking};
use crate::modes::puzzle::rush::Begin;
use crate::reducer::{Msg, Sharing};
use crate::routes::Route;

/// There is a `next` one once it is over.
pub fn problem(
    t: &Texts,
    board: BoardView,
    below: Option<Html>,
    next: Option<Route>,
    offers_retry: bool,
    sharing: Sharing,
) -> Html {
    let ending_buttons = html! {
        <>
            { sharing.button.clone() }
            if offers_retry { <Button id="try-again" label={t.room_try_again()} action={Msg::own(ExerciseMsg::TryAgain)} /> }
            if let Some(next) = next { <NewGameButton label={t.puzzle_next_puzzle()} action={next} /> }
        </>
    };
    html! { <Board view={board} intro={thinking(t)} {below} {ending_buttons} {sharing} /> }
}

/// `again` deals again. A lesson that is solved has `next`: its stars, the season's next stage, and its own practice.
pub fn lesson(
    t: &Texts,
    board: BoardView,
    below: Option<Html>,
    again: &'static str,
    next: Option<(usize, Route, Route)>,
) -> Html {
    let ending_details = html! { if let Some((stars, ..)) = next { { award(t, stars) } } };
    let ending_buttons = html! {
        <>
            <Button id="new-game" label={again} look={Look::main_if(next.is_none())} action={Msg::NewGame} />
            if let Some((_, stage, practice)) = next.clone() {
                <Button id="practice" label={t.puzzle_practice()} action={practice} />
                <Button id="next-stage" label={t.season_next_stage()} look={Look::Main} shortcut="N" action={stage} />
            }
        </>
    };
    html! { <Board view={board} intro={thinking(t)} {below} {ending_details} {ending_buttons} /> }
}

pub struct RushView {
    pub board: BoardView,
    pub has_begun: bool,
    pub seconds_left: u64,
    pub solved: u32,
    pub best: u32,
    /// Once it is over, each puzzle that was missed, under its answer.
    pub missed: Vec<ColumnView>,
}

pub fn rush(t: &Texts, view: RushView) -> Html {
    let scores = figures(&[
        FigureView::new(duration(view.seconds_left), t.puzzle_time_left()).id("clock"),
        FigureView::new(view.solved, t.puzzle_solved()).id("solved"),
        FigureView::new(view.best, t.puzzle_best()).id("best"),
    ]);
    let below = html! { <>{ scores }if !view.missed.is_empty() { { comparison(&view.missed) } }</> };
    let is_between_puzzles = view.has_begun && view.board.ending.is_none();
    let intro = if is_between_puzzles {
        thinking(t)
    } else {
        html! { <><h2>{ t.puzzle_rush() }</h2><p>{ t.puzzle_rush_about() }</p></> }
    };
    let panel = (!view.has_begun).then(|| {
        html! {
            <div key="rush-intro" class="panel" data-testid="rush-intro">
                <Button id="start" label={t.app_play_ball()} look={Look::Main} action={Msg::own(Begin)} />
            </div>
        }
    });
    html! { <Board view={view.board} {intro} {below} {panel} ending_buttons={html! { <NewGameButton label={t.room_try_again()} /> }} /> }
}
