//! Reasons as a person finds them: by counting in one row or in two, and by supposing.

mod count;
mod hint;
mod knowledge;
mod repeats;

use baseball_rules::{Clue, Fact, Rules};

use self::count::{Broken, Count};
pub use self::knowledge::Knowledge;
pub use self::repeats::{Counter, Slots};
use crate::protocol::{Step, Technique};
/// Nobody holds more rows than this in their head, and later ones are left to the search.
const MOST_ROWS: usize = 30;

/// A step, as something that can be tried again from other knowledge.
#[derive(Clone)]
enum Move {
    Count(Count),
    /// The counts that lead from a fact to one that breaks.
    Suppose(Fact, Vec<Count>),
}

/// The clues must fit some secret.
pub struct Reasoner<'a> {
    clues: &'a [Clue],
    counts: Vec<Count>,
}

impl<'a> Reasoner<'a> {
    /// `None` where a digit can come twice, which takes a [`Counter`].
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Option<Self> {
        let is_plain =
            !rules.repeats() && clues.iter().all(|clue| rules.check_guess(clue.guess.digits()).is_ok());
        is_plain.then(|| Self { clues, counts: Count::all(rules.length(), clues.len().min(MOST_ROWS)) })
    }

    fn rows(&self) -> usize {
        self.clues.len().min(MOST_ROWS)
    }

    /// Reasons on for as long as the techniques find anything. If they find the secret, only the steps that it
    /// needs are kept.
    pub fn solve(&self, known: &mut Knowledge) -> Vec<Step> {
        let start = *known;
        let mut moves = Vec::new();
        while let Some(next) = self.simplest(known).map(Move::Count).or_else(|| self.most_telling(known)) {
            self.take(&next, known);
            moves.push(next);
        }
        let replay = |moves: &[Move]| {
            let mut known = start;
            let steps: Vec<Step> = moves.iter().filter_map(|next| self.take(next, &mut known)).collect();
            (steps, known.is_solved())
        };
        if known.is_solved() {
            drop_spare(&mut moves, |moves| replay(moves).1);
        }
        replay(&moves).0
    }

    /// Makes every count up to `hardest` until none finds more. Returns whether they all hold.
    pub fn count_all(&self, known: &mut Knowledge, hardest: Technique) -> bool {
        loop {
            let before = *known;
            for count in self.counts.iter().filter(|count| count.technique() <= hardest) {
                match count.make(self.clues, known) {
                    Ok(step) => step.iter().flat_map(|step| &step.facts).for_each(|&fact| known.learn(fact)),
                    Err(Broken) => return false,
                }
            }
            if *known == before {
                return true;
            }
        }
    }

    /// What the counts make of `fact`, or `None` if they break.
    pub fn given(&self, mut known: Knowledge, fact: Fact) -> Option<Knowledge> {
        known.learn(fact);
        self.count_all(&mut known, Technique::TwoRows).then_some(known)
    }

    /// Among counts of one technique, those that settle a digit come before those that only rule out slots.
    fn simplest(&self, known: &Knowledge) -> Option<Count> {
        let found =
            self.counts.iter().filter_map(|&count| Some((count, count.make(self.clues, known).ok()??)));

        found.min_by_key(|(count, step)| (count.technique(), step.is_minor())).map(|(count, _)| count)
    }

    /// Each fact that leads to a count that breaks, with no count on the way that could be left out.
    fn suppositions(&self, known: &Knowledge) -> impl Iterator<Item = (Fact, Vec<Count>)> {
        let start = *known;
        start.suppositions().filter(move |&fact| self.given(start, fact).is_none()).filter_map(move |fact| {
            let (mut known, mut counts) = (start, Vec::new());
            known.learn(fact);
            let broken = loop {
                if let Some(&broken) =
                    self.counts.iter().find(|count| count.make(self.clues, &known).is_err())
                {
                    break broken;
                }
                let next = self.simplest(&known)?;
                self.take(&Move::Count(next), &mut known);
                counts.push(next);
            };
            counts.push(broken);
            drop_spare(&mut counts, |counts| self.refute(start, fact, counts).is_some());
            Some((fact, counts))
        })
    }

    /// The supposition that ends the puzzle, or else finds the most for its length.
    fn most_telling(&self, known: &Knowledge) -> Option<Move> {
        let worth = |(fact, counts): &(Fact, Vec<Count>)| {
            let after = self.given(*known, fact.opposite()).unwrap_or(*known);
            (after.is_solved(), 100 * (known.doubt() - after.doubt()) / (counts.len() as u32).pow(2))
        };
        self.suppositions(known).max_by_key(worth).map(|(fact, counts)| Move::Suppose(fact, counts))
    }

    /// Makes a move, if it works from here, and learns what it finds.
    fn take(&self, next: &Move, known: &mut Knowledge) -> Option<Step> {
        let step = match next {
            Move::Count(count) => count.make(self.clues, known).ok()??,
            Move::Suppose(fact, _) if known.knows(*fact) || known.knows(fact.opposite()) => return None,
            Move::Suppose(fact, counts) => self.refute(*known, *fact, counts)?,
        };
        step.facts.iter().for_each(|&fact| known.learn(fact));
        Some(step)
    }

    fn refute(&self, mut known: Knowledge, fact: Fact, counts: &[Count]) -> Option<Step> {
        known.learn(fact);
        let mut chain: Vec<Step> = Vec::new();
        for count in counts {
            let Ok(step) = count.make(self.clues, &known) else {
                return Some(Step::supposing(fact, chain, count.rows()));
            };
            step.iter().flat_map(|step| &step.facts).for_each(|&fact| known.learn(fact));
            chain.extend(step);
        }
        None
    }
}

/// Removes, last first, each item that the rest are enough without.
pub fn drop_spare<T: Clone>(items: &mut Vec<T>, is_enough: impl Fn(&[T]) -> bool) {
    for place in (0..items.len()).rev() {
        let spare = items.remove(place);
        if !is_enough(items) {
            items.insert(place, spare);
        }
    }
}
