//! How far up the league the player is.

use baseball_rules::{Outcome, Preset, Rules, Seat, Series};
use baseball_solver::protocol::{Dodge, Opponent};

use super::kind;
use crate::{
    reducer::Route,
    routes,
    store::{Store, Verdict},
};

pub const LEAGUE_RULES: Rules = Preset::Rookie.rules();
/// The id in records of the batter who dodges.
pub const DODGER: &str = "dodger";
/// The wins that take a series.
pub const SERIES_WINS: u16 = 2;

/// The stored name of the steps that have been earned.
pub(super) const STEPS: &str = "league";

pub struct Ladder {
    /// The opponents beaten, the dodging batter last.
    pub steps: usize,
    /// Against the next opponent.
    pub series: Series,
}

impl Ladder {
    pub fn of(store: &Store) -> Self {
        let reached = store.earned(STEPS).unwrap_or(0).clamp(0, Opponent::ALL.len() as i64 + 1);
        let mut ladder = Self { steps: reached as usize, series: Series::default() };
        for game in &store.ledger(kind::COMPUTER, LEAGUE_RULES).games {
            let terms = &game.batch.terms;
            if terms.league && ladder.next().is_some_and(|next| terms.opponent.as_deref() == Some(next.id()))
            {
                ladder.count(game.verdict);
            }
        }
        if ladder.steps == Opponent::ALL.len() && has_matched_the_dodger(store, LEAGUE_RULES) {
            ladder.steps += 1;
        }
        ladder
    }

    fn count(&mut self, verdict: Verdict) {
        self.series = self.series.with(Some(match verdict {
            Verdict::Won => Outcome::Won(Seat::First),
            Verdict::Lost => Outcome::Won(Seat::Second),
            Verdict::Draw => Outcome::Draw,
        }));
        if self.series.wins[Seat::First] == SERIES_WINS {
            self.steps += 1;
        }
        if self.series.wins.contains(&SERIES_WINS) {
            self.series = Series::default();
        }
    }

    pub fn next(&self) -> Option<Opponent> {
        Opponent::ALL.get(self.steps).copied()
    }

    pub fn next_game(&self) -> Route {
        self.next().map_or_else(|| routes::dodge(LEAGUE_RULES), routes::league_series)
    }
}

/// Whether the dodging batter has been beaten, with no help, in the fewest guesses possible.
pub(super) fn has_matched_the_dodger(store: &Store, rules: Rules) -> bool {
    let ledger = store.ledger(kind::DODGE, rules);
    Dodge::fewest_guesses(rules).is_some_and(|fewest| {
        ledger.games.iter().any(|game| game.is_clean_win() && game.guesses <= fewest.into())
    })
}
