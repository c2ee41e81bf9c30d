//! A stage's game against one secret, under its opponent's rule if it has one.

use baseball_rules::{Code, Format, Game, Scorecard, Seat};
use serde::{Deserialize, Serialize};

use super::opponents::Rule;
use super::whole_game::WholeGame;
use crate::career::season::Stage;
use crate::modes::common::judged;
use crate::reducer::{Context, Handled, Move, Moves, Notice, Table, Task};

#[derive(Serialize, Deserialize)]
pub struct Outing {
    game: Game,
    /// The rows at its start that the player did not throw.
    given_rows: usize,
}

impl WholeGame for Outing {
    fn deal(stage: Stage, cx: &mut Context) -> Result<Self, Notice> {
        let rules = stage.play().rules();
        let opening: Vec<Code> =
            Rule::of(stage).opening.iter().filter_map(|pitch| pitch.parse().ok()).collect();
        let mut secret = cx.draw_secret(rules)?;
        while opening.contains(&secret) {
            secret = cx.draw_secret(rules)?;
        }
        let mut game = Game::solo(rules, secret);
        opening.iter().try_for_each(|&pitch| game.guess(Seat::First, pitch))?;
        Ok(Self { game, given_rows: opening.len() })
    }

    /// A game that an earlier release dealt goes on under its own rules.
    fn is_of(&self, _: Stage) -> bool {
        self.game.card().format == Format::Solo && self.given_rows <= self.game.card().rows.len()
    }

    fn table(&self, stage: Stage, cx: &Context) -> Table {
        let mut table = judged::table(&self.game, cx);
        // A review would hold the given rows against the player, and credit them with scores that they never saw.
        table.is_graded = self.given_rows == 0 && !stage.is_boss();
        if table.task != Task::Over {
            (Rule::of(stage).show)(&mut table);
        }
        table
    }

    fn known(&self, table: &Table) -> Option<Scorecard> {
        // A row that has faded was told, and a score that is kept back was not.
        Some(if table.unscored.is_empty() { self.game.card() } else { &table.card }.clone())
    }

    fn given_rows(&self) -> usize {
        self.given_rows
    }
}

impl Moves for Outing {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        self.game.apply_move(the_move, table, cx)
    }
}
