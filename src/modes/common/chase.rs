//! A game against the batter who dodges. He has no secret until he must, so it is kept as one against a number that fits.

use baseball_rules::{Clue, Code, Format, Game, Rules, Seat};
use baseball_solver::protocol::{Answer, Ask, Dodge, Question};
use serde::{Deserialize, Serialize};

use super::judged;
use crate::components::SecretView;
use crate::present;
use crate::present::{BoardConfig, characters};
use crate::reducer::{BoardScene, Context, Handled, Move, Moves, Notice, Table, Task};
use crate::store::{Board, Terms};

/// His id in records.
const DODGER: &str = "dodger";

#[derive(Serialize, Deserialize)]
pub struct Chase {
    game: Game,
    /// A guess that he has yet to score.
    #[serde(default)]
    thrown: Option<Code>,
    #[serde(default)]
    candidates: Option<u32>,
}

impl Chase {
    pub fn deal(rules: Rules, cx: &mut Context) -> Result<Self, Notice> {
        Ok(Self { game: Game::solo(rules, cx.draw_secret(rules)?), thrown: None, candidates: None })
    }

    pub fn is_under(&self, rules: Rules) -> bool {
        judged::is_under(&self.game, rules, Format::Solo)
            && self.thrown.is_none_or(|guess| self.game.card().check(Seat::First, guess).is_ok())
    }

    pub fn table(&self, cx: &Context) -> Table {
        let mut table = judged::table(&self.game, cx);
        table.names[Seat::Second] = cx.texts().batter(None).name.into();
        let terms = Terms { opponent: Some(DODGER.into()), ..Terms::default() };
        Table { terms, waiting: self.thrown.map(|guess| (Seat::First, guess)), ..table }
    }

    pub fn question(&self, board: &Board) -> Option<Question> {
        let (card, ask) =
            (self.game.card(), Ask::Dodge { guess: self.thrown?, seed: Board::seed(&board.id) });
        Some(Question { rules: card.rules, clues: card.clues(Seat::First), ask })
    }

    pub fn advance(&mut self, cx: &Context) {
        if let (Some(guess), Some(Answer::Dodge(dodge))) = (self.thrown, cx.coach.solver.answer()) {
            let card = self.game.card();
            let clues = [card.clues(Seat::First), vec![Clue::judged(dodge.witness, guess)]].concat();
            let game = judged::replay(card.rules, dodge.witness, &clues);
            *self =
                Self { game, thrown: None, candidates: (dodge.candidates > 0).then_some(dodge.candidates) };
        }
    }

    pub fn config(&self, scene: &BoardScene) -> BoardConfig {
        let (t, card, is_over) = (scene.t, &scene.table.card, scene.table.task == Task::Over);
        let is_caught = card.solved(Seat::First);
        let is_perfect =
            is_caught && Dodge::fewest_guesses(card.rules).is_some_and(|few| card.rows.len() <= few.into());
        // With no limit but the usual one, he is always caught in the end.
        let is_level = is_caught && !is_perfect && scene.game.setup.stem.is_some();
        let line =
            if is_level { t.batter(None).level } else { characters::line(scene, None, self.candidates) };
        let mut config = characters::at_the_plate(scene, None, line);
        if !is_over {
            config.caption = self.candidates.map(|count| t.dodger_hiding_places(count));
        } else if !is_caught {
            let relabel = |secret| SecretView { label: t.dodger_one_that_fits().into(), ..secret };
            config.ending.secrets = Some(present::secrets(scene).into_iter().map(relabel).collect());
        } else if is_perfect && !scene.board.assisted {
            config.ending.award = Some(t.dodger_perfect_game().into());
        }

        config
    }
}

impl Moves for Chase {
    fn apply_move(&mut self, the_move: Move, _: &Table, _: &mut Context) -> Handled {
        match the_move {
            Move::Enter(guess) => self.thrown = Some(guess),
            Move::GiveUp => {
                self.game.resign(Seat::First);
                self.thrown = None;
            }
        }
        Ok(())
    }
}
