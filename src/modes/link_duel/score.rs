//! The running score against a friend. Two duels with them can be under way at once, so no one link has it.

use baseball_rules::{Outcome, Seat, Series};

use super::Side;
use crate::store::{FinishedDuel, Store};

impl Side {
    /// `None` until it is over.
    pub fn finished(&self) -> Option<FinishedDuel> {
        let has_won = match self.duel.card().outcome()? {
            Outcome::Won(seat) => Some(seat == self.seat),
            Outcome::Draw => None,
        };
        let before = self.swap_seats(self.duel.series);
        Some(FinishedDuel {
            serial: self.duel.serial,
            friend: self.duel.players[self.seat.other()]?,
            before,
            has_won,
        })
    }

    /// By seat, over every other duel with this friend.
    pub fn score_before(&self, store: &Store) -> Series {
        let is_with_friend = |one: &&FinishedDuel| Some(one.friend) == self.duel.players[self.seat.other()];
        let mut duels: Vec<FinishedDuel> =
            store.me().iter().flat_map(|me| &me.duels).filter(is_with_friend).cloned().collect();
        let own = self.finished();
        duels.retain(|one| one.serial != self.duel.serial);
        duels.extend(own.clone());
        // The earliest duel on this device knows of those before it, and a later link may know of one that is missing here.
        let earliest = duels.iter().map(|one| one.before).min_by_key(games_in).unwrap_or_default();
        let counted = duels.iter().fold(earliest, |score, one| score.with(Some(outcome(one))));
        let reported = duels.iter().map(|one| one.before.with(Some(outcome(one))));
        let mut score = reported
            .chain([self.swap_seats(self.duel.series), counted])
            .max_by_key(games_in)
            .unwrap_or(counted);
        let last = match own.map(|own| own.has_won) {
            Some(Some(has_won)) => Some(&mut score.wins[usize::from(!has_won)]),
            Some(None) => Some(&mut score.draws),
            None => None,
        };
        if let Some(count) = last {
            *count = count.saturating_sub(1);
        }
        self.swap_seats(score)
    }

    /// Swaps between a score by seat and one with this player first.
    fn swap_seats(&self, series: Series) -> Series {
        Series { wins: [series.wins[self.seat], series.wins[self.seat.other()]], ..series }
    }
}

fn outcome(duel: &FinishedDuel) -> Outcome {
    duel.has_won
        .map_or(Outcome::Draw, |has_won| Outcome::Won(if has_won { Seat::First } else { Seat::Second }))
}

fn games_in(series: &Series) -> u32 {
    series.wins.into_iter().chain([series.draws]).map(u32::from).sum()
}
