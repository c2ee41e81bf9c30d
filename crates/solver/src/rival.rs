//! Computer players. They see clues and nothing else.

use baseball_rules::{Clue, Code, SplitMix};

use crate::{Effort, Solver, protocol::Level};

const EASY_MEMORY: usize = 3;

impl Solver {
    /// The next guess at `level`, or `None` if no secret fits the clues.
    pub fn pitch(&mut self, clues: &[Clue], level: Level, tries_left: Option<u8>, seed: u64) -> Option<Code> {
        /// Some seconds at worst. Positions on the rival's own strategy need a thousandth of it.
        const PATIENCE: Effort = Effort(300_000_000);

        let any =
            self.recalling(clues, if level == Level::Easy { EASY_MEMORY } else { clues.len() }, seed)?;
        if level != Level::Ace {
            return Some(any);
        }
        let effort = if Self::is_exact_for(self.rules()) { PATIENCE } else { Effort::QUICK };
        let best = self.advise(&self.candidates(clues), tries_left, effort).guess;
        if !clues.is_empty() {
            return Some(best);
        }
        // Before the first clue all digits but 0 are alike, so the opening can vary at no cost.
        let renamed = SplitMix(seed).permutation((*self.rules().digits().range().end()).into());
        let rename =
            |digit: u8| digit.checked_sub(1).map_or(0, |index| renamed[usize::from(index)] as u8 + 1);
        Some(Code::from_fn(best.digits().len(), |slot| rename(best.digits()[slot])))
    }

    /// Any number that has not been thrown, and fits the last `rows` clues.
    pub(crate) fn recalling(&self, clues: &[Clue], rows: usize, seed: u64) -> Option<Code> {
        let mut candidates = self.candidates(&clues[clues.len().saturating_sub(rows)..]);
        candidates.retain(|&code| clues.iter().all(|clue| clue.guess != code));
        candidates.get(SplitMix(seed).below(candidates.len())).copied()
    }

    /// Plays one game against every secret with no limit, and returns the mean guesses in hundredths.
    pub fn mean_guesses(&mut self, level: Level) -> u16 {
        let secrets = self.candidates(&[]);
        let mut seeds = SplitMix(0);
        // The top level leaves nothing to chance but its opening, so its guesses can be remembered.
        let mut memory = std::collections::HashMap::new();
        let mut total = 0;
        for &secret in &secrets {
            let mut clues = Vec::new();
            while clues.last().is_none_or(|clue: &Clue| clue.guess != secret) {
                let mut pitch = || self.pitch(&clues, level, None, seeds.word()).unwrap_or(secret);
                let guess = if level == Level::Ace {
                    *memory.entry(clues.clone()).or_insert_with(pitch)
                } else {
                    pitch()
                };
                clues.push(Clue::judged(secret, guess));
            }
            total += clues.len();
        }
        (100.0 * total as f64 / secrets.len() as f64).round() as u16
    }
}
