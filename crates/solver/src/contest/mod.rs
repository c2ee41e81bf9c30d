//! Plays to win a race or a duel: the most wins less losses, against an opponent who does the same.
//!
//! In a race, sets up to some size are searched to the end, and larger ones are estimated from their size. That size is
//! raised for as long as the effort lasts. A duel is searched to its end, first with a few likely guesses and then with all. `docs/solver.md` has the reasons.

mod hunt;
mod odds;
mod search;
pub mod showdown;

use baseball_rules::{Clue, Code};
pub use odds::Odds;

use self::hunt::Hunt;
use self::search::{Scope, Search};
use crate::explain::{race_guess, spread};
use crate::protocol::{Chance, Matchup};
use crate::{Effort, Solver};

/// A larger set gets no search at all.
const LARGEST_SET: usize = 504;
/// Under larger rules, guesses are chosen among this many besides the candidates.
const MOST_GUESSES: usize = 5040;
/// The sizes up to which a race's sets are searched, in turn.
const SIZES: [usize; 9] = [2, 3, 5, 8, 12, 20, 32, 64, LARGEST_SET];
/// Until all else is known, the search ends after this many tries each. With no limit, it ends after the second.
const NEAR_TRIES: u8 = 4;
const FAR_TRIES: u8 = 12;
/// In a duel with more pairs of candidates than these, a narrow search and a full one would only spend the effort.
const NARROW_PAIRS: usize = 4_000;
const EXACT_PAIRS: usize = 150;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub guess: Code,
    pub odds: Odds,
    /// After the guess that was played instead, if one was.
    pub played: Odds,
    pub is_exact: bool,
}

impl Plan {
    pub fn chance(&self, odds: Odds) -> Chance {
        let win = (100.0 * odds.win).round() as u8;
        Chance {
            win,
            draw: ((100.0 * (1.0 - odds.loss)).round() as u8).saturating_sub(win),
            is_exact: self.is_exact,
        }
    }
}

impl Solver {
    /// Keeps an answer to about 300 ms in a browser.
    pub const CONTEST_EFFORT: Effort = Effort(24_000_000);

    /// The guess that is most likely to win. The clues must not contradict each other.
    pub fn plan(
        &mut self,
        clues: &[Clue],
        matchup: &Matchup,
        played: Option<Code>,
        mut effort: Effort,
    ) -> Plan {
        let (mine, length) = (self.candidates(clues), self.rules().length());
        let theirs = matchup.theirs.as_ref().map(|clues| (clues, self.candidates(clues)));
        let throws = |tries: u8| (2 * tries).saturating_sub(u8::from(!matchup.is_starter)).max(1);
        let (tries, is_race) = (matchup.tries_left.unwrap_or(FAR_TRIES).min(100), theirs.is_none());

        if let Some((clues, theirs)) = &theirs
            && (theirs.is_empty() || clues.last().is_some_and(|clue| clue.score.wins(length)))
        {
            return last_chance(&mine, played);
        }
        let booked = showdown::look_up(self.rules(), clues, matchup);
        let usual = match &booked {
            Some((guess, _)) => *guess,
            None if is_race => race_guess(&mine),
            None => self.advise(&mine, matchup.tries_left, Effort::QUICK).guess,
        };
        let their_count = theirs.as_ref().map(|(_, theirs)| theirs.len());
        let rough = Odds::estimate(length, mine.len(), their_count, throws(tries));
        let mut plan = Plan { guess: usual, odds: rough, played: rough, is_exact: false };
        if mine.len() > LARGEST_SET {
            return plan;
        }

        let is_whole = self.space.guesses.len() <= MOST_GUESSES;
        let hunt = |candidates: &[Code], clues: &[Clue], first: &[Code]| {
            let mut guesses = [first, candidates, &spread(&self.space.guesses, MOST_GUESSES)].concat();
            guesses.retain(|&guess| clues.iter().all(|clue| clue.guess != guess));
            Hunt::new(candidates, guesses)
        };
        let first: Vec<Code> = [usual].into_iter().chain(played).collect();
        let other = theirs.map(|(clues, theirs)| {
            if theirs.len() > LARGEST_SET {
                Hunt::unsearched(theirs.len())
            } else {
                hunt(&theirs, clues, &[])
            }
        });
        let mut search = Search::new(length, hunt(&mine, clues, &first), other);

        let largest = mine.len().max(their_count.unwrap_or(0));
        let scope = |largest, tries, is_narrow| Scope { largest, throws: throws(tries), is_narrow };
        let mut rounds = vec![scope(0, tries, false)];
        if is_race {
            let sizes = SIZES.into_iter().take(1 + SIZES.iter().filter(|&&size| size < largest).count());
            rounds.extend(sizes.map(|size| scope(size, tries.min(NEAR_TRIES), false)));
            rounds.push(scope(largest, tries, false));
        } else if largest <= LARGEST_SET {
            let pairs = mine.len() * their_count.unwrap_or(1);
            let in_reach =
                [(NARROW_PAIRS, true), (EXACT_PAIRS, false)].into_iter().filter(|&(most, _)| pairs <= most);
            rounds.extend(in_reach.map(|(_, is_narrow)| scope(largest, tries, is_narrow)));
        }
        for round in rounds {
            // The first round has no search in it, and must give an answer.
            let allowed = if round.largest == 0 { &mut { Effort::UNLIMITED } } else { &mut effort };
            let count = if round.is_narrow { first.len() } else { usize::MAX };
            let Ok(rated) = search.rate_guesses(count, round, allowed) else { break };
            let is_complete = round.largest >= largest && round.throws == throws(tries);
            let odds_of = |guess: Code| {
                rated.iter().find(|(one, _)| search.are_alike(*one, guess)).map(|&(_, odds)| odds)
            };
            let best =
                rated.iter().copied().reduce(|best, other| if other.1.beats(best.1) { other } else { best });
            // A duel's estimates are too rough to improve on the best solo guess.
            let keeps_usual = |best: Odds| {
                odds_of(usual).filter(|odds| !is_race && (!is_complete || odds.is_level_with(best)))
            };
            if let Some((guess, odds)) =
                best.map(|best| keeps_usual(best.1).map_or(best, |odds| (usual, odds)))
            {
                let is_exact =
                    is_complete && !round.is_narrow && is_whole && (matchup.tries_left.is_some() || !is_race);
                plan = Plan { guess, odds, played: played.and_then(odds_of).unwrap_or(odds), is_exact };
            }
        }
        match booked {
            Some((guess, odds)) if played.is_none() => Plan { guess, odds, played: odds, is_exact: true },
            _ => plan,
        }
    }
}

/// The other player has solved theirs, and only a hit can draw.
fn last_chance(candidates: &[Code], played: Option<Code>) -> Plan {
    let odds = |can_hit: bool| Odds { win: 0.0, loss: 1.0 - f64::from(can_hit) / candidates.len() as f64 };
    let played = odds(played.is_none_or(|guess| candidates.contains(&guess)));
    Plan { guess: candidates[0], odds: odds(true), played, is_exact: true }
}
