//! Games that this device judges.

use baseball_rules::{Clue, Code, Format, Game, Rules, Seat};

use crate::reducer::{Context, Handled, Move, Moves, Table, Task};
use crate::store::Record;

/// The player in the first seat, and the computer in the second.
pub fn table(game: &Game, cx: &Context) -> Table {
    let (t, table) = (cx.texts(), Table::new(game.card().clone()));
    Table {
        names: [cx.store.settings().name().or(t.turns_you()).into(), t.turns_computer().into()],
        task: if game.chooser().is_some() { Task::Choose } else { table.task },
        revealed: Seat::BOTH.map(|seat| game.revealed(seat)),
        own_secret: game.defended_by(Seat::First),
        is_judged_here: true,
        allows_help: true,
        is_graded: true,
        ..table
    }
}

pub fn is_under(game: &Game, rules: Rules, format: Format) -> bool {
    (game.card().rules, game.card().format) == (rules, format)
}

pub fn replay(rules: Rules, secret: Code, clues: &[Clue]) -> Game {
    let mut game = Game::solo(rules, secret);
    for clue in clues {
        // Two players with hidden rows can have made the same guess. It is kept once.
        let _ = game.guess(Seat::First, clue.guess);
    }
    game
}

/// A game that is played only once: fresh, or as its record left it.
pub fn once(rules: Rules, secret: Code, record: Option<&Record>) -> Game {
    let Some(record) = record else { return Game::solo(rules, secret) };
    let mut game = replay(rules, secret, &record.card.clues(Seat::First));
    game.resign(Seat::First);
    game
}

impl Moves for Game {
    fn apply_move(&mut self, the_move: Move, table: &Table, _: &mut Context) -> Handled {
        match the_move {
            Move::Enter(secret) if table.task == Task::Choose => self.choose(table.seat, secret)?,
            Move::Enter(guess) => self.guess(table.seat, guess)?,
            Move::GiveUp => self.resign(table.seat),
        }
        Ok(())
    }
}
