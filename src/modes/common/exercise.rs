//! What a puzzle and a save have in common: given rows, and a few throws. Numbered ones, lessons and stages all play one.

use baseball_rules::{Clue, Rules};
use baseball_solver::protocol::Question;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::Html;

use super::screen;
use crate::career::season::Lesson;
use crate::present::BoardConfig;
use crate::reducer::{BoardScene, Context, Move, Notice, Table, Task};
use crate::store::{Board, Record};

/// The default one waits for the solver to make it. Rules are given with no limit on tries.
pub trait Exercise: Default + Serialize + DeserializeOwned + 'static {
    fn given(rules: Rules, clues: Vec<Clue>) -> Self;

    fn is_made(&self) -> bool;

    /// The given rows.
    fn clues(&self) -> &[Clue];

    /// Takes what the solver has made, if this was waiting for it, and says whether it did.
    fn receive(&mut self, rules: Rules, cx: &Context) -> bool;

    /// What it needs from the solver once it is made.
    fn question(&self, rules: Rules) -> Option<Question>;

    /// Plays it as it was played before.
    fn replay(&mut self, record: &Record);

    fn is_legal(&self, rules: Rules) -> bool;

    /// Its card has the throws alone, which are all that a record needs.
    fn table(&self, rules: Rules) -> Table;

    fn apply_move(&mut self, the_move: Move, rules: Rules) -> Result<(), Notice>;

    fn handle(&mut self, msg: ExerciseMsg, board: &mut Board, cx: &Context);

    fn close_hint(&mut self);

    fn is_solved(&self) -> bool;

    /// The board, and what stands under its rows.
    fn view(&self, scene: &BoardScene) -> (BoardConfig, Option<Html>);
}

#[derive(Clone, PartialEq)]
pub enum ExerciseMsg {
    NextHint,
    PreviousHint,
    PickStep(usize),
    TryAgain,
}

/// The board, and under its rows a lesson's text with whatever the exercise has there.
pub fn taught(exercise: &impl Exercise, lesson: Lesson, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
    let (t, (config, below)) = (scene.texts(), exercise.view(scene));
    let text = screen::lesson_text(
        lesson.name(t, scene.cx.scoring()),
        lesson.teaching(t, scene.cx.scoring(), exercise.clues()),
        below,
        scene.table.task == Task::Over,
    );
    (config, Some(text))
}
