//! Puzzles: a few scored rows, exactly one secret that fits, and one throw. Lessons and the rush are played on the
//! same board.

mod hub;
mod lesson;
mod position;
mod rush;
mod screen;
mod sheet;

use baseball_rules::circle::Subject;
use baseball_rules::{Format, Rules};
use baseball_solver::protocol::{self, Question};
use yew::Html;

use crate::career::kind;
use crate::career::puzzles::{self, PuzzleRating};
use crate::components::{BoardView, EndingView, Look, SharingSlots};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, Fixed, GameMode, GameRoute, Key, Move, Notice, Route, RouteError,
    Scene, Service, Setup, Table, Task, Title, path,
};
use crate::routes;
use crate::sharing::{ShareLink, circle};
use crate::store::Board;
use position::{Position, PositionMsg};

pub fn open(path: &str) -> Option<Destination> {
    let Some(rest) = path::after(path, "puzzle") else {
        return lesson::open(path).or_else(|| rush::open(path));
    };
    Some(match (path::after(rest, "sheet"), path::after(rest, "missed")) {
        _ if rest.is_empty() => Destination::page(hub::Hub),
        (Some(from), _) => Destination::of(grade_and_number(from), |(grade, first)| {
            Destination::page(sheet::Sheet { grade, first })
        }),
        (_, Some(game)) => {
            let (rules, id) = game.split_once('/').unwrap_or((game, ""));
            let rules = rules.parse().map_err(|_| RouteError::unknown_rules());
            Destination::of(rules, |rules| Destination::game(Puzzle::Missed(rules, id.into())))
        }
        _ => Destination::of(grade_and_number(rest), |(grade, number)| {
            Destination::game(Puzzle::Numbered(grade, number))
        }),
    })
}

/// Writes down the lessons and the rush's best that version 2 first kept only on their boards.
pub struct OldEarnings;

impl Service for OldEarnings {
    fn on_load(&self, cx: &mut Context) {
        lesson::note_stored_boards(cx);
        rush::note_stored_board(cx);
    }
}

/// Reads `GRADE/N`, or a grade alone as its first puzzle.
fn grade_and_number(path: &str) -> Result<(u8, u64), RouteError> {
    let (grade, number) = path.split_once('/').unwrap_or((path, "1"));
    match (grade.parse().ok().filter(|grade| protocol::Puzzle::GRADES.contains(grade)), number.parse()) {
        (None, _) => Err(RouteError::quoting(grade, |t| t.puzzle.bad_grade)),
        (_, Ok(0) | Err(_)) => Err(RouteError::quoting(number, |t| t.puzzle.bad_number)),
        (Some(grade), Ok(number)) => Ok((grade, number)),
    }
}

#[derive(Clone, PartialEq)]
enum Puzzle {
    /// A grade and a number: the same for everyone.
    Numbered(u8, u64),
    /// From one of the player's games, by its rules and id.
    Missed(Rules, String),
}

impl Puzzle {
    fn rules(&self) -> Rules {
        match self {
            Self::Numbered(grade, _) => protocol::Puzzle::rules(*grade),
            Self::Missed(rules, _) => *rules,
        }
        .with_tries(Some(1))
    }

    fn route(&self) -> Route {
        match self {
            Self::Numbered(grade, number) => routes::puzzle(*grade, *number),
            Self::Missed(rules, id) => routes::missed_puzzle(*rules, id),
        }
    }

    /// `None` if it has not been played, and otherwise whether it was solved.
    fn result(&self, cx: &Context) -> Option<bool> {
        GameRoute::new(self.clone()).record(cx).map(|record| record.card.solved(record.seat))
    }

    fn sharing(&self, scene: &BoardScene) -> SharingSlots {
        let (t, &Self::Numbered(grade, number)) = (scene.texts(), self) else {
            return SharingSlots::default();
        };
        let subject = Subject::Puzzle(grade, number);
        if scene.table.task != Task::Over {
            return circle::strip(scene, &subject);
        }
        let link = ShareLink::new(t.app.share, "share", format!("⚾ {}", t.puzzle.invitation), self.route());
        SharingSlots {
            table: circle::table(scene, &subject),
            ..link.with_circle(scene, subject).slots(scene, Look::Plain)
        }
    }
}

impl GameMode for Puzzle {
    type State = Position;
    type Msg = PositionMsg;

    fn setup(&self) -> Setup {
        let id = match self {
            Self::Numbered(grade, number) => puzzles::numbered_id(*grade, *number),
            Self::Missed(_, id) => puzzles::missed_id(id),
        };
        Setup {
            rules: Some(self.rules()),
            format: Some(Format::Solo),
            kind: Some(kind::PUZZLE),
            fixed: Some(Fixed { id, day: None }),
            ..Setup::at(self.route())
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        let detail = match self {
            Self::Numbered(..) if *self == hub::of_day(cx.clock.today) => t.puzzle.of_the_day.into(),
            Self::Numbered(grade, number) => t.puzzle.number.with(grade, number),
            Self::Missed(..) => t.puzzle.from_your_game.into(),
        };
        Title { link: Some((routes::puzzles(), t.puzzle.puzzles)), ..Title::new(t.puzzle.name, &detail) }
    }

    fn deal(&self, deal: Deal<Position>, cx: &mut Context) -> Result<Option<Position>, Notice> {
        let mut position = Position::default();
        if let Self::Missed(rules, id) = self {
            let game = cx.store.recent_record(id).filter(|game| game.card.rules.with_tries(None) == *rules);
            let Some((game, rows)) = game.and_then(|game| Some((game, game.missed_after?))) else {
                return Ok(None);
            };
            position.clues = game.seen_by(game.seat).clues(game.seat).into_iter().take(rows).collect();
            position.secret = game.secrets[game.seat];
        }
        if let Some(record) = deal.record {
            position.throw = record.card.rows.first().and_then(|row| row.guess);
            position.gave_up = position.throw.is_none();
        }
        Ok(self.accepts(&position).then_some(position))
    }

    fn accepts(&self, position: &Position) -> bool {
        position.is_legal(self.rules())
    }

    fn table(&self, position: &Position, _: &Context) -> Option<Table> {
        Some(position.table(self.rules()))
    }

    fn apply_move(
        &self,
        position: &mut Position,
        the_move: Move,
        _: &Table,
        _: &mut Context,
    ) -> Result<(), Notice> {
        position.apply_move(the_move)
    }

    fn press(&self, position: &mut Position, _: Key, _: &Context) -> Result<(), Notice> {
        position.shows_hint = false;
        Ok(())
    }

    fn handle(
        &self,
        position: &mut Position,
        msg: PositionMsg,
        board: &mut Board,
        cx: &mut Context,
    ) -> Result<(), Notice> {
        position.handle(msg, board, cx);
        Ok(())
    }

    fn question(&self, position: &Position, _: &Board, _: &Context) -> Option<Question> {
        Some(match self {
            Self::Numbered(grade, number) if position.clues.is_empty() => {
                position::ask_for_puzzles(*grade, vec![*number])
            }
            _ => position.ask_for_solution(self.rules()),
        })
    }

    fn advance(&self, position: &mut Position, _: &mut Board, cx: &mut Context) {
        position.receive(cx);
    }

    fn view(&self, position: &Position, scene: &BoardScene) -> Html {
        let (t, store) = (scene.texts(), &scene.cx.store);
        let (board, solution) = position.view(scene);
        let Some(ending) = board.ending else {
            return screen::puzzle(t, board, solution, None, self.sharing(scene));
        };
        let rating = PuzzleRating::of(store);
        let change =
            rating.change_by(&scene.board.id).map(|change| format!(" ({change:+})")).unwrap_or_default();
        let detail =
            matches!(self, Self::Numbered(..)).then(|| t.puzzle.rating_is.with(rating.points) + &change);
        let board = BoardView { ending: Some(EndingView { detail, ..ending }), ..board };
        screen::puzzle(t, board, solution, Some(rating.next_puzzle(store)), self.sharing(scene))
    }

    fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        matches!(self, Self::Missed(..)).then(|| screen::gone(scene.texts()))
    }
}
