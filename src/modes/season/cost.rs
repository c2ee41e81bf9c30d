//! What a pitch was worth, from the rows alone.

use baseball_rules::{Clue, Code, Rules, Score};

use crate::i18n::Texts;

/// Whether every number that fits would give it the same score, and no win.
pub fn is_wasted(rules: Rules, known: &[Clue], pitch: Code) -> bool {
    let mut scores = rules.fitting(known).map(|secret| Score::judge(secret, pitch));
    scores.next().is_some_and(|first| !first.wins(rules.length()) && scores.all(|score| score == first))
}

/// The place of the pitch that cost a lost game the most, and what was known by then. `first` is the player's first.
pub fn of_loss(
    t: &Texts,
    rules: Rules,
    clues: &[Clue],
    first: usize,
    wasted: &[usize],
) -> Option<(usize, String)> {
    let mut left: Vec<Code> = rules.secrets().collect();
    let narrow = |clue: &Clue| {
        let before = left.len();
        left.retain(|&secret| clue.allows(secret));
        (before, left.len())
    };
    let counts: Vec<(usize, usize)> = clues.iter().map(narrow).collect();
    let share_left = |&place: &usize| 1000 * counts[place].1 / counts[place].0.max(1);
    let place = wasted
        .iter()
        .copied()
        .find(|&place| place < clues.len())
        .or_else(|| (first..clues.len()).max_by_key(share_left))?;
    let (before, after) = counts[place];
    let words = if before == after {
        t.season_cost_nothing_new(place + 1)
    } else {
        t.season_cost_too_little(place + 1, before, after)
    };
    Some((place, words))
}
