//! Puzzles and saves that are recorded once: numbered ones, and those from the player's own games.

use std::marker::PhantomData;

use baseball_rules::Rules;
use baseball_rules::circle::Subject;
use baseball_solver::protocol;
use baseball_solver::protocol::Question;
use yew::Html;

use super::screen;
use crate::career::puzzles;
use crate::career::puzzles::Family;
use crate::components::Look;
use crate::modes::common::closing::Closing;
use crate::modes::common::exercise::{Exercise, ExerciseMsg};
use crate::modes::common::position::Position;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, Fixed, GameMode, Handled, Notice, Scene, Setup, Sharing, Table,
    Task, Title,
};
use crate::routes::Route;
use crate::sharing::{ShareLink, send_button};
use crate::store::Board;
use crate::{present, routes, sharing};

#[derive(Clone, PartialEq)]
pub struct Problem {
    pub family: Family,
    pub source: Source,
}

#[derive(Clone, PartialEq)]
pub enum Source {
    /// A grade and a number: the same for everyone.
    Numbered(u8, u64),
    /// One of the player's games, by its rules and id.
    Game(Rules, String),
}

impl Problem {
    pub fn destination(self) -> Destination {
        match self.family {
            Family::Puzzle => Destination::game(Solving::<Position>(self, PhantomData)),
            Family::Save => Destination::game(Solving::<Closing>(self, PhantomData)),
        }
    }

    fn rules(&self) -> Rules {
        match (&self.source, self.family) {
            (&Source::Numbered(grade, _), Family::Puzzle) => protocol::Puzzle::rules(grade),
            (&Source::Numbered(grade, _), Family::Save) => protocol::save_rules(grade),
            (Source::Game(rules, _), _) => rules.with_tries(None),
        }
    }

    pub fn route(&self) -> Route {
        match &self.source {
            Source::Numbered(grade, number) => self.family.numbered(*grade, *number),
            Source::Game(rules, id) => self.family.of_game(*rules, id),
        }
    }

    fn sharing(&self, scene: &BoardScene) -> Sharing {
        let (t, &Source::Numbered(grade, number)) = (scene.t, &self.source) else {
            return Sharing::default();
        };
        match (self.family, scene.table.task) {
            (Family::Puzzle, _) => sharing::on_board(scene, Subject::Puzzle(grade, number), Look::Plain),
            (Family::Save, Task::Over) => {
                let link = ShareLink::new(
                    t.app_share(),
                    "share",
                    format!("⚾ {}", t.save_invitation()),
                    self.route(),
                );
                Sharing { button: send_button(&link.view(scene), Look::Plain), ..Sharing::default() }
            }
            (Family::Save, _) => Sharing::default(),
        }
    }
}

struct Solving<E>(Problem, PhantomData<E>);

impl<E: Exercise> GameMode for Solving<E> {
    type State = E;
    type Msg = ExerciseMsg;

    fn setup(&self) -> Setup {
        let Problem { family, source } = &self.0;
        let id = match source {
            Source::Numbered(grade, number) => family.numbered_id(*grade, *number),
            Source::Game(_, id) => family.id_of_game(id),
        };
        Setup {
            kind: Some(family.kind()),
            fixed: Some(Fixed { id, day: None }),
            ..Setup::alone(self.0.route(), E::default().table(self.0.rules()).card.rules)
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let (t, name) = (cx.texts(), self.0.family.name(cx.texts()));
        let detail = match self.0.source {
            Source::Numbered(grade, number) => t.puzzle_number(grade, number),
            Source::Game(..) => t.puzzle_from_your_game().into(),
        };
        Title::new(name, &detail).leading_to(routes::puzzles(), t.puzzle_puzzles())
    }

    fn deal(&self, deal: Deal<E>, cx: &mut Context) -> Result<Option<E>, Notice> {
        let mut exercise = E::default();
        if let Source::Game(_, id) = &self.0.source {
            let game =
                cx.store.recent_record(id).filter(|game| game.card.rules.with_tries(None) == self.0.rules());
            let Some((game, rows)) = game.and_then(|game| Some((game, self.0.family.rows_in(game)?))) else {
                return Ok(None);
            };
            exercise = E::given(
                self.0.rules(),
                game.seen_by(game.seat).clues(game.seat).into_iter().take(rows).collect(),
            );
            if !exercise.is_made() {
                return Ok(None);
            }
        }
        if let Some(record) = deal.record {
            exercise.replay(record);
        }
        Ok(self.accepts(&exercise).then_some(exercise))
    }

    fn accepts(&self, exercise: &E) -> bool {
        exercise.is_legal(self.0.rules())
    }

    fn table(&self, exercise: &E, _: &Context) -> Option<Table> {
        Some(exercise.table(self.0.rules()))
    }

    fn handle(&self, exercise: &mut E, msg: ExerciseMsg, board: &mut Board, cx: &mut Context) -> Handled {
        exercise.handle(msg, board, cx);
        Ok(())
    }

    fn question(&self, exercise: &E, _: &Board, _: &Context) -> Option<Question> {
        match self.0.source {
            Source::Numbered(grade, number) if !exercise.is_made() => Some(E::ask_for(grade, number)),
            _ => exercise.question(self.0.rules()),
        }
    }

    fn advance(&self, exercise: &mut E, _: &mut Board, cx: &mut Context) {
        exercise.receive(self.0.rules(), cx);
    }

    fn view(&self, exercise: &E, scene: &BoardScene) -> Html {
        let (store, (config, below)) = (scene.store, exercise.view(scene));
        let next = (scene.table.task == Task::Over).then(|| puzzles::next(store, puzzles::grade(store)));
        let offers_retry = self.0.family == Family::Save && !exercise.is_solved();
        screen::problem(
            scene.t,
            present::board(scene, config),
            below,
            next,
            offers_retry,
            self.0.sharing(scene),
        )
    }

    fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        matches!(self.0.source, Source::Game(..)).then(|| screen::gone(scene.t))
    }
}
