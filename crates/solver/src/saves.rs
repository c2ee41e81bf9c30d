//! Makes saves, and finds them in games. A grade and a number name the same one for ever, so any change to what this
//! draws breaks every shared link: see `tests/vectors/numbered-saves.tsv`.

use std::ops::RangeInclusive;

use baseball_rules::save::{Closer, Save};
use baseball_rules::{Clue, Code, SplitMix};

use crate::protocol::save_rules;
use crate::space::Space;

const SEED: u64 = u64::from_be_bytes(*b"closers!");
/// So that a save, its numbers and its pad fit a phone together.
const MOST_ROWS: usize = 4;

struct Grade {
    pitches: u8,
    candidates: RangeInclusive<usize>,
    /// At most so many of a thousand legal pitches are sure.
    sure_per_mille: usize,
}

/// In no grade is a candidate sure, so throwing them in turn never wins.
const GRADES: [Grade; 5] = [
    Grade { pitches: 2, candidates: 3..=3, sure_per_mille: 1000 },
    Grade { pitches: 2, candidates: 4..=5, sure_per_mille: 1000 },
    Grade { pitches: 2, candidates: 4..=5, sure_per_mille: 100 },
    Grade { pitches: 3, candidates: 10..=18, sure_per_mille: 1000 },
    Grade { pitches: 2, candidates: 6..=9, sure_per_mille: 9 },
];

/// Saves of one grade. A grade that is not 1 to 5 counts as the nearest one.
pub fn numbered(grade: u8, numbers: impl IntoIterator<Item = u64>) -> Vec<Save> {
    let grade = grade.clamp(1, 5);
    let (space, closer) = (Space::new(save_rules(grade)), Closer::new(save_rules(grade)));
    let wanted = &GRADES[usize::from(grade - 1)];
    let make = |number: u64| {
        let mut random = SplitMix(SplitMix(SEED ^ u64::from(grade)).word() ^ SplitMix(number).word());
        loop {
            let (clues, candidates) = play_until(&space, *wanted.candidates.end(), &mut random);
            if clues.len() <= MOST_ROWS && wanted.is_met(&space, &closer, &candidates) {
                return Save { clues, pitches: wanted.pitches };
            }
        }
    };
    numbers.into_iter().map(make).collect()
}

impl Grade {
    fn is_met(&self, space: &Space, closer: &Closer, candidates: &[Code]) -> bool {
        if !self.candidates.contains(&candidates.len()) {
            return false;
        }
        let mut sure = closer.sure_pitches(candidates, self.pitches);
        let most = space.guesses.len() * self.sure_per_mille / 1000;
        sure.next().is_some_and(|first| !candidates.contains(&first))
            && (most == space.guesses.len() || sure.nth(most - 1).is_none())
    }
}

/// A game of guesses that fit, up to where at most `most` numbers do.
fn play_until(space: &Space, most: usize, random: &mut SplitMix) -> (Vec<Clue>, Vec<Code>) {
    let mut candidates = space.secrets().to_vec();
    let (secret, mut clues) = (candidates[random.below(candidates.len())], Vec::new());
    while candidates.len() > most {
        let clue = Clue::judged(secret, candidates[random.below(candidates.len())]);
        candidates.retain(|&code| clue.allows(code));
        clues.push(clue);
    }
    (clues, candidates)
}

/// Whether two pitches could have made the win certain, and this one neither did nor got away with it.
pub(crate) fn was_blown(space: &Space, candidates: &[Code], thrown: Clue) -> bool {
    const MOST_PITCHES_TO_TRY: usize = 5040;
    let left = candidates.iter().filter(|&&code| thrown.allows(code)).count();
    (3..=9).contains(&candidates.len())
        && left > 1
        && space.guesses.len() <= MOST_PITCHES_TO_TRY
        && Closer::new(space.rules).sure_pitches(candidates, 2).next().is_some()
}
