//! The player keeps the secret and gives the scores, to the computer's guesses or to those of a paper game.

mod board;
mod sheet;
mod solve;

use std::fmt;

use baseball_rules::{Format, Preset, Rules, Scorecard, Seat};
use baseball_solver::protocol::{Answer, Ask, Question};
pub use sheet::{Edit, Sheet};
pub use solve::Solve;

use super::{Command, Deal, Mode, Move, Offer, Section, Setup, Shelf, path};
use crate::{
    i18n::Texts,
    message::{Key, Notice},
    present::{BoardScene, Scene},
    route::RouteError,
    store::Board,
    table::{Table, Task},
    view::{BoardView, Icon, LinkTile, Title},
    world::World,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Referee(pub Rules);

/// If no secret fits the scores: the rows that could be wrong.
fn suspects(world: &World) -> Option<&[usize]> {
    if let Answer::Contradiction(rows) = world.solver.answer()? { Some(rows) } else { None }
}

impl Referee {
    /// A referee scores for as long as it takes. The guesser has the first seat.
    fn card(&self, sheet: &Sheet) -> Scorecard {
        let mut card = Scorecard::new(self.0.with_tries(None), Format::Solo, Seat::First);
        sheet.clues.iter().for_each(|&clue| card.record(Seat::First, clue));
        card
    }
}

impl Mode for Referee {
    type State = Sheet;
    type Command = Edit;
    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(path::rules_after(path, "referee", Preset::Rookie)?.map(Self))
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        Section::Tools.offers([LinkTile::new(
            Icon::Clipboard,
            t.referee,
            t.referee_about,
            Self(Preset::Rookie.rules()),
        )])
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.referee, t.rules_name(self.0).into())
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.0, Format::Solo)
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self(rules))
    }

    fn deal(&self, deal: Deal<Sheet>, world: &mut World) -> Result<Option<Sheet>, Notice> {
        let (paper, seed) =
            (deal.previous.is_some_and(|sheet| sheet.paper), world.dice.word().unwrap_or_default());
        Ok(Some(Sheet { paper, seed, ..Sheet::default() }))
    }

    fn accepts(&self, sheet: &Sheet) -> bool {
        let mut guesses = sheet
            .clues
            .iter()
            .chain(sheet.deleted.iter().map(|(_, clue)| clue))
            .map(|clue| clue.guess)
            .chain(sheet.entry.guess)
            .chain(sheet.real);
        guesses.all(|guess| self.0.check_guess(guess.digits()).is_ok())
    }

    fn table(&self, sheet: &Sheet, world: &World) -> Option<Table> {
        let (t, card) = (world.texts(), self.card(sheet));
        let found = sheet.clues.iter().find(|clue| clue.score.wins(self.0.length())).map(|clue| clue.guess);
        let task = match &sheet.entry {
            entry if entry.is_disclosing => Task::Disclose,
            entry if entry.guess.is_some() => Task::Other,
            entry if entry.row.is_some() => Task::Transcribe,
            _ if suspects(world).is_some() => Task::Other,
            _ if card.is_over() => Task::Over,
            _ if sheet.paper => Task::Transcribe,
            _ => Task::Other,
        };
        let table = Table::new(card, [t.computer.into(), t.you.into()]);
        Some(Table { task, owner: Seat::Second, revealed: [found; 2], ..table })
    }

    fn make(&self, sheet: &mut Sheet, the_move: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        if let Move::Enter(code) = the_move {
            sheet.take_number(code);
        }
        Ok(())
    }

    fn press(&self, sheet: &mut Sheet, key: Key, _: &Table, world: &World) -> Result<(), Notice> {
        sheet.press(key, world)
    }

    fn obey(&self, sheet: &mut Sheet, edit: Edit, board: &mut Board, _: &mut World) -> Result<(), Notice> {
        sheet.edit(edit, &mut board.draft);
        Ok(())
    }

    /// Either answer tells when the rows contradict each other.
    fn question(&self, sheet: &Sheet, _: &Board, _: &World) -> Option<Question> {
        let seed = u64::from(sheet.seed) ^ sheet.clues.len() as u64;
        let ask = if sheet.paper { Ask::Explain } else { Ask::Pitch { seed } };
        Some(Question { rules: self.0.with_tries(None), clues: sheet.clues.clone(), ask })
    }

    fn dress(&self, sheet: &Sheet, scene: &BoardScene, view: &mut BoardView) {
        board::dress(self.0, sheet, Command::Referee, scene, view);
    }
}

impl fmt::Display for Referee {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "referee/{}", self.0)
    }
}
