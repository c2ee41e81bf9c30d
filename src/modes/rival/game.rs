//! A race or a duel against the computer, which has the second seat.

use baseball_rules::{Format, Game, Seat, Series};
use baseball_solver::protocol::{Answer, Ask, Matchup, Opponent, Question};
use serde::{Deserialize, Serialize};

use crate::{
    message::{Effect, Notice},
    modes::{Contest, Move, judged},
    present::BoardScene,
    store::{Board, Terms},
    table::{Table, Task},
    view::{BoardView, Icon},
    world::World,
};

/// An opponent takes between this and twice this to throw.
const PAUSE_MS: u64 = 550;
/// In a race, their candidates are the player's own, so the count is kept back until it is this low.
const CLOSE: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    pub fn deal(contest: Contest, previous: Option<&Self>, world: &mut World) -> Result<Self, Notice> {
        let mut game = contest.deal(previous.map(|previous| &previous.game), world)?;
        if let Contest::Duel(rules) = contest {
            game.choose(Seat::Second, world.draw_secret(rules)?)?;
        }
        Ok(Self { game, opponent: None, series: None, throws_at: None, candidates: None })
    }

    pub fn opponent(&self, world: &World) -> Opponent {
        self.opponent.unwrap_or_else(|| world.store.settings().next_opponent())
    }

    fn is_computers_turn(&self) -> bool {
        self.game.chooser().is_none() && self.game.card().check_turn(Seat::Second).is_ok()
    }

    pub fn table(&self, world: &World) -> Table {
        let (opponent, mut table) = (self.opponent(world), judged::table(&self.game, world));
        table.names[Seat::Second] = world.texts().opponent_name(opponent).into();
        let terms =
            Terms { opponent: Some(opponent.id().into()), league: self.series.is_some(), ..Terms::default() };
        Table { allows_help: !terms.league, terms, series: self.series, ..table }
    }

    pub fn make(&mut self, the_move: Move, table: &Table, world: &World) -> Result<(), Notice> {
        judged::make(&mut self.game, the_move, table)?;
        if !self.game.card().rows.is_empty() || self.game.card().is_over() {
            self.opponent = Some(self.opponent(world));
        }
        Ok(())
    }

    pub fn question(&self, board: &Board, world: &World) -> Option<Question> {
        let card = Some(self.game.card()).filter(|_| self.is_computers_turn())?;
        let (matchup, seed) =
            (Matchup::of(card, Seat::Second)?, Board::seed(&board.id) ^ card.rows.len() as u64);
        let ask = Ask::Throw { opponent: self.opponent(world), matchup, seed };
        Some(Question { rules: card.rules, clues: card.clues(Seat::Second), ask })
    }

    pub fn advance(&mut self, board: &Board, world: &mut World) {
        if !self.is_computers_turn() {
            return;
        }
        let now = world.clock.now;
        let throws_at = *self.throws_at.get_or_insert_with(|| {
            let pause = PAUSE_MS + (Board::seed(&board.id) >> (self.game.card().rows.len() % 32)) % PAUSE_MS;
            world.effects.push(Effect::TickIn(pause as u32));
            now + pause
        });
        // A clock that has been set back must not stop the game.
        let is_due = !(now + 1..=now + 2 * PAUSE_MS).contains(&throws_at);
        let Some(Answer::Throw(throw)) = world.solver.answer().filter(|_| is_due) else { return };
        if self.game.guess(Seat::Second, throw.guess).is_ok() {
            let score = self.game.card().rows.last().map(|row| row.score);
            self.candidates =
                throw.leaves.iter().find(|(one, _)| Some(*one) == score).map(|&(_, count)| count);
            (self.opponent, self.throws_at) = (Some(self.opponent(world)), None);
        }
    }

    pub fn dress(&self, scene: &BoardScene, view: &mut BoardView) {
        let (t, card) = (scene.t, &scene.table.card);
        let side = &mut view.status.sides[Seat::Second];
        side.icon = Some(Icon::Face(self.opponent(scene.world).id()));
        let is_duel = card.format == Format::Duel;
        let count = self.candidates.filter(|&count| count <= CLOSE || is_duel);
        if let Some(count) =
            count.filter(|_| scene.table.task == Task::Guess && (is_duel || !self.is_computers_turn()))
        {
            view.caption =
                Some(t.with(if count <= CLOSE { t.opponent_is_close } else { t.opponent_has }, &count));
        }
    }
}
