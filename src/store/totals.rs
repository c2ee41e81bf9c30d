//! Games added up.

use baseball_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{Kind, Record, Verdict, entry::is_id};

/// Wins that took more guesses than any limit allows share the last bar of the chart.
const BARS: usize = *Rules::TRIES.end() as usize + 1;

/// Assisted games count as played and won, and in nothing from `streak` on.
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

impl Tally {
    pub fn count(&mut self, record: &Record) {
        let verdict = record.verdict();
        let mut game = Self {
            played: 1,
            won: u32::from(verdict == Verdict::Won),
            drawn: u32::from(verdict == Verdict::Draw),
            assisted: u32::from(record.assisted),
            ..Self::default()
        };
        if !record.assisted {
            self.streak = if verdict == Verdict::Won { self.streak.saturating_add(1) } else { 0 };
            game.best_streak = self.streak;
            // A win by the other's giving up says nothing of speed.
            if verdict == Verdict::Won && record.card.solved(record.seat) {
                (game.best_millis, game.guesses) = (Some(record.millis), record.guesses() as u32);
                game.wins_by_guesses = vec![0; record.guesses().min(BARS) - 1];
                game.wins_by_guesses.push(1);
            }
        }
        self.add(&game);
    }

    /// Adds everything but the current streak, which belongs to one device.
    pub fn add(&mut self, other: &Self) {
        let bars = self.wins_by_guesses.len().max(other.wins_by_guesses.len());
        self.wins_by_guesses.resize(bars, 0);
        let sums = [&mut self.played, &mut self.won, &mut self.drawn, &mut self.assisted, &mut self.guesses];
        let parts = [other.played, other.won, other.drawn, other.assisted, other.guesses];
        for (sum, part) in
            sums.into_iter().chain(&mut self.wins_by_guesses).zip(parts.iter().chain(&other.wins_by_guesses))
        {
            *sum = sum.saturating_add(*part);
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_millis = self.best_millis.into_iter().chain(other.best_millis).min();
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

/// The old games of one kind, under one rule set, on one device.
#[derive(Clone, Serialize, Deserialize)]
pub struct Totals {
    pub device: String,
    pub kind: Kind,
    pub rules: Rules,
    /// The order and id of the last game counted. Records up to it are already in the tally.
    pub through: (u32, String),
    pub tally: Tally,
}

impl Totals {
    /// The count is part of the key, so a tab that is behind cannot overwrite a larger one.
    pub fn key(&self) -> String {
        format!("totals:{}:{}:{}:{}", self.device, self.kind.id(), self.rules, self.tally.played)
    }

    pub fn is_sound(&self) -> bool {
        let tally = &self.tally;
        is_id(&self.device)
            && self.kind.folds()
            && u64::from(tally.won) + u64::from(tally.drawn) <= tally.played.into()
            && tally.assisted <= tally.played
            && tally.streak <= tally.best_streak
            && tally.best_streak <= tally.won
            && tally.counted_wins() <= tally.won.into()
            && tally.wins_by_guesses.len() <= BARS
    }
}
