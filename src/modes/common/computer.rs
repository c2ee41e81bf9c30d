//! A race or a duel against the computer, which has the second seat.

use baseball_rules::{Format, Game, Seat, Series};
use baseball_solver::protocol::{Answer, Ask, Matchup, Opponent, Question};
use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::judged;
use crate::components::{BoardView, Icon, ParkView, SideView, StatusView};
use crate::present::{self, characters};
use crate::reducer::{BoardScene, Context, Move, Notice, Table, Task};
use crate::store::{Board, Terms};

/// An opponent takes between this and twice this to throw.
const PAUSE_MS: u64 = 550;
/// In a race, their candidates are the player's own, so the count is kept back until it is this low.
const CLOSE: u32 = 5;

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub game: Game,
    /// Until the first guess it follows the setting.
    #[serde(default)]
    pub opponent: Option<Opponent>,
    /// In the league, the series before this game.
    #[serde(default)]
    pub series: Option<Series>,
    #[serde(default)]
    throws_at: Option<u64>,
    /// The numbers that fitted after the opponent's last throw.
    #[serde(default)]
    candidates: Option<u32>,
}

impl Match {
    pub fn deal(contest: Contest, previous: Option<&Self>, cx: &mut Context) -> Result<Self, Notice> {
        let mut game = contest.deal(previous.map(|previous| &previous.game), cx)?;
        if let Contest::Duel(rules) = contest {
            game.choose(Seat::Second, cx.draw_secret(rules)?)?;
        }
        Ok(Self { game, opponent: None, series: None, throws_at: None, candidates: None })
    }

    pub fn opponent(&self, cx: &Context) -> Opponent {
        self.opponent.unwrap_or_else(|| cx.store.settings().opponent)
    }

    fn is_computers_turn(&self) -> bool {
        self.game.chooser().is_none() && self.game.card().check_turn(Seat::Second).is_ok()
    }

    pub fn table(&self, cx: &Context) -> Table {
        let (opponent, mut table) = (self.opponent(cx), judged::table(&self.game, cx));
        table.names[Seat::Second] = cx.texts().opponent_name(opponent).into();
        let terms =
            Terms { opponent: Some(opponent.id().into()), league: self.series.is_some(), ..Terms::default() };
        Table { allows_help: !terms.league, terms, series: self.series, ..table }
    }

    pub fn apply_move(&mut self, the_move: Move, table: &Table, cx: &Context) -> Result<(), Notice> {
        judged::apply_move(&mut self.game, the_move, table)?;
        if !self.game.card().rows.is_empty() || self.game.card().is_over() {
            self.opponent = Some(self.opponent(cx));
        }
        Ok(())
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
        if let Some(Answer::Throw(throw)) = cx.solver.answer()
            && self.game.guess(Seat::Second, throw.guess).is_ok()
        {
            let score = self.game.card().rows.last().map(|row| row.score);
            self.candidates =
                throw.leaves.iter().find(|(one, _)| Some(*one) == score).map(|&(_, count)| count);
            self.opponent = Some(self.opponent(cx));
            self.throws_at = None;
        }
    }

    /// The board, with the opponent's face and how near they are.
    pub fn board(&self, scene: &BoardScene) -> BoardView {
        let board = present::board(scene);
        let [player, opponent] = board.status.sides;
        let batter = characters::of(self.opponent(scene.cx));
        let opponent = SideView { icon: Some(Icon::Face(batter.head)), ..opponent };
        BoardView {
            status: StatusView { sides: [player, opponent], ..board.status },
            park: ParkView { batter, ..board.park },
            caption: self.progress(scene).or(board.caption),
            ..board
        }
    }

    fn progress(&self, scene: &BoardScene) -> Option<String> {
        let (t, count) = (scene.texts(), self.candidates?);
        let is_shown = scene.table.card.format == Format::Duel || count <= CLOSE && !self.is_computers_turn();
        let template = if count <= CLOSE { t.computer.opponent_is_close } else { t.computer.opponent_has };
        (is_shown && scene.table.task == Task::Guess).then(|| template.with(count))
    }
}
