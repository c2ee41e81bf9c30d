//! How each of the league's opponents throws. They see clues and nothing else.

use baseball_rules::{Clue, Code, Score, SplitMix};

use crate::{
    Solver, class,
    explain::{SAMPLED_CHOICES, spread},
    protocol::{Level, Matchup, Opponent, SAMPLED_CANDIDATES, Throw},
};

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
        let as_level = |solver: &mut Self, level| solver.pitch(clues, level, matchup.tries_left, seed);
        let is_last_chance =
            matchup.theirs.iter().flatten().any(|clue| clue.score.wins(self.rules().length()));
        let guess = match opponent {
            Opponent::Goldfish => self.recalling(clues, 1, seed)?,
            Opponent::Easy => as_level(self, Level::Easy)?,
            Opponent::Professor => as_level(self, Level::Ace)?,
            _ if is_last_chance => as_level(self, Level::Steady)?,
            Opponent::Plodder => self
                .sweep(clues)
                .filter(|_| matchup.tries_left != Some(1))
                .or_else(|| as_level(self, Level::Steady))?,
            Opponent::Steady => as_level(self, Level::Steady)?,
            Opponent::Gambler => boldest(&candidates, seed),

            // All first guesses are alike, but for the digit 0.
            Opponent::Ace if clues.is_empty() && (matchup.theirs.is_some() || !self.rules().repeats()) => {
                as_level(self, Level::Ace)?
            }
            Opponent::Ace => self.plan(clues, matchup, None, Self::CONTEST_EFFORT).guess,
        };
        let leaves = |cell: Vec<Code>| (Score::judge(cell[0], guess), cell.len() as u32);
        Some(Throw { guess, leaves: class::cells(&candidates, guess).into_iter().map(leaves).collect() })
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
