//! Setting up boards: on arrival, for the next game, and from the middle of an old one.

use baseball_room::protocol::Action;
use baseball_rules::{Clue, Code, Game, Rules, Scorecard, Seat, daily};

use super::{Effect, Model, Notice};
use crate::{
    route::{Mode, Route},
    store::{Board, Play},
};

impl Model {
    /// Deals a game if the route has none. A daily or a challenge with a record shows that record instead.
    pub(super) fn ensure_board(&mut self) -> Result<(), Notice> {
        let is_settled = |id: String| self.store.record(&id).is_some();
        match self.board() {
            Some(board) if board.recorded || !self.route.fixed_game_id().is_some_and(is_settled) => Ok(()),
            _ => {
                self.deal(Seat::First).map(|board| board.into_iter().for_each(|board| self.save_board(board)))
            }
        }
    }

    pub(super) fn new_game(&mut self) -> Result<(), Notice> {
        if self.route.is_online() {
            self.act(Action::Rematch);
            return Ok(());
        }
        let Some(old) = self.board().cloned() else { return Ok(()) };
        let card = old.game().map(Game::card);
        // Another tab may have dealt already, and its game must not be thrown away.
        if card.is_some_and(|card| !card.is_over()) {
            return Ok(());
        }
        let starter = card.map_or(Seat::First, |card| card.starter.other());
        if let Some(mut board) = self.deal(starter)? {
            board.series = old.series.with(card.and_then(Scorecard::outcome));
            if let Play::Paper(_) = old.play {
                board.play = Play::Paper(Vec::new());
            }
            self.screen = Default::default();
            self.save_board(board);
        }
        Ok(())
    }

    pub(super) fn reset_series(&mut self) {
        if let Some(board) = self.board().cloned() {
            self.save_board(Board { series: Default::default(), ..board });
        }
    }

    pub(super) fn retry_from(&mut self, clue: usize) -> Result<(), Notice> {
        let Some((record, seat)) = self.reviewed() else { return Ok(()) };
        let Some(secret) = record.secrets[seat] else { return Ok(()) };
        let (places, clues): (Vec<usize>, Vec<Clue>) = record.card.placed_clues(seat).take(clue).unzip();
        // An opponent's rows stay on the board, without using up this player's tries.
        let theirs = places.iter().filter(|&&place| record.card.rows[place].seat != seat).count();
        let rules = record.card.rules;
        let rules = rules.with_tries(rules.tries().map(|tries| tries.saturating_add(theirs as u8)));
        let board = Board::new(Route::Retry, self.new_id()?, Play::Game(replay(rules, secret, &clues)));
        self.save_board(board);
        self.effects.push(Effect::Navigate(Route::Retry));
        Ok(())
    }

    fn deal(&mut self, starter: Seat) -> Result<Option<Board>, Notice> {
        let play = match self.route.clone() {
            Route::Daily(rules, Some(date)) => {
                return Ok(daily::secret(rules, date).and_then(|secret| self.fixed_board(rules, secret)));
            }
            Route::Challenge(challenge) if challenge.reply.is_none() => {
                return Ok(self.fixed_board(challenge.rules, challenge.secret));
            }
            Route::Play(Mode::Solo, rules) => Play::Game(Game::solo(rules, self.draw(rules)?)),
            Route::Play(Mode::Race | Mode::RivalRace, rules) => {
                Play::Game(Game::race(rules, self.draw(rules)?, starter))
            }
            Route::Play(Mode::Duel, rules) => Play::Game(Game::duel(rules, starter)),
            Route::Play(Mode::RivalDuel, rules) => {
                let mut game = Game::duel(rules, starter);
                game.choose(Seat::Second, self.draw(rules)?)?;
                Play::Game(game)
            }
            Route::Play(Mode::Referee, _) => Play::Referee(Vec::new()),
            Route::Play(Mode::Compose, _) => Play::Compose(None),
            _ => return Ok(None),
        };
        Ok(Some(Board::new(self.route.clone(), self.new_id()?, play)))
    }

    fn fixed_board(&self, rules: Rules, secret: Code) -> Option<Board> {
        let mut board = Board::new(
            self.route.clone(),
            self.route.fixed_game_id()?,
            Play::Game(Game::solo(rules, secret)),
        );
        if let Some(record) = self.store.record(&board.id) {
            let mut game = replay(rules, secret, &record.card.clues(Seat::First));
            game.resign(Seat::First);
            (board.play, board.assisted, board.recorded) = (Play::Game(game), record.assisted, true);
        }
        Some(board)
    }

    pub(super) fn draw(&mut self, rules: Rules) -> Result<Code, Notice> {
        rules.draw(&mut self.dice).ok_or(Notice::NoRandomness)
    }
}

fn replay(rules: Rules, secret: Code, clues: &[Clue]) -> Game {
    let mut game = Game::solo(rules, secret);
    for clue in clues {
        // Two players with hidden rows can have made the same guess. It is kept once.
        let _ = game.guess(Seat::First, clue.guess);
    }
    game
}
