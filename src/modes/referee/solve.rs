//! The solver, for any printed puzzle or paper game. It is the referee's paper sheet, with its rows in the address.

use std::fmt;

use baseball_rules::{Clue, Format, Rules};
use baseball_solver::protocol::Question;

use super::{Edit, Referee, Sheet, board};
use crate::{
    i18n::Texts,
    message::{Key, Notice},
    modes::{Command, Deal, Mode, Move, Offer, Section, Setup, Shelf, path},
    present::{BoardScene, Scene},
    route::{Part, Route, RouteError},
    store::Board,
    table::Table,
    view::{Block, BoardView, Control, Icon, LinkTile, Title},
    world::World,
};

/// Three digits from 0 to 9, as on a lock, and that riddle's rows.
const EXAMPLE: &str = "solve/3of0-9/682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B";

#[derive(Clone, Debug, PartialEq)]
pub struct Solve {
    rules: Rules,
    clues: Vec<Clue>,
}

impl Solve {
    fn referee(&self) -> Referee {
        Referee(self.rules)
    }
}

/// Reads `682-1S0B`.
fn clue(rules: Rules, text: &str) -> Result<Clue, RouteError> {
    let clue = text.to_ascii_uppercase().replacen('-', ":", 1).parse().ok();
    clue.filter(|clue: &Clue| rules.check_guess(clue.guess.digits()).is_ok())
        .ok_or_else(|| Part::Row.is_bad(text))
}

impl Mode for Solve {
    type State = Sheet;
    type Command = Edit;
    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let mut parts = path::after(path, "solve")?.split('/').filter(|part| !part.is_empty());
        let rules = parts.next().unwrap_or("3of0-9").parse().map_err(|_| RouteError::Rules);
        Some(rules.and_then(|rules| {
            Ok(Self { rules, clues: parts.map(|row| clue(rules, row)).collect::<Result<_, _>>()? })
        }))
    }

    fn offers(Scene { t, .. }: &Scene) -> Vec<Offer> {
        let tile = LinkTile::new(Icon::Search, t.solver, t.solver_about, Route::from_fragment("solve"));
        Section::Tools.offers([tile.id("solver")])
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.solver, t.fill(t.rules_shape, &[&self.rules.length(), &self.rules.digits().id()]))
    }

    fn setup(&self) -> Setup {
        Setup { is_scratch: true, ..Setup::new(self, self.rules, Format::Solo) }
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self { rules, clues: Vec::new() })
    }

    fn deal(&self, deal: Deal<Sheet>, _: &mut World) -> Result<Option<Sheet>, Notice> {
        let clues = if deal.previous.is_some() { Vec::new() } else { self.clues.clone() };
        Ok(Some(Sheet { clues, paper: true, ..Sheet::default() }))
    }

    fn accepts(&self, sheet: &Sheet) -> bool {
        self.referee().accepts(sheet)
    }

    fn table(&self, sheet: &Sheet, world: &World) -> Option<Table> {
        self.referee().table(sheet, world)
    }

    fn make(
        &self,
        sheet: &mut Sheet,
        the_move: Move,
        table: &Table,
        world: &mut World,
    ) -> Result<(), Notice> {
        self.referee().make(sheet, the_move, table, world)
    }

    fn press(&self, sheet: &mut Sheet, key: Key, _: &Table, world: &World) -> Result<(), Notice> {
        sheet.press(key, world)
    }

    fn obey(
        &self,
        sheet: &mut Sheet,
        edit: Edit,
        board: &mut Board,
        world: &mut World,
    ) -> Result<(), Notice> {
        self.referee().obey(sheet, edit, board, world)
    }

    fn question(&self, sheet: &Sheet, board: &Board, world: &World) -> Option<Question> {
        self.referee().question(sheet, board, world)
    }

    /// An edit leads to the address of the new rows, so that it can be shared and Back undoes it.
    fn advance(&self, sheet: &mut Sheet, _: &mut Board, world: &mut World) {
        if sheet.clues != self.clues {
            let clues = std::mem::replace(
                sheet,
                Sheet { clues: self.clues.clone(), paper: true, ..Sheet::default() },
            )
            .clues;
            world.redirect = Some(Self { rules: self.rules, clues }.into());
        }
    }

    fn dress(&self, sheet: &Sheet, scene: &BoardScene, view: &mut BoardView) {
        let t = scene.t;
        board::dress(self.rules, sheet, Command::Solve, scene, view);
        let example = Control::new(t.solver_example, Route::from_fragment(EXAMPLE));
        view.intro =
            vec![Block::text(t.about_paper), Block::aside(t.rules_in_words(self.rules)), example.into()];
    }
}

impl fmt::Display for Solve {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "solve/{}", self.rules)?;
        self.clues.iter().try_for_each(|clue| write!(f, "/{}-{}", clue.guess, clue.score))
    }
}
