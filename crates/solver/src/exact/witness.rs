use baseball_rules::{Code, Score};

use crate::class;

/// How many members are tried as the next guess.
const SAMPLE: usize = 12;

/// Whether a quick strategy that guesses only candidates finds them all within `tries`. True is a proof,
/// since the strategy is played out; false proves nothing.
pub fn can_all_be_found(candidates: &[Code], tries: u8) -> bool {
    if candidates.len() <= usize::from(tries) {
        return true;
    }
    let crowding = |&&guess: &&Code| {
        let mut sizes = [0u64; class::LIMIT];
        for &candidate in candidates {
            sizes[class::of(Score::judge(candidate, guess))] += 1;
        }
        sizes.iter().map(|size| size * size).sum::<u64>()
    };
    let sample = candidates.iter().step_by(candidates.len().div_ceil(SAMPLE));
    tries > 1
        && sample.min_by_key(crowding).is_some_and(|&guess| {
            class::cells(candidates, guess).iter().all(|cell| can_all_be_found(cell, tries - 1))
        })
}
