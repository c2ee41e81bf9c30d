//! Grades a game. A guess is judged by what it cost before its score was known.

use baseball_rules::{Clue, Code};

use crate::exact::Searched;
use crate::protocol::{Grade, Review};
use crate::{Effort, Solver};

/// Totals over the candidates of one row.
struct Totals {
    best: f64,
    played: f64,
    wins_lost: u32,
}

impl Solver {
    /// `effort` is allowed for each row. The clues must not contradict each other.
    pub fn review(&mut self, clues: &[Clue], theirs: &[usize], tries: Option<u8>, effort: Effort) -> Review {
        let mut candidates = self.candidates(&[]);
        let mut review = Review { grades: Vec::new(), certain_after: None };
        for (place, &clue) in clues.iter().enumerate() {
            let left: Vec<Code> = candidates.iter().copied().filter(|&code| clue.allows(code)).collect();
            if !theirs.contains(&place) {
                let tries_left =
                    tries.map(|tries| usize::from(tries).saturating_sub(review.grades.len()) as u8);
                review.grades.push(self.grade(place, clue.guess, &candidates, &left, tries_left, effort));
            }
            if left.len() == 1 && left != [clue.guess] {
                review.certain_after.get_or_insert(place);
            }
            candidates = left;
        }
        review
    }

    fn grade(
        &mut self,
        clue: usize,
        played: Code,
        candidates: &[Code],
        left: &[Code],
        tries_left: Option<u8>,
        effort: Effort,
    ) -> Grade {
        let advice = self.advise(candidates, tries_left, effort);

        let mut effort = if advice.is_exact() { self.affordable(candidates, effort) } else { Effort(0) };
        let exact = self.exact_totals(candidates, [advice.guess, played], tries_left, &mut effort).ok();
        let is_exact = advice.is_exact() && exact.is_some();
        let totals = exact.unwrap_or_else(|| Totals {
            best: self.estimated_total(candidates, advice.guess),
            played: self.estimated_total(candidates, played),
            wins_lost: 0,
        });
        let size = candidates.len() as f64;
        let extra = (totals.played - totals.best).max(0.0);
        Grade {
            clue,
            before: candidates.len() as u32,
            after: left.len() as u32,
            best: if extra == 0.0 && totals.wins_lost == 0 { played } else { advice.guess },
            cost: hundredths(extra / size),
            wins_lost: totals.wins_lost,
            exact: is_exact,
        }
    }

    fn exact_totals(
        &mut self,
        candidates: &[Code],
        [best, played]: [Code; 2],
        tries_left: Option<u8>,
        effort: &mut Effort,
    ) -> Searched<Totals> {
        let ideal = self.prospects(candidates, best, tries_left, effort)?;
        let actual =
            if played == best { ideal } else { self.prospects(candidates, played, tries_left, effort)? };
        Ok(Totals {
            best: ideal.total.into(),
            played: actual.total.into(),
            wins_lost: actual.misses.saturating_sub(ideal.misses),
        })
    }
}

fn hundredths(guesses: f64) -> i32 {
    (guesses * 100.0).round() as i32
}
