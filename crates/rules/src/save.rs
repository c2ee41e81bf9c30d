//! A save: some rows, and a number of pitches within which the win can be made certain.
//!
//! The batter dodges, so only a sure pitch succeeds. A pitch is sure if, whatever its score, the numbers that are left
//! can still all be found in the pitches that remain.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use crate::{Clue, Code, Rules, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub clues: Vec<Clue>,
    pub pitches: u8,
}

impl Save {
    /// A position with more candidates, or more pitches, would take too long to judge at a tap.
    pub const MOST_CANDIDATES: usize = 30;
    pub const MOST_PITCHES: u8 = 3;

    /// All that fit its rows.
    pub fn numbers(&self, rules: Rules) -> Vec<Code> {
        rules.fitting(&self.clues).collect()
    }
}

/// The numbers that would give a guess one score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub score: Score,
    pub numbers: Vec<Code>,
}

/// How a guess splits some numbers, largest group first.
pub fn split(numbers: &[Code], guess: Code) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &number in numbers {
        let score = Score::judge(number, guess);
        match groups.iter_mut().find(|group| group.score == score) {
            Some(group) => group.numbers.push(number),
            None => groups.push(Group { score, numbers: vec![number] }),
        }
    }
    groups.sort_by_key(|group| {
        (std::cmp::Reverse(group.numbers.len()), group.score.strikes, group.score.balls)
    });
    groups
}

/// Judges saves, by trying every legal pitch.
pub struct Closer {
    rules: Rules,
    /// Listed on first need, since most pitches are judged without them.
    pitches: OnceCell<Vec<Code>>,
}

impl Closer {
    pub fn new(rules: Rules) -> Self {
        Self { rules, pitches: OnceCell::new() }
    }

    /// `left` counts this pitch too.
    pub fn is_sure(&self, numbers: &[Code], pitch: Code, left: u8) -> bool {
        match left {
            0 => false,
            1 => numbers == [pitch],
            2 => tells_all_apart(numbers, pitch),
            _ => self.escape(numbers, pitch, left).is_none(),
        }
    }

    /// Those that can win come first.
    pub fn sure_pitches<'a>(&'a self, numbers: &'a [Code], left: u8) -> impl Iterator<Item = Code> + 'a {
        let all =
            if left > 1 { &self.pitches.get_or_init(|| self.rules.guesses().collect())[..] } else { &[] };
        let others = all.iter().filter(|pitch| !numbers.contains(pitch));
        numbers.iter().chain(others).copied().filter(move |&pitch| self.is_sure(numbers, pitch, left))
    }

    /// The batter's answer: a group that cannot be finished in time if there is one, and otherwise the largest.
    /// `None` if there are no numbers.
    pub fn answer(&self, numbers: &[Code], pitch: Code, left: u8) -> Option<Group> {
        let largest = || split(numbers, pitch).into_iter().min_by_key(|group| group.numbers == [pitch]);
        self.escape(numbers, pitch, left).or_else(largest)
    }

    fn escape(&self, numbers: &[Code], pitch: Code, left: u8) -> Option<Group> {
        let can_finish =
            |group: &Group| self.sure_pitches(&group.numbers, left.saturating_sub(1)).next().is_some();
        split(numbers, pitch).into_iter().find(|group| group.numbers != [pitch] && !can_finish(group))
    }
}

fn tells_all_apart(numbers: &[Code], pitch: Code) -> bool {
    let mut seen = 0u64;
    numbers.iter().all(|&number| {
        let Score { strikes, balls } = Score::judge(number, pitch);
        let bit = 1 << (8 * strikes + balls);
        let is_new = seen & bit == 0;
        seen |= bit;
        is_new
    })
}
