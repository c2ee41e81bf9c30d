//! How each of the opponents throws. They see clues and nothing else.

use baseball_rules::{Clue, Code, Score, SplitMix};

use crate::explain::{SAMPLED_CHOICES, spread};
use crate::protocol::{Matchup, Opponent, SAMPLED_CANDIDATES, Throw};
use crate::{Effort, Solver, class};

/// How many rows [`Opponent::Easy`] remembers.
const EASY_MEMORY: usize = 3;

impl Solver {
    /// `None` if no secret fits the clues. The same `seed` gives the same throw.
    pub fn throw(
        &mut self,
        clues: &[Clue],
        opponent: Opponent,
        matchup: &Matchup,
        seed: u64,
    ) -> Option<Throw> {
        let candidates = Some(self.candidates(clues)).filter(|candidates| !candidates.is_empty())?;
        let is_last_chance =
            matchup.theirs.iter().flatten().any(|clue| clue.score.wins(self.rules().length()));
        let guess = match opponent {
            Opponent::Goldfish => self.recalling(clues, 1, seed)?,
            Opponent::Easy => self.recalling(clues, EASY_MEMORY, seed)?,
            Opponent::Professor => self.pitch(clues, &candidates, matchup.tries_left, seed),
            _ if is_last_chance => self.recalling(clues, clues.len(), seed)?,
            Opponent::Plodder if matchup.tries_left == Some(1) => self.recalling(clues, clues.len(), seed)?,
            Opponent::Plodder => self.sweep(clues).or_else(|| self.recalling(clues, clues.len(), seed))?,
            Opponent::Steady => self.recalling(clues, clues.len(), seed)?,
            Opponent::Gambler => boldest(&candidates, seed),
            // All first guesses are alike, but for the digit 0.
            Opponent::Ace if clues.is_empty() && (matchup.theirs.is_some() || !self.rules().repeats()) => {
                self.pitch(clues, &candidates, matchup.tries_left, seed)
            }
            Opponent::Ace => self.plan(clues, matchup, None, Self::CONTEST_EFFORT).guess,
        };
        let leaves = |cell: Vec<Code>| (Score::judge(cell[0], guess), cell.len() as u32);
        Some(Throw { guess, leaves: class::cells(&candidates, guess).into_iter().map(leaves).collect() })
    }

    /// The coach's best guess, with the opening varied by `seed`. `candidates` are those of the clues.
    pub(crate) fn pitch(
        &mut self,
        clues: &[Clue],
        candidates: &[Code],
        tries_left: Option<u8>,
        seed: u64,
    ) -> Code {
        /// Some seconds at worst. Positions on the coach's own strategy need a thousandth of it.
        const PATIENCE: Effort = Effort(300_000_000);

        let effort = if Self::is_exact_for(self.rules()) { PATIENCE } else { Effort::QUICK };
        let best = self.advise(candidates, tries_left, effort).guess;
        if !clues.is_empty() {
            return best;
        }
        // Before the first clue all digits but 0 are alike, so the opening can vary at no cost.
        let renamed = SplitMix(seed).permutation((*self.rules().digits().range().end()).into());
        let rename =
            |digit: u8| digit.checked_sub(1).map_or(0, |index| renamed[usize::from(index)] as u8 + 1);
        Code::from_fn(best.digits().len(), |slot| rename(best.digits()[slot]))
    }

    /// Any number that has not been thrown, and fits the last `rows` clues.
    fn recalling(&self, clues: &[Clue], rows: usize, seed: u64) -> Option<Code> {
        let mut candidates = self.candidates(&clues[clues.len().saturating_sub(rows)..]);
        candidates.retain(|&code| clues.iter().all(|clue| clue.guess != code));
        candidates.get(SplitMix(seed).below(candidates.len())).copied()
    }

    /// The first of 123, 456 and 789, or their like, that has not been thrown.
    fn sweep(&self, clues: &[Clue]) -> Option<Code> {
        let digits: Vec<u8> = self.rules().digits().range().collect();
        let mut sweeps = digits.chunks_exact(self.rules().length()).filter_map(Code::new);
        sweeps.find(|&guess| clues.iter().all(|clue| clue.guess != guess))
    }
}

/// The candidate with the most cells, which is the best chance of a hit now or on the next throw.
fn boldest(candidates: &[Code], seed: u64) -> Code {
    let (sample, mut choices) =
        (spread(candidates, SAMPLED_CANDIDATES / 5), spread(candidates, SAMPLED_CHOICES));
    let start = SplitMix(seed).below(choices.len());
    choices.rotate_left(start);
    choices.into_iter().max_by_key(|&guess| class::cells(&sample, guess).len()).unwrap_or(candidates[0])
}
