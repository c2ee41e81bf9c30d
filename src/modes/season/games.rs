//! The three kinds of whole game: alone, a duel with a park's opponent, and the chase of the one who dodges.

use baseball_rules::{Format, Game, Preset, Seat};
use baseball_solver::protocol::{Dodge, Question};
use serde::{Deserialize, Serialize};

use super::whole_game::WholeGame;
use crate::career::kind;
use crate::career::season::{Play, Stage, Twist};
use crate::modes::common::chase::Chase;
use crate::modes::common::computer::Match;
use crate::modes::common::contest::Contest;
use crate::modes::common::judged;
use crate::present::BoardConfig;
use crate::reducer::{BoardScene, Context, Move, Notice, Setup, Table, Task};
use crate::store::{Board, Terms, Verdict};

/// The rows of a game that is already under way.
const GIVEN_ROWS: usize = 2;

#[derive(Serialize, Deserialize)]
pub struct Outing {
    game: Game,
    given_rows: usize,
}

impl WholeGame for Outing {
    fn setup(stage: Stage) -> Setup {
        super::setup(stage)
    }

    fn deal(stage: Stage, _: Option<&Self>, cx: &mut Context) -> Result<Self, Notice> {
        let rules = stage.play().rules();
        let mut game = Game::solo(rules, cx.draw_secret(rules)?);
        let given_rows = if matches!(stage.play(), Play::Game(_, Twist::UnderWay)) { GIVEN_ROWS } else { 0 };
        for _ in 0..given_rows {
            let guess = game.card().fit_from(Seat::First, cx.draw_secret(rules)?);
            game.sidestep(Seat::First, guess);
            game.guess(Seat::First, guess)?;
        }
        Ok(Self { game, given_rows })
    }

    fn is_of(&self, stage: Stage) -> bool {
        judged::is_under(&self.game, stage.play().rules(), Format::Solo)
            && self.given_rows <= GIVEN_ROWS.min(self.game.card().rows.len())
    }

    fn table(&self, stage: Stage, cx: &Context) -> Table {
        let terms = Terms { hard: matches!(stage.play(), Play::Game(_, Twist::Hard)), ..Terms::default() };
        Table { terms, ..judged::table(&self.game, cx) }
    }

    fn apply_move(&mut self, the_move: Move, table: &Table, _: &mut Context) -> Result<(), Notice> {
        if let Move::Enter(guess) = the_move
            && table.tries(Seat::First) < self.given_rows + judged::PITCHES_WITHOUT_LUCK
        {
            self.game.sidestep(Seat::First, guess);
        }
        judged::apply_move(&mut self.game, the_move, table)
    }

    fn given_rows(&self) -> usize {
        self.given_rows
    }

    fn is_won(&self, table: &Table) -> bool {
        table.verdict() == Some(Verdict::Won)
    }

    fn config(&self, scene: &BoardScene) -> BoardConfig {
        let mut config = BoardConfig::default();
        if self.given_rows > 0 {
            let is_taking_over =
                scene.table.card.rows.len() == self.given_rows && scene.table.task != Task::Over;
            config.caption = is_taking_over.then(|| scene.texts().season_take_over().into());
            // A review would hold the given rows against the player.
            config.ending.hides_review = true;
        }
        config
    }
}

impl WholeGame for Match {
    fn setup(stage: Stage) -> Setup {
        let setup = Setup { kind: Some(kind::COMPUTER), format: Some(Format::Duel), ..super::setup(stage) };
        // Version 2 stored these boards under the league's routes.
        match (stage.park.plan().opponent, stage.park.seasons_before()) {
            (Some(opponent), 0) => Setup { board: format!("league/{}", opponent.id()), ..setup },
            _ => setup,
        }
    }

    fn deal(stage: Stage, previous: Option<&Self>, cx: &mut Context) -> Result<Self, Notice> {
        let mut duel = Self::deal(Contest::Duel(stage.play().rules()), previous, cx)?;
        (duel.opponent, duel.bars_flukes) = (stage.park.plan().opponent, true);
        Ok(duel)
    }

    fn is_of(&self, stage: Stage) -> bool {
        let is_under = |rules| judged::is_under(&self.game, rules, Format::Duel);
        is_under(stage.play().rules()) || is_under(Preset::Rookie.rules())
    }

    fn table(&self, _: Stage, cx: &Context) -> Table {
        self.table(cx)
    }

    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Result<(), Notice> {
        self.apply_move(the_move, table, cx)
    }

    fn question(&self, board: &Board, cx: &Context) -> Option<Question> {
        self.question(board, cx)
    }

    fn advance(&mut self, board: &Board, cx: &mut Context) {
        self.advance(board, cx);
    }

    fn is_won(&self, table: &Table) -> bool {
        table.verdict() == Some(Verdict::Won)
    }

    fn config(&self, scene: &BoardScene) -> BoardConfig {
        self.config(scene)
    }
}

impl WholeGame for Chase {
    fn setup(stage: Stage) -> Setup {
        Setup { kind: Some(kind::DODGE), ..super::setup(stage) }
    }

    fn deal(stage: Stage, _: Option<&Self>, cx: &mut Context) -> Result<Self, Notice> {
        Self::deal(stage.play().rules(), cx)
    }

    fn is_of(&self, stage: Stage) -> bool {
        self.is_under(stage.play().rules())
    }

    fn table(&self, _: Stage, cx: &Context) -> Table {
        self.table(cx)
    }

    fn apply_move(&mut self, the_move: Move, _: &Table, _: &mut Context) -> Result<(), Notice> {
        self.apply_move(the_move);
        Ok(())
    }

    fn question(&self, board: &Board, _: &Context) -> Option<Question> {
        self.question(board)
    }

    fn advance(&mut self, _: &Board, cx: &mut Context) {
        self.advance(cx);
    }

    /// He is always caught in the end, so only the fewest pitches beat him.
    fn is_won(&self, Table { card, .. }: &Table) -> bool {
        card.solved(Seat::First)
            && Dodge::fewest_guesses(card.rules).is_some_and(|few| card.rows.len() <= few.into())
    }

    fn config(&self, scene: &BoardScene) -> BoardConfig {
        self.config(scene)
    }
}
