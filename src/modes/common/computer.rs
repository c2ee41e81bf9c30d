//! A race or a duel against the computer, which has the second seat.

use baseball_rules::{Format, Game, Rules, Seat, Series};
use baseball_solver::protocol::{Answer, Ask, Matchup, Opponent, Question};
use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::judged;
use crate::present::characters::CLOSE;
use crate::present::{BoardConfig, characters};
use crate::reducer::{BoardScene, Context, Handled, Move, Moves, Notice, Table, Task};
use crate::store::{Board, Terms};

/// An opponent takes between this and twice this to throw.
const PAUSE_MS: u64 = 550;
/// With no limit, two good players in a race could each wait for the other to give the next clue.
const RACE_TRIES: u8 = 12;

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub game: Game,
    /// Until the first guess it follows the setting.
    #[serde(default)]
    pub opponent: Option<Opponent>,
    /// The score against each opponent, before this game.
    #[serde(default)]
    pub scores: [Series; Opponent::ALL.len()],

    #[serde(default)]
    throws_at: Option<u64>,
    /// The numbers that fitted after the opponent's last throw.
    #[serde(default)]
    candidates: Option<u32>,
}

impl Match {
    /// The rules of a contest against the computer.
    pub fn rules(contest: Contest) -> Rules {
        match contest {
            Contest::Race(rules) => rules.with_tries(rules.tries().or(Some(RACE_TRIES))),
            Contest::Duel(rules) => rules,
        }
    }

    pub fn deal(contest: Contest, previous: Option<&Self>, cx: &mut Context) -> Result<Self, Notice> {
        let limited =
            if let Contest::Race(_) = contest { Contest::Race(Self::rules(contest)) } else { contest };
        let mut game = limited.deal(previous.map(|previous| &previous.game), cx)?;
        if let Contest::Duel(rules) = contest {
            game.choose(Seat::Second, cx.draw_secret(rules)?)?;
        }
        let mut scores = previous.map(|previous| previous.scores).unwrap_or_default();
        if let Some(Self { game, opponent: Some(opponent), .. }) = previous {
            let score = &mut scores[*opponent as usize];
            *score = score.with(game.card().outcome());
        }
        Ok(Self { game, opponent: None, scores, throws_at: None, candidates: None })
    }

    pub fn opponent(&self, cx: &Context) -> Opponent {
        self.opponent.unwrap_or_else(|| cx.store.settings().opponent)
    }

    fn is_computers_turn(&self) -> bool {
        self.game.chooser().is_none() && self.game.card().check_turn(Seat::Second).is_ok()
    }

    pub fn table(&self, cx: &Context) -> Table {
        let (opponent, mut table) = (self.opponent(cx), judged::table(&self.game, cx));
        table.names[Seat::Second] = cx.texts().batter(Some(opponent)).name.into();
        let terms = Terms { opponent: Some(opponent.into_str().into()), ..Terms::default() };
        // In a race a hint is the best way to win, which is to pass for as long as the opponent does.
        let allows_help = table.card.format == Format::Duel;
        Table { terms, allows_help, series: Some(self.scores[opponent as usize]), ..table }
    }

    pub fn question(&self, board: &Board, cx: &Context) -> Option<Question> {
        if !self.is_computers_turn() {
            return None;
        }
        let card = self.game.card();
        let (matchup, seed) =
            (Matchup::of(card, Seat::Second)?, Board::seed(&board.id) ^ card.rows.len() as u64);
        let ask = Ask::Throw { opponent: self.opponent(cx), matchup, seed };
        Some(Question { rules: card.rules, clues: card.clues(Seat::Second), ask })
    }

    pub fn advance(&mut self, board: &Board, cx: &mut Context) {
        if !self.is_computers_turn() {
            return;
        }
        let pause = PAUSE_MS + (Board::seed(&board.id) >> (self.game.card().rows.len() % 32)) % PAUSE_MS;
        let wait = self.throws_at.get_or_insert(cx.clock.now + pause).saturating_sub(cx.clock.now);
        // A longer wait means that the clock has been set back, which must not stop the game.
        if (1..=2 * PAUSE_MS).contains(&wait) {
            return cx.tick_in(wait);
        }
        if let Some(Answer::Throw(throw)) = cx.coach.solver.answer()
            && self.game.guess(Seat::Second, throw.guess).is_ok()
        {
            let score = self.game.card().rows.last().map(|row| row.score);
            let leaves = throw.leaves.iter().find(|(one, _)| Some(*one) == score);
            self.candidates = leaves.map(|&(_, count)| count);
            self.opponent = Some(self.opponent(cx));
            self.throws_at = None;
        }
    }

    /// The opponent, and how near they are.
    pub fn config(&self, scene: &BoardScene) -> BoardConfig {
        let (caption, opponent) = (self.progress(scene), Some(self.opponent(scene.cx)));
        let line = characters::line(scene, opponent, caption.as_ref().and(self.candidates));
        BoardConfig { caption, ..characters::at_the_plate(scene, opponent, line) }
    }

    fn progress(&self, scene: &BoardScene) -> Option<String> {
        let (t, count) = (scene.t, self.candidates?);
        // In a race their candidates are the player's own, so the count is kept back until it is low.
        let is_shown = scene.table.card.format == Format::Duel || count <= CLOSE && !self.is_computers_turn();
        let words =
            if count <= CLOSE { t.computer_opponent_is_close(count) } else { t.computer_opponent_has(count) };
        (is_shown && scene.table.task == Task::Guess).then_some(words)
    }
}

impl Moves for Match {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        self.game.apply_move(the_move, table, cx)?;
        if !self.game.card().rows.is_empty() || self.game.card().is_over() {
            self.opponent = Some(self.opponent(cx));
        }
        Ok(())
    }
}
