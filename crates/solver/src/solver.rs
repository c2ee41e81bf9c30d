//! Questions about one position, answered from the book, by search, or failing those by estimate.

use baseball_rules::{Clue, Code, Digits, Rules};

use crate::book::Book;
use crate::exact::{Effort, Goal, Memo, OutOfEffort, Search, Searched, Solution, can_all_be_found};
use crate::protocol::Advice;
use crate::space::Space;
use crate::{class, heuristic};

/// Under larger rules, a proof is tried only for positions up to this size.
const ENDGAME_CANDIDATES: usize = 200;
/// What a proof of up to five digits may take: about a second in a browser.
const PATIENT_EFFORT: Effort = Effort(300_000_000);
/// The largest score table that a search may build: 26 MB, which is all of `classic`.
const TABLE_LANES: usize = 5040 * 160;

/// What a guess leads to, if the best play follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospects {
    /// Candidates that cannot be found within the tries left.
    pub misses: u32,
    /// Further guesses over all candidates, this one included, with no limit on tries.
    pub total: u32,
}

/// Candidates are always passed sorted and not empty, as [`Solver::candidates`] returns them.
pub struct Solver {
    pub(crate) space: Space,
    pub(crate) book: Book,
    memo: Memo,
}

impl Solver {
    /// An empty book changes no result, only the time it takes.
    pub fn new(rules: Rules, book: Book) -> Self {
        Self { space: Space::new(rules.with_tries(None)), book, memo: Self::new_memo(rules) }
    }

    fn new_memo(rules: Rules) -> Memo {
        Memo::with_megabytes(if Self::is_exact_for(rules) { 16 } else { 1 })
    }

    /// Whether every position under these rules can be solved exactly.
    pub fn is_exact_for(rules: Rules) -> bool {
        if rules.repeats() {
            rules.length() == 4 && rules.digits() == Digits::OneToSix
        } else {
            rules.length() <= 4
        }
    }

    /// Whether a search gives the total that is known for one position. Some browsers miscompile the SIMD kernel.
    pub fn is_sound() -> bool {
        const ROWS: [&str; 2] = ["893:0S1B", "168:0S0B"];
        const TOTAL: u32 = 144;
        // A worker never gives memory back, so this takes little.
        let memo = Memo::with_megabytes(1);
        let mut solver =
            Self { space: Space::new(Rules::ROOKIE.with_tries(None)), book: Book::default(), memo };
        let candidates = solver.candidates(&Vec::from_iter(ROWS.iter().filter_map(|row| row.parse().ok())));
        solver.solve(&candidates, &mut { Effort::QUICK }).is_ok_and(|solution| solution.cost == TOTAL)
    }

    /// The rules, with no limit on tries.
    pub fn rules(&self) -> Rules {
        self.space.rules
    }

    pub fn book_mut(&mut self) -> &mut Book {
        &mut self.book
    }

    /// Forgets what earlier searches found, so that the next one takes the effort that it would in a new worker.
    pub fn clear_memo(&mut self) {
        self.memo = Self::new_memo(self.rules());
    }

    pub fn candidates(&self, clues: &[Clue]) -> Vec<Code> {
        self.space.candidates(clues)
    }

    /// The least total, and a guess that reaches it.
    pub fn solve(&mut self, candidates: &[Code], effort: &mut Effort) -> Searched<Solution> {
        match self.book.look_up(self.rules(), candidates) {
            Some(solution) => Ok(solution),
            None => self.optimise(candidates, Goal::Total, effort),
        }
    }

    /// The fewest candidates that any strategy leaves unfound after `tries`.
    pub fn misses(&mut self, candidates: &[Code], tries: u8, effort: &mut Effort) -> Searched<u32> {
        if let Some(known) = self.book.look_up_within(self.rules(), candidates, tries) {
            return Ok(known.cost);
        }
        if can_all_be_found(candidates, tries) {
            return Ok(0);
        }
        Ok(self.optimise(candidates, Goal::Misses(tries), effort)?.cost)
    }

    pub fn prospects(
        &mut self,
        candidates: &[Code],
        guess: Code,
        tries_left: Option<u8>,
        effort: &mut Effort,
    ) -> Searched<Prospects> {
        let cells = class::cells(candidates, guess);
        let mut total = candidates.len() as u32;
        for cell in &cells {
            total += self.solve(cell, effort)?.cost;
        }
        Ok(Prospects { misses: self.misses_after(&cells, tries_left, effort)?, total })
    }

    /// The guess most likely to win in time, and among those the one with the least total.
    pub fn advise(&mut self, candidates: &[Code], tries_left: Option<u8>, effort: Effort) -> Advice {
        let mut effort = self.affordable(candidates, effort);
        match self.prove(candidates, tries_left, &mut effort) {
            Ok((guess, misses)) => Advice { guess, misses: Some(misses) },
            Err(OutOfEffort) => {
                Advice { guess: heuristic::good_guess(&self.space, candidates, tries_left), misses: None }
            }
        }
    }

    /// A guess for the position and its total, estimated from the sizes of its cells.
    pub fn estimate(&self, candidates: &[Code]) -> Solution {
        let best = heuristic::good_guess(&self.space, candidates, None);
        Solution { best, cost: self.estimated_total(candidates, best).round() as u32 }
    }

    pub(crate) fn estimated_total(&self, candidates: &[Code], guess: Code) -> f64 {
        let cells = class::cells(candidates, guess);
        candidates.len() as f64
            + cells.iter().map(|cell| heuristic::typical_total(self.rules(), cell.len())).sum::<f64>()
    }

    /// Under larger rules the effort is capped and the memo starts empty, so that a position always gets the
    /// same advice, and a review agrees with the hint that came before it.
    pub fn affordable(&mut self, candidates: &[Code], wanted: Effort) -> Effort {
        if Self::is_exact_for(self.rules()) {
            return wanted;
        }
        self.clear_memo();
        let most = if self.rules().length() <= 5 { PATIENT_EFFORT } else { Effort::QUICK };
        Effort(if candidates.len() <= ENDGAME_CANDIDATES {
            wanted.0.clamp(Effort::QUICK.0, most.0)
        } else {
            0
        })
    }

    /// Whether more than a quick effort could prove something of a position of this size.
    pub(crate) fn rewards_patience(&self, candidates: usize) -> bool {
        Self::is_exact_for(self.rules()) || self.rules().length() <= 5 && candidates <= ENDGAME_CANDIDATES
    }

    /// The best guess, and its misses.
    fn prove(
        &mut self,
        candidates: &[Code],
        tries_left: Option<u8>,
        effort: &mut Effort,
    ) -> Searched<(Code, u32)> {
        if let Some(known) =
            tries_left.and_then(|tries| self.book.look_up_within(self.rules(), candidates, tries))
        {
            return Ok((known.best, known.cost));
        }
        let mut solution = self.solve(candidates, effort)?;
        let mut misses = self.misses_after(&class::cells(candidates, solution.best), tries_left, effort)?;
        if misses > 0
            && let Some(tries) = tries_left
        {
            let fewest = self.misses(candidates, tries, effort)?;
            if fewest < misses {
                (solution, misses) = (self.search(candidates, effort)?.solve_within(tries, fewest)?, fewest);
            }
        }
        Ok((solution.best, misses))
    }

    fn misses_after(
        &mut self,
        cells: &[Vec<Code>],
        tries_left: Option<u8>,
        effort: &mut Effort,
    ) -> Searched<u32> {
        let Some(tries) = tries_left else { return Ok(0) };
        cells.iter().map(|cell| self.misses(cell, tries.saturating_sub(1), effort)).sum()
    }

    fn optimise(&mut self, candidates: &[Code], goal: Goal, effort: &mut Effort) -> Searched<Solution> {
        match goal.closed_form(candidates.len() as u32) {
            Some(cost) => Ok(Solution { best: candidates[0], cost }),
            None => self.search(candidates, effort)?.solve(goal),
        }
    }

    pub(crate) fn search<'a>(
        &'a mut self,
        candidates: &[Code],
        effort: &'a mut Effort,
    ) -> Searched<Search<'a>> {
        if candidates.len().saturating_mul(self.space.columns.lanes()) > TABLE_LANES {
            return Err(OutOfEffort);
        }
        Search::new(&self.space, &self.book, &mut self.memo, effort, candidates)
    }
}
