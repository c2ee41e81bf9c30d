//! The batter who has no secret until he must. Each score that he gives is the one that leaves the most work.

use baseball_rules::{Clue, Code, SplitMix};

use crate::exact::{Searched, can_all_be_found};
use crate::protocol::Dodge;
use crate::{Effort, Solver, class};

impl Solver {
    /// `None` if no secret fits the clues.
    pub fn dodge(&mut self, clues: &[Clue], guess: Code, seed: u64) -> Option<Dodge> {
        let candidates = self.candidates(clues);
        let cell = self.hardest_cell(&candidates, guess).unwrap_or(candidates);
        Some(Dodge { witness: *cell.get(SplitMix(seed).below(cell.len()))?, candidates: cell.len() as u32 })
    }

    /// The cell that needs the most guesses, and of those the largest. `None` if the guess must be right.
    pub fn hardest_cell(&mut self, candidates: &[Code], guess: Code) -> Option<Vec<Code>> {
        let mut cells = class::cells(candidates, guess);
        cells.sort_by_key(|cell| std::cmp::Reverse(cell.len()));
        let largest = cells.first()?;
        let mut effort = match Dodge::fewest_guesses(self.rules()) {
            Some(_) => Effort::UNLIMITED,
            None => self.affordable(largest, Effort::QUICK),
        };
        let (mut hardest, mut needed) = (0, 0);
        for (place, cell) in cells.iter().enumerate() {
            while self.can_finish(cell, needed, &mut effort) == Ok(false) {
                (hardest, needed) = (place, needed + 1);
            }
        }
        Some(cells.swap_remove(hardest))
    }

    /// Whether some strategy finds every candidate within `tries`.
    pub fn can_finish(&mut self, candidates: &[Code], tries: u8, effort: &mut Effort) -> Searched<bool> {
        if let Some(known) = self.book.look_up_within(self.rules(), candidates, tries) {
            return Ok(known.cost == 0);
        }
        if tries <= 1 {
            return Ok(candidates.len() <= tries.into());
        }
        Ok(can_all_be_found(candidates, tries) || self.search(candidates, effort)?.can_finish(tries)?)
    }
}
