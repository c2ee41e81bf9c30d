//! Puzzles: a few scored rows, exactly one secret that fits, and one throw.

mod hub;
pub mod lesson;
mod position;
mod rating;
pub mod rush;
mod sheet;

use std::fmt;

use baseball_rules::{Format, Rules, circle::Subject};
use baseball_solver::protocol::{self, Question};
use position::{NextHint, Position};

use super::{Command, Deal, Fixed, Mode, Move, Offer, Section, Setup, Shelf, circles, path};
use crate::{
    i18n::Texts,
    message::{Key, Notice},
    present::{BoardScene, Parcel, Scene},
    reducer::grading::seen_by,
    route::{Part, Route, RouteError},
    store::{Board, Record},
    table::Table,
    view::{Block, BoardView, Control, Icon, LinkTile, PageView, Title},
    world::World,
};

pub const SHELF: Shelf = Shelf::new("puzzle", |t| t.kind_puzzles).reopening(reopen);

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    /// A grade and a number: the same for everyone.
    Numbered(u8, u64),
    /// From one of the player's games, by its rules and id.
    Missed(Rules, String),
    /// The page of all that there is to solve.
    Hub,
    /// A page to print, of a grade's puzzles from a number on.
    Sheet(u8, u64),
}

/// The puzzle in a game where the player missed the only number that fitted.
pub fn missed_in(record: &Record) -> Option<Route> {
    record.missed_after.map(|_| Puzzle::Missed(record.card.rules.with_tries(None), record.id.clone()).into())
}

fn numbered_id(id: &str) -> Option<(u8, u64)> {
    let (grade, number) = id.strip_prefix("puzzle-")?.split_once('-')?;
    Some((grade.parse().ok()?, number.parse().ok()?))
}

fn reopen(record: &Record) -> Route {
    match numbered_id(&record.id) {
        Some((grade, number)) => Puzzle::Numbered(grade, number).into(),
        None => {
            Puzzle::Missed(record.card.rules.with_tries(None), record.id.trim_start_matches("missed-").into())
                .into()
        }
    }
}

/// Reads `GRADE/N`, or a grade alone as its first puzzle.
fn grade_and_number(path: &str) -> Result<(u8, u64), RouteError> {
    let (grade, number) = path.split_once('/').unwrap_or((path, "1"));
    Ok((
        grade
            .parse()
            .ok()
            .filter(|grade| protocol::Puzzle::GRADES.contains(grade))
            .ok_or_else(|| Part::Grade.is_bad(grade))?,
        number.parse().ok().filter(|&number| number > 0).ok_or_else(|| Part::Number.is_bad(number))?,
    ))
}

impl Puzzle {
    /// The rules and the record's id, if it is a game and not a page.
    fn game(&self) -> Option<(Rules, String)> {
        let (rules, id) = match self {
            Self::Numbered(grade, number) => {
                (protocol::Puzzle::rules(*grade), format!("puzzle-{grade}-{number}"))
            }
            Self::Missed(rules, id) => (*rules, format!("missed-{id}")),
            Self::Hub | Self::Sheet(..) => return None,
        };
        Some((rules.with_tries(Some(1)), id))
    }

    /// `None` if it has not been played, and otherwise whether it was solved.
    fn result(&self, world: &World) -> Option<bool> {
        let (rules, id) = self.game()?;
        world.store.ledger(SHELF.kind, rules).game(&id).map(|game| game.solved)
    }
}

impl Mode for Puzzle {
    type State = Position;
    type Command = NextHint;
    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let rest = path::after(path, "puzzle")?;
        Some(match (path::after(rest, "sheet"), path::after(rest, "missed")) {
            _ if rest.is_empty() => Ok(Self::Hub),
            (Some(from), _) => grade_and_number(from).map(|(grade, number)| Self::Sheet(grade, number)),
            (_, Some(game)) => {
                let (rules, id) = game.split_once('/').unwrap_or((game, ""));
                rules.parse().map(|rules| Self::Missed(rules, id.into())).map_err(|_| RouteError::Rules)
            }
            _ => grade_and_number(rest).map(|(grade, number)| Self::Numbered(grade, number)),
        })
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        let hub = LinkTile::new(Icon::Bulb, t.puzzles, t.puzzles_about, Self::Hub).id("puzzles");
        Section::Train.offers([hub].into_iter().chain(hub::missed(scene).into_iter().take(1)))
    }

    fn title(&self, t: &Texts) -> Title {
        let detail = match self {
            Self::Numbered(grade, number) => t.fill(t.puzzle_number, &[grade, number]),
            Self::Missed(..) => t.from_your_game.into(),
            Self::Hub | Self::Sheet(..) => String::new(),
        };
        Title { link: Some(Control::new(t.puzzles, Route::from(Self::Hub))), ..Title::new(t.puzzle, detail) }
    }

    fn setup(&self) -> Setup {
        match (self, self.game()) {
            (_, Some((rules, id))) => {
                Setup { fixed: Some(Fixed { id, day: None }), ..Setup::new(self, rules, Format::Solo) }
            }
            (Self::Sheet(grade, first), _) => {
                Setup { question: Some(sheet::order(*grade, *first)), ..Setup::default() }
            }
            _ => Setup::default(),
        }
    }

    fn deal(&self, deal: Deal<Position>, world: &mut World) -> Result<Option<Position>, Notice> {
        let mut position = Position::default();
        if let Self::Missed(rules, id) = self {
            let game =
                world.store.recent_record(id).filter(|game| game.card.rules.with_tries(None) == *rules);
            let Some((game, rows)) = game.and_then(|game| Some((game, game.missed_after?))) else {
                return Ok(None);
            };
            position.clues = seen_by(game, game.seat).clues(game.seat).into_iter().take(rows).collect();
            position.secret = game.secrets[game.seat];
        }
        if let Some(record) = deal.record {
            position.throw = record.card.rows.first().and_then(|row| row.guess);
            position.gave_up = position.throw.is_none();
        }
        Ok(Some(position).filter(|position| self.accepts(position)))
    }

    fn accepts(&self, position: &Position) -> bool {
        self.game().is_some_and(|(rules, _)| position.is_legal(rules))
    }

    fn table(&self, position: &Position, _: &World) -> Option<Table> {
        Some(position.table(self.game()?.0))
    }

    fn make(&self, position: &mut Position, the_move: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        position.make(the_move)
    }

    fn press(&self, position: &mut Position, _: Key, _: &Table, _: &World) -> Result<(), Notice> {
        position.shows_hint = false;
        Ok(())
    }

    fn obey(
        &self,
        position: &mut Position,
        _: NextHint,
        board: &mut Board,
        world: &mut World,
    ) -> Result<(), Notice> {
        position.hint(board, world);
        Ok(())
    }

    fn question(&self, position: &Position, _: &Board, _: &World) -> Option<Question> {
        match self {
            Self::Numbered(grade, number) if position.clues.is_empty() => {
                Some(position::order(*grade, vec![*number]))
            }
            _ => Some(position.ask_for_solution(self.game()?.0)),
        }
    }

    fn advance(&self, position: &mut Position, _: &mut Board, world: &mut World) {
        position.receive(world);
    }

    fn dress(&self, position: &Position, scene: &BoardScene, view: &mut BoardView) {
        position.dress(Some(Command::Puzzle(NextHint)), scene, view);
        let subject = if let &Self::Numbered(grade, number) = self {
            Some(Subject::Puzzle(grade, number))
        } else {
            None
        };
        subject.iter().for_each(|subject| circles::show_table(scene, subject, view));
        let Some(ending) = &mut view.ending else { return };
        let (t, rating) = (scene.t, rating::of(scene.world));
        ending.next = Control::new(t.next_puzzle, Route::from(rating.next_puzzle(scene.world)))
            .main()
            .id("new-game")
            .shortcut("N");
        if let Some(subject) = subject {
            let change =
                rating.change_by(&scene.board.id).map(|change| format!(" ({change:+})")).unwrap_or_default();
            ending.figures = Some(t.with(t.rating_is, &rating.points) + &change);
            let parcel = Parcel::new(t.share, "share", format!("⚾ {}", t.puzzle_text), self.clone().into());
            circles::address_parcel(scene, subject, parcel).offer(scene, view);
        }
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(match self {
            Self::Hub => hub::page(scene),
            Self::Sheet(grade, first) => sheet::page(scene, *grade, *first),
            Self::Numbered(..) => return None,
            Self::Missed(..) => {
                let others = Control::new(scene.t.puzzles, Route::from(Self::Hub)).main();
                PageView::of_blocks(scene.t.puzzle, vec![Block::problem(scene.t.no_such_game), others.into()])
            }
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbered(grade, number) => write!(f, "puzzle/{grade}/{number}"),
            Self::Missed(rules, id) => write!(f, "puzzle/missed/{rules}/{id}"),
            Self::Hub => f.write_str("puzzle"),
            Self::Sheet(grade, first) => write!(f, "puzzle/sheet/{grade}/{first}"),
        }
    }
}
