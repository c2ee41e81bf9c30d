//! Ranks a few guesses against one another, for a review.

use baseball_rules::Code;

use crate::explain::spread;
use crate::protocol::{Comparison, Rated, SAMPLED_CANDIDATES};
use crate::{Effort, Solver, class};

/// So many guesses are added to those that were asked about.
const RIVALS: usize = 3;
/// The rivals are the best of at most this many guesses, against a sample of the candidates.
const MOST_TRIED: usize = 5040;
const SAMPLE: usize = 150;

impl Solver {
    /// The `asked` guesses and a few of the most promising, best first.
    pub fn compare(&mut self, candidates: &[Code], asked: &[Code]) -> Comparison {
        let mut guesses = asked.to_vec();
        guesses.extend(self.promising(candidates, asked));
        guesses.sort_unstable();
        guesses.dedup();

        let mut effort = self.affordable(candidates, Effort::QUICK);
        let proven = guesses
            .iter()
            .map(|&guess| Some(self.prospects(candidates, guess, None, &mut effort).ok()?.total.into()));
        let proven: Option<Vec<f64>> = proven.collect();
        let is_exact = proven.is_some();
        let totals = proven.unwrap_or_else(|| {
            guesses.iter().map(|&guess| self.estimated_total(candidates, guess)).collect()
        });
        let rate = |(guess, total): (Code, f64)| Rated {
            guess,
            mean: (100.0 * total / candidates.len() as f64).round() as i32,
            can_win: candidates.contains(&guess),
        };
        let mut ranked: Vec<Rated> = guesses.into_iter().zip(totals).map(rate).collect();
        ranked.sort_by_key(|rated| {
            (rated.mean, asked.iter().position(|&one| one == rated.guess).unwrap_or(asked.len()))
        });
        Comparison {
            candidates: candidates.len() as u32,
            sample: spread(candidates, SAMPLED_CANDIDATES),
            ranked,
            is_exact,
        }
    }

    /// No two split the candidates into groups of the same sizes, since those would teach the same thing.
    fn promising(&self, candidates: &[Code], asked: &[Code]) -> Vec<Code> {
        let sample = spread(candidates, SAMPLE);
        let tried = sample.iter().copied().chain(spread(&self.space.guesses, MOST_TRIED));
        let mut rated: Vec<(f64, Code)> =
            tried.map(|guess| (self.estimated_total(&sample, guess), guess)).collect();
        rated.sort_by(|one, other| one.0.total_cmp(&other.0));
        let shape = |guess: Code| {
            let mut sizes: Vec<usize> = class::cells(&sample, guess).iter().map(Vec::len).collect();
            sizes.sort_unstable();
            sizes
        };
        let mut seen: Vec<Vec<usize>> = asked.iter().map(|&guess| shape(guess)).collect();
        let is_new = |&guess: &Code| {
            let shape = shape(guess);
            let is_new = !seen.contains(&shape);
            seen.extend(is_new.then_some(shape));
            is_new
        };
        rated.into_iter().map(|(_, guess)| guess).filter(is_new).take(RIVALS).collect()
    }
}
