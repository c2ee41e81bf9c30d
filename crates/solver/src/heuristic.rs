//! A good guess, quickly, where a proof is out of reach.
//!
//! A guess is rated by the sizes of its cells. Many guesses are rated against a sample of the candidates,
//! the best few against more of them, and the winner is improved by small changes.

use baseball_rules::{Code, Rules, SplitMix};

use crate::class;
use crate::columns::Columns;
use crate::exact::capacity;
use crate::kernel::{self, Lane, WIDTH};
use crate::space::Space;

/// How many scores the first round may compute.
const SCREENING_SCORES: usize = 16_000_000;
/// The fixed cost of rating a guess, in scores.
const RATING_OVERHEAD: usize = 100;
const SCREENING_SAMPLE: usize = 1_500;
const FINAL_SAMPLE: usize = 40_000;
const FINALISTS: usize = 100;

/// The total that good play typically needs for `size` candidates. Beyond the smallest sets, each guess
/// divides the candidates by a steady factor, so the mean grows with the logarithm.
pub fn typical_total(rules: Rules, size: usize) -> f64 {
    let guesses_per_nat = if rules.repeats() { 0.46 } else { 0.425 };
    match size {
        0 => 0.0,
        1 => 1.0,
        2 => 3.0,
        _ => size as f64 * (1.27 + guesses_per_nat * (size as f64).ln()),
    }
}

pub fn good_guess(space: &Space, candidates: &[Code], tries_left: Option<u8>) -> Code {
    let mut random = SplitMix(candidates.len() as u64);
    let sample = some_of(candidates, SCREENING_SAMPLE, &mut random);
    let affordable = SCREENING_SCORES / (sample.len() + RATING_OVERHEAD);
    // Candidates go first, so that they win ties.
    let mut pool = some_of(candidates, affordable / 2, &mut random);
    pool.extend(some_of(&space.guesses, affordable - pool.len(), &mut random));

    let mut rater = Rater::new(space.rules, &sample, tries_left);
    let mut rated: Vec<_> =
        pool.into_iter().enumerate().map(|(place, guess)| (rater.rate(guess), place, guess)).collect();
    let finalists = FINALISTS.min(rated.len() - 1);
    rated.select_nth_unstable(finalists);

    let mut rater = Rater::new(space.rules, &some_of(candidates, FINAL_SAMPLE, &mut random), tries_left);
    let finals = rated[..=finalists].iter().map(|&(_, place, guess)| (rater.rate(guess), place, guess));
    let (mut rating, _, mut best) = finals.min().expect("there is always a finalist");
    loop {
        match neighbours(space.rules, best).map(|guess| (rater.rate(guess), guess)).min() {
            Some(better) if better.0 < rating => (rating, best) = better,
            _ => return best,
        }
    }
}

/// All of `codes` if they are few enough, or else one from each of `count` equal stretches.
fn some_of(codes: &[Code], count: usize, random: &mut SplitMix) -> Vec<Code> {
    if codes.len() <= count {
        return codes.to_vec();
    }
    let start = |stretch: usize| (stretch as u64 * codes.len() as u64 / count as u64) as usize;
    (0..count)
        .map(|stretch| codes[start(stretch) + random.below(start(stretch + 1) - start(stretch))])
        .collect()
}

/// The legal guesses that differ from `guess` by one digit or one swap.
fn neighbours(rules: Rules, guess: Code) -> impl Iterator<Item = Code> {
    let length = rules.length();
    let digit = move |slot: usize| guess.digits()[slot];
    let changed = (0..length).flat_map(move |at| {
        rules
            .digits()
            .range()
            .map(move |new| Code::from_fn(length, |slot| if slot == at { new } else { digit(slot) }))
    });
    let swapped = (0..length).flat_map(move |a| {
        (0..a).map(move |b| {
            Code::from_fn(length, |slot| digit(if slot == a || slot == b { a + b - slot } else { slot }))
        })
    });
    changed.chain(swapped).filter(move |code| rules.check_guess(code.digits()).is_ok())
}

struct Rater {
    columns: Columns,
    classes: Vec<Lane>,
    /// [`typical_total`] for each size, in thousandths.
    totals: Vec<u64>,
    /// How large a cell can be and still, most likely, be finished in time.
    capacity: u32,
    win: usize,
}

impl Rater {
    fn new(rules: Rules, candidates: &[Code], tries_left: Option<u8>) -> Self {
        let columns = Columns::new(candidates);
        Self {
            classes: vec![[0; WIDTH]; columns.lanes()],
            columns,
            totals: (0..=candidates.len()).map(|size| (typical_total(rules, size) * 1000.0) as u64).collect(),
            capacity: tries_left
                .map_or(u32::MAX, |tries| capacity(tries.saturating_sub(1), 2 * rules.length() as u32)),
            win: class::win(rules.length()),
        }
    }

    /// Likely misses, then the likely total. Less is better.
    fn rate(&mut self, guess: Code) -> (u32, u64) {
        kernel::classify(self.columns.blocks(), guess, &mut self.classes);
        let sizes = class::sizes(&self.classes.as_flattened()[..self.totals.len() - 1]);
        sizes[..self.win].iter().fold((0, 0), |(misses, total), &size| {
            (misses + size.saturating_sub(self.capacity), total + self.totals[size as usize])
        })
    }
}
