//! Makes puzzles. A grade and a number name the same one for ever, so any change to what this draws, or to
//! what the counts can find, breaks every shared link: see `tests/vectors/puzzles.tsv`.

use baseball_rules::{Clue, Rules, SplitMix};

use crate::protocol::{Puzzle, Skill, Technique};
use crate::reason::{Knowledge, Reasoner, drop_spare};
use crate::space::Space;

const SEED: u64 = u64::from_be_bytes(*b"puzzles!");
/// So that a puzzle and its pad fit a phone together.
const MOST_ROWS: usize = 6;

/// The hardest reasoning that a puzzle needs.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    OneRow,
    TwoRows,
    OneSupposition,
    Suppositions,
}

impl Puzzle {
    /// Puzzles of one grade. A grade out of [`Puzzle::GRADES`] counts as the nearest one.
    pub fn numbered(grade: u8, numbers: impl IntoIterator<Item = u64>) -> Vec<Self> {
        let (space, wanted) = (
            Space::new(Self::rules(grade)),
            match grade {
                ..=1 => Need::OneRow,
                2 => Need::TwoRows,
                3 => Need::OneSupposition,
                4.. => Need::Suppositions,
            },
        );
        let make = |number: u64| {
            let mut random = SplitMix(SplitMix(SEED ^ u64::from(grade)).word() ^ SplitMix(number).word());
            loop {
                let puzzle = Self::draw(&space, &mut random);
                if puzzle.clues.len() <= MOST_ROWS && need(space.rules, &puzzle.clues) == Some(wanted) {
                    return puzzle;
                }
            }
        };
        numbers.into_iter().map(make).collect()
    }

    /// One that needs `skill`, and none after it. Under rules where that is too rare to find, it is the last one drawn.
    pub fn for_practice(skill: Skill, rules: Rules, seed: u64) -> Self {
        const MOST_DRAWS: usize = 50_000;
        let (space, mut random) = (Space::new(rules), SplitMix(seed));
        let hardest = |puzzle: &Self| {
            let (reasoner, start) = (Reasoner::new(rules, &puzzle.clues)?, Knowledge::new(rules));
            // Supposing is slow, and counting tells first whether there would be any.
            let mut known = start;
            reasoner.count_all(&mut known, Technique::TwoRows);
            if known.is_solved() {
                reasoner.solve(&mut { start }).iter().map(Skill::of).max()
            } else {
                (skill == Skill::Supposing && need(rules, &puzzle.clues) == Some(Need::OneSupposition))
                    .then_some(skill)
            }
        };
        let mut puzzle = Self::draw(&space, &mut random);
        for _ in 0..MOST_DRAWS {
            if puzzle.clues.len() <= MOST_ROWS && hardest(&puzzle) == Some(skill) {
                break;
            }
            puzzle = Self::draw(&space, &mut random);
        }
        puzzle
    }

    /// Random rows until one secret is left, less every row that it can do without.
    fn draw(space: &Space, random: &mut SplitMix) -> Self {
        let secrets = space.secrets();
        let secret = secrets[random.below(secrets.len())];
        // For each secret, the rows that it does not fit, as bits.
        let mut broken = vec![0u64; secrets.len()];
        let mut rows: Vec<(usize, Clue)> = Vec::new();
        let mut fitting = secrets.len();
        while fitting > 1 {
            let clue = Clue::judged(secret, secrets[random.below(secrets.len())]);
            let agreement: Vec<bool> = space.agreement(clue).collect();
            let left = broken.iter().zip(&agreement).filter(|&(&rows, &agrees)| rows == 0 && agrees).count();
            if clue.guess != secret && left < fitting && rows.len() < u64::BITS as usize {
                broken
                    .iter_mut()
                    .zip(agreement)
                    .for_each(|(set, agrees)| *set |= u64::from(!agrees) << rows.len());
                rows.push((rows.len(), clue));
                fitting = left;
            }
        }
        drop_spare(&mut rows, |rows| {
            let kept = rows.iter().fold(0, |kept, (place, _)| kept | 1 << place);
            broken.iter().filter(|&&set| set & kept == 0).count() == 1
        });
        Self { clues: rows.into_iter().map(|(_, clue)| clue).collect(), secret }
    }
}

/// `None` if the techniques do not solve it.
fn need(rules: Rules, clues: &[Clue]) -> Option<Need> {
    let (reasoner, mut known) = (Reasoner::new(rules, clues)?, Knowledge::new(rules));
    for (technique, need) in [(Technique::OneRow, Need::OneRow), (Technique::TwoRows, Need::TwoRows)] {
        if reasoner.count_all(&mut known, technique) && known.is_solved() {
            return Some(need);
        }
    }
    let reasoner = &reasoner;
    let after_one = |known: Knowledge| {
        let refuted = known.suppositions().filter(move |&fact| reasoner.given(known, fact).is_none());
        refuted.filter_map(move |fact| reasoner.given(known, fact.opposite()))
    };
    if after_one(known).any(|after| after.is_solved()) {
        return Some(Need::OneSupposition);
    }
    while !known.is_solved() {
        known = after_one(known).next()?;
    }
    Some(Need::Suppositions)
}
