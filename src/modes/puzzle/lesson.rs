//! Lessons, and practice at what one teaches. A lesson that is solved here earns its stars in the season.

use std::marker::PhantomData;

use baseball_solver::protocol::{Ask, Question, Skill};
use yew::Html;

use super::screen;
use crate::career::puzzles::Family;
use crate::career::season::{Lesson, Showing};
use crate::career::{puzzles, season};
use crate::modes::common::closing::Closing;
use crate::modes::common::exercise;
use crate::modes::common::exercise::{Exercise, ExerciseMsg};
use crate::modes::common::position::Position;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Notice, RouteError, Setup, Table, Title, path,
};
use crate::store::{Board, decode};
use crate::{present, routes};

pub fn open(path: &str) -> Option<Destination> {
    let practised = path::after(path, "practice");
    let number =
        Some(practised.or(path::after(path, "lesson"))?).filter(|number| !number.is_empty()).unwrap_or("1");
    let lesson = number
        .parse()
        .ok()
        .and_then(Lesson::numbered)
        .ok_or_else(|| RouteError::quoting(number, |t, piece| t.puzzle_bad_lesson(piece)));
    Some(Destination::of(lesson, |lesson| match (lesson.skill(), practised) {
        (skill @ Some(_), _) => Class::<Position>::open(lesson, practised.and(skill)),
        (None, None) => Class::<Closing>::open(lesson, None),
        (None, Some(_)) => Destination::depends(|cx| {
            Destination::Elsewhere(puzzles::first_unplayed(&cx.store, Family::Save, 1))
        }),
    }))
}

pub fn note_stored_boards(cx: &mut Context) {
    for lesson in Lesson::all().filter(|lesson| lesson.skill().is_some()) {
        if let Some(board) = cx.store.board(routes::lesson(lesson.number()).path()).cloned()
            && let Some(position) = decode::<Position>(&board.state)
        {
            give_stars(lesson, &position, &board, cx);
        }
    }
}

/// `None` until it is solved.
fn stars(lesson: Lesson, exercise: &impl Exercise, board: &Board) -> Option<usize> {
    let showing = Showing { has_had_a_hint: board.assisted, misses: exercise.misses(), ..Showing::default() };
    exercise.is_solved().then_some(showing.stars(lesson.stage()?.goals()))
}

fn give_stars(lesson: Lesson, exercise: &impl Exercise, board: &Board, cx: &mut Context) {
    if let Some((stage, stars)) = lesson.stage().zip(stars(lesson, exercise, board)) {
        stage.pass(&mut cx.store, stars);
    }
}

struct Class<E> {
    lesson: Lesson,
    /// In place of the lesson's own rows, one new puzzle after another that needs its skill.
    practice: Option<Skill>,
    exercise: PhantomData<E>,
}

impl<E: Exercise> Class<E> {
    fn open(lesson: Lesson, practice: Option<Skill>) -> Destination {
        Destination::game(Self { lesson, practice, exercise: PhantomData })
    }
}

impl<E: Exercise> GameMode for Class<E> {
    type State = E;
    type Msg = ExerciseMsg;

    fn setup(&self) -> Setup {
        let route = if self.practice.is_some() { routes::practice } else { routes::lesson };
        Setup::alone(route(self.lesson.number()), self.lesson.rules())
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        let title = match self.practice {
            Some(_) => Title::new(t.puzzle_practice(), &self.lesson.name(t, cx.scoring())),
            None => Title::new(t.puzzle_lesson(), &format!("{}/{}", self.lesson.number(), Lesson::COUNT)),
        };
        title.leading_to(routes::puzzles(), t.puzzle_puzzles())
    }

    fn deal(&self, _: Deal<E>, _: &mut Context) -> Result<Option<E>, Notice> {
        Ok(Some(if self.practice.is_some() { E::default() } else { E::of_lesson(self.lesson) }))
    }

    fn accepts(&self, exercise: &E) -> bool {
        exercise.is_legal(self.lesson.rules())
    }

    fn table(&self, exercise: &E, _: &Context) -> Option<Table> {
        Some(exercise.table(self.lesson.rules()))
    }

    fn handle(&self, exercise: &mut E, msg: ExerciseMsg, board: &mut Board, cx: &mut Context) -> Handled {
        exercise.handle(msg, board, cx);
        Ok(())
    }

    fn question(&self, exercise: &E, board: &Board, _: &Context) -> Option<Question> {
        match self.practice {
            Some(skill) if !exercise.is_made() => Some(Question::with_no_rows(
                self.lesson.rules(),
                Ask::Practice { skill, seed: Board::seed(&board.id) },
            )),
            _ => exercise.question(self.lesson.rules()),
        }
    }

    fn advance(&self, exercise: &mut E, board: &mut Board, cx: &mut Context) {
        exercise.receive(self.lesson.rules(), cx);
        if self.practice.is_none() {
            give_stars(self.lesson, exercise, board, cx);
        }
    }

    fn view(&self, exercise: &E, scene: &BoardScene) -> Html {
        let (t, store, (mut config, below)) =
            (scene.t, scene.store, exercise::taught(exercise, self.lesson, scene));
        let is_taught = self.practice.is_none();
        let stars = if is_taught { stars(self.lesson, exercise, scene.board) } else { None };
        (config.is_learnt, config.ending.stars) = (self.lesson.is_learnt(store), stars);
        let again = if is_taught { t.room_try_again() } else { t.puzzle_next_puzzle() };
        let next =
            |stars| (stars, season::next_stage(store).new_try(), routes::practice(self.lesson.number()));
        screen::lesson(t, present::board(scene, config), below, again, stars.map(next))
    }
}
