//! Games added up.

use baseball_rules::Rules;
use serde::{Deserialize, Serialize};

use super::entry::{Flaw, is_id, require};
use super::{Entry, Kind, Summary, Verdict};

/// Wins that took more guesses than any limit allows share the last bar of the chart.
const BARS: usize = *Rules::TRIES.end() as usize + 1;

/// Assisted games count as played and won, and stay out of means and bests.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub assisted: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_millis: Option<u64>,
    /// Guesses over all the wins in `wins_by_guesses`.
    pub guesses: u32,
    /// Wins in one guess, in two, and so on.
    pub wins_by_guesses: Vec<u32>,
}

fn raise(count: &mut u32, by: impl Into<u32>) {
    *count = count.saturating_add(by.into());
}

impl Tally {
    /// Adds the newest game. An assisted win leaves the streak as it was, and anything but a win ends it.
    pub fn count(&mut self, game: &Summary) {
        raise(&mut self.played, true);
        raise(&mut self.won, game.verdict == Verdict::Won);
        raise(&mut self.drawn, game.verdict == Verdict::Draw);
        raise(&mut self.assisted, game.assisted);
        match game.verdict {
            Verdict::Won => raise(&mut self.streak, !game.assisted),
            Verdict::Lost | Verdict::Draw => self.streak = 0,
        }
        self.best_streak = self.best_streak.max(self.streak);
        if game.is_clean_win() {
            raise(&mut self.guesses, game.guesses);
            raise(self.bar((game.guesses as usize).clamp(1, BARS) - 1), true);
            self.best_millis = self.best_millis.into_iter().chain(game.best_millis).min();
        }
    }

    /// Adds everything but the current streak.
    pub fn add(&mut self, other: &Self) {
        raise(&mut self.played, other.played);
        raise(&mut self.won, other.won);
        raise(&mut self.drawn, other.drawn);
        raise(&mut self.assisted, other.assisted);
        raise(&mut self.guesses, other.guesses);
        for (place, &wins) in other.wins_by_guesses.iter().enumerate() {
            raise(self.bar(place), wins);
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_millis = self.best_millis.into_iter().chain(other.best_millis).min();
    }

    fn bar(&mut self, place: usize) -> &mut u32 {
        self.wins_by_guesses.resize(self.wins_by_guesses.len().max(place + 1), 0);
        &mut self.wins_by_guesses[place]
    }

    pub fn lost(&self) -> u32 {
        self.played.saturating_sub(self.won).saturating_sub(self.drawn)
    }

    /// In hundredths.
    pub fn mean_guesses(&self) -> Option<u64> {
        let wins = self.counted_wins();
        (100 * u64::from(self.guesses) + wins / 2).checked_div(wins)
    }

    fn counted_wins(&self) -> u64 {
        self.wins_by_guesses.iter().map(|&wins| u64::from(wins)).sum()
    }
}

/// Old games that version 1 added up, and kept nothing else of: one kind and rule set, on one device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub device: String,
    pub kind: Kind,
    pub rules: Rules,
    /// The order and id of the last game counted. The device's games up to it are already in the tally.
    pub through: (u32, String),
    pub tally: Tally,
}

impl Totals {
    /// A game a minute for nineteen years.
    const MOST_GAMES: u32 = 10_000_000;

    pub fn covers(&self, game: &Summary) -> bool {
        let (order, id) = &self.through;
        let is_earlier =
            game.order < *order || game.order == *order && game.id().is_none_or(|own| own <= id.as_str());
        game.batch.device.as_ref() == Some(&self.device) && is_earlier
    }
}

impl Entry for Totals {
    const KIND: &str = "totals";

    fn key(&self) -> String {
        format!("totals:{}:{}:{}:{}", self.device, self.kind, self.rules, self.tally.played)
    }

    fn check(&self) -> Result<(), Flaw> {
        let tally = &self.tally;
        require("device", is_id(&self.device))?;
        self.kind.check()?;
        require("through", self.through.0 <= Self::MOST_GAMES && is_id(&self.through.1))?;
        let adds_up = tally.played <= Self::MOST_GAMES
            && u64::from(tally.won) + u64::from(tally.drawn) <= tally.played.into()
            && tally.assisted <= tally.played
            && tally.streak <= tally.best_streak
            && tally.best_streak <= tally.won
            && tally.counted_wins() <= tally.won.into()
            && tally.wins_by_guesses.len() <= BARS;
        require("tally", adds_up)
    }
}
