//! What a puzzle and a save have in common: given rows, and a few throws. Numbered ones, lessons and stages all play one.

use baseball_rules::{Clue, Rules};
use baseball_solver::protocol::Question;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::Html;

use super::screen::{self, TeachingView};
use crate::career::season::Lesson;
use crate::present::{BoardConfig, characters};
use crate::reducer::{BoardScene, Context, Highlight, Moves, Table, Task};
use crate::store::{Board, Record};

/// The default one waits for the solver to make it. Rules are given with no limit on tries.
pub trait Exercise: Moves + Default + Serialize + DeserializeOwned + 'static {
    fn given(rules: Rules, clues: Vec<Clue>) -> Self;

    /// Has the solver make the one with this number.
    fn ask_for(grade: u8, number: u64) -> Question;

    fn of_lesson(lesson: Lesson) -> Self {
        Self::given(lesson.rules(), lesson.clues())
    }

    /// Wrong answers after which it went on.
    fn misses(&self) -> usize {
        0
    }

    fn is_made(&self) -> bool;

    /// In a lesson, what the batter says next, and the rows that he points at.
    fn guidance(&self, _: &BoardScene) -> Option<Guidance> {
        None
    }

    /// Takes what the solver has made, if this was waiting for it, and says whether it did.
    fn receive(&mut self, rules: Rules, cx: &Context) -> bool;

    /// What it needs from the solver once it is made.
    fn question(&self, _: Rules) -> Option<Question> {
        None
    }

    /// Plays it as it was played before.
    fn replay(&mut self, record: &Record);

    fn is_legal(&self, rules: Rules) -> bool;

    /// Its card has the throws alone, which are all that a record needs.
    fn table(&self, rules: Rules) -> Table;

    fn handle(&mut self, msg: ExerciseMsg, board: &mut Board, cx: &Context);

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
    /// Goes on from a lesson's rule to its first step, or does a step for the player.
    Follow,
}

pub struct Guidance {
    /// `None` while the lesson's own rule is being read.
    pub words: Option<String>,
    /// What the player is to do about it.
    pub task: Option<String>,
    pub pointed: Highlight,
    pub can_follow: bool,
}

/// The board, and under its rows what the lesson's batter says, with whatever the exercise has there.
pub fn taught(exercise: &impl Exercise, lesson: Lesson, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
    let (t, scoring, (mut config, below)) = (scene.t, scene.cx.scoring(), exercise.view(scene));
    let teacher = characters::of(lesson.stage().and_then(|stage| stage.park.plan().opponent));
    let (name, rule) = (lesson.name(t, scoring), lesson.rule(t, scoring));
    let view = match exercise.guidance(scene) {
        Some(Guidance { words, task, pointed, can_follow }) => {
            config.rows.highlight.get_or_insert(pointed);
            TeachingView { teacher, name, words: words.unwrap_or(rule), task, can_follow }
        }
        None => TeachingView {
            teacher,
            name,
            words: rule,
            task: lesson.pointer(t).map(Into::into),
            can_follow: false,
        },
    };
    config.batter = Some(teacher);
    config.hides_tries |= lesson.skill().is_some();
    (config, Some(screen::teaching(t, view, below, scene.table.task == Task::Over)))
}
