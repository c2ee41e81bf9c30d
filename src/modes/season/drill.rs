//! A stage that is a lesson, a puzzle or a save. Every try at a puzzle or a save is newly drawn.

use std::marker::PhantomData;

use baseball_rules::Rules;
use baseball_solver::protocol::{Ask, Question};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::{screen, stage_view};
use crate::career::season::{Lesson, Play, Showing, Stage};
use crate::modes::common::exercise;
use crate::modes::common::exercise::{Exercise, ExerciseMsg};
use crate::modes::common::screen::thinking;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Key, Move, Moves, Notice, Setup, Table, Task,
    Title,
};
use crate::store::Board;

pub struct Drill<E> {
    stage: Stage,
    exercise: PhantomData<E>,
}

#[derive(Serialize, Deserialize)]
pub struct Try<E> {
    exercise: E,
    /// The tries that were lost just before this one.
    #[serde(default)]
    misses: usize,
}

impl<E: Exercise> Drill<E> {
    pub fn open(stage: Stage) -> Destination {
        Destination::game(Self { stage, exercise: PhantomData })
    }

    fn rules(&self) -> Rules {
        self.stage.play().rules()
    }

    fn showing(&self, Try { exercise, misses }: &Try<E>, board: &Board) -> Showing {
        Showing {
            is_lost: exercise.table(self.rules()).task == Task::Over && !exercise.is_solved(),
            has_had_a_hint: board.assisted,
            misses: misses.saturating_add(exercise.misses()),
            wasted: 0,
        }
    }

    fn ask_for_one(&self, seed: u64) -> Option<Question> {
        match self.stage.play() {
            Play::Practice(skill) => {
                Some(Question::with_no_rows(self.rules(), Ask::Practice { skill, seed }))
            }
            Play::Puzzle(grade) | Play::Save(grade) => Some(E::ask_for(grade, seed)),
            Play::Lesson(_) | Play::Game(_) | Play::Boss(_) => None,
        }
    }
}

impl<E: Exercise> GameMode for Drill<E> {
    type State = Try<E>;
    type Msg = ExerciseMsg;

    fn setup(&self) -> Setup {
        Setup::alone(self.stage.route(), self.stage.play().rules())
    }

    fn title(&self, cx: &Context) -> Title {
        super::title(self.stage, cx)
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        super::redirect(self.stage, cx)
    }

    fn on_open(&self, cx: &mut Context) {
        super::forget_former_try(self.stage, cx);
    }

    fn deal(&self, deal: Deal<Try<E>>, _: &mut Context) -> Result<Option<Try<E>>, Notice> {
        let lost = deal.previous.filter(|previous| !previous.exercise.is_solved());
        Ok(Some(Try {
            exercise: self.stage.play().lesson().map_or_else(E::default, E::of_lesson),
            misses: lost.map_or(0, |previous| previous.misses.saturating_add(1)),
        }))
    }

    fn accepts(&self, state: &Try<E>) -> bool {
        state.exercise.is_legal(self.rules())
    }

    fn table(&self, state: &Try<E>, _: &Context) -> Option<Table> {
        Some(Table { is_judged_here: true, ..state.exercise.table(self.rules()) })
    }

    fn handle(&self, state: &mut Try<E>, msg: ExerciseMsg, board: &mut Board, cx: &mut Context) -> Handled {
        if msg != ExerciseMsg::TryAgain {
            state.exercise.handle(msg, board, cx);
        }
        Ok(())
    }

    fn question(&self, state: &Try<E>, board: &Board, _: &Context) -> Option<Question> {
        if state.exercise.is_made() {
            state.exercise.question(self.rules())
        } else {
            self.ask_for_one(Board::seed(&board.id))
        }
    }

    fn advance(&self, state: &mut Try<E>, board: &mut Board, cx: &mut Context) {
        state.exercise.receive(self.rules(), cx);
        if state.exercise.is_solved() {
            self.stage.pass(&mut cx.store, self.showing(state, board).stars(self.stage.goals()));
        }
    }

    fn view(&self, state: &Try<E>, scene: &BoardScene) -> Html {
        let (t, play, exercise) = (scene.t, self.stage.play(), &state.exercise);
        let (config, below) = match play {
            Play::Practice(skill) => exercise::taught(exercise, Lesson::on(skill), scene),
            _ => play
                .lesson()
                .map_or_else(|| exercise.view(scene), |one| exercise::taught(exercise, one, scene)),
        };
        let view = stage_view::of(self.stage, scene, config, self.showing(state, scene.board), false);
        screen::stage(t, view, thinking(t), below)
    }
}

impl<E: Exercise> Moves for Try<E> {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        self.exercise.apply_move(the_move, table, cx)
    }

    fn press(&mut self, key: Key, cx: &Context) -> Handled {
        self.exercise.press(key, cx)
    }
}
