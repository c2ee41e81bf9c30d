//! A stage that is a lesson, a puzzle or a save. Every try but a lesson's first is newly drawn.

use std::marker::PhantomData;

use baseball_rules::Rules;
use baseball_solver::protocol::{Ask, Question};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::{screen, stage_view};
use crate::career::season::{Lesson, Play, Showing, Stage};
use crate::modes::common::exercise::{self, Exercise, ExerciseMsg};
use crate::modes::common::screen::thinking;
use crate::modes::common::{closing, position};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Key, Move, Notice, Setup, Table, Task, Title,
};
use crate::store::Board;

pub struct Drill<E> {
    stage: Stage,
    exercise: PhantomData<E>,
}

#[derive(Serialize, Deserialize)]
pub struct Try<E> {
    exercise: E,
    hints: usize,
}

impl<E: Exercise> Drill<E> {
    pub fn new(stage: Stage) -> Self {
        Self { stage, exercise: PhantomData }
    }

    fn rules(&self) -> Rules {
        self.stage.play().rules()
    }

    fn stars(&self, state: &Try<E>) -> usize {
        let showing =
            Showing { is_solved: state.exercise.is_solved(), hints: state.hints, ..Showing::default() };
        showing.stars(self.stage.goals())
    }

    fn ask_for_one(&self, seed: u64) -> Question {
        let play = self.stage.play();
        let practice =
            |skill| Question { rules: self.rules(), clues: Vec::new(), ask: Ask::Practice { skill, seed } };
        match play {
            Play::Practice(skill) => practice(skill),
            Play::Puzzle(grade) => position::ask_for_puzzles(grade, vec![seed]),
            Play::Save(grade) => closing::ask_for_save(grade, seed),
            _ => {
                play.lesson().and_then(Lesson::skill).map_or_else(|| closing::ask_for_save(1, seed), practice)
            }
        }
    }
}

impl<E: Exercise> GameMode for Drill<E> {
    type State = Try<E>;
    type Msg = ExerciseMsg;

    fn setup(&self) -> Setup {
        super::setup(self.stage)
    }

    fn title(&self, cx: &Context) -> Title {
        super::title(self.stage, cx)
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        super::redirect(self.stage, cx)
    }

    fn deal(&self, deal: Deal<Try<E>>, _: &mut Context) -> Result<Option<Try<E>>, Notice> {
        let lesson = if deal.previous.is_none() { self.stage.play().lesson() } else { None };
        let exercise = lesson.map_or_else(E::default, |lesson| E::given(self.rules(), lesson.clues()));
        Ok(Some(Try { exercise, hints: 0 }))
    }

    fn accepts(&self, state: &Try<E>) -> bool {
        state.exercise.is_legal(self.rules())
    }

    fn table(&self, state: &Try<E>, _: &Context) -> Option<Table> {
        Some(Table { is_judged_here: true, ..state.exercise.table(self.rules()) })
    }

    fn apply_move(
        &self,
        state: &mut Try<E>,
        the_move: Move,
        _: &Table,
        _: &mut Context,
    ) -> Result<(), Notice> {
        state.exercise.apply_move(the_move, self.rules())
    }

    fn press(&self, state: &mut Try<E>, _: Key, _: &Context) -> Result<(), Notice> {
        state.exercise.close_hint();
        Ok(())
    }

    fn handle(
        &self,
        state: &mut Try<E>,
        msg: ExerciseMsg,
        board: &mut Board,
        cx: &mut Context,
    ) -> Result<(), Notice> {
        let is_playing = state.exercise.table(self.rules()).task == Task::Guess;
        if msg != ExerciseMsg::TryAgain {
            let is_hint = is_playing && msg == ExerciseMsg::NextHint;
            state.exercise.handle(msg, board, cx);
            state.hints = state.hints.saturating_add(usize::from(is_hint && board.assisted));
        }
        Ok(())
    }

    fn question(&self, state: &Try<E>, board: &Board, _: &Context) -> Option<Question> {
        if state.exercise.is_made() {
            state.exercise.question(self.rules())
        } else {
            Some(self.ask_for_one(Board::seed(&board.id)))
        }
    }

    fn advance(&self, state: &mut Try<E>, _: &mut Board, cx: &mut Context) {
        state.exercise.receive(self.rules(), cx);
        if state.exercise.is_solved() {
            self.stage.pass(&mut cx.store, self.stars(state));
        }
    }

    fn view(&self, state: &Try<E>, scene: &BoardScene) -> Html {
        let (t, play, exercise) = (scene.texts(), self.stage.play(), &state.exercise);
        let (config, below) = match play {
            Play::Practice(skill) => exercise::taught(exercise, Lesson::on(skill), scene),
            _ => play
                .lesson()
                .map_or_else(|| exercise.view(scene), |one| exercise::taught(exercise, one, scene)),
        };
        let stars = (scene.table.task == Task::Over).then(|| self.stars(state));
        let view = stage_view::of(
            self.stage,
            scene,
            config,
            stage_view::TryResult { stars, is_passed: exercise.is_solved(), is_promotion: false },
        );
        screen::stage(t, view, thinking(t), below)
    }
}
