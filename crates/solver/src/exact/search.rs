//! Branch and bound over guesses.
//!
//! Every cost here is asked for under a `limit`: an answer below the limit is exact, and any other answer
//! is a lower bound that proves the limit cannot be beaten.

use baseball_rules::Code;

use super::bounds::{GuessBounds, candidate_bound};
use super::memo::{Key, Known, Memo};
use super::partition::Partition;
use super::table::{GuessId, Member, Table};
use super::{Goal, can_all_be_found};
use crate::book::{self, Book};
use crate::space::Space;
use crate::symmetry::{Symmetry, normal_form};

const NO_LIMIT: u32 = u32::MAX;

// Set sizes at which one way of working starts to pay. They change the speed, never the result.
const SYMMETRY_FROM: usize = 12;
const FORM_FROM: usize = 30;
const ORDER_FROM: usize = 26;
const TIERS_UP_TO: usize = 96;

/// A best guess and the cost that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub best: Code,
    pub cost: u32,
}

/// How much work a search may still do, in table lanes read. It is not time, so results are repeatable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfEffort;

pub type Searched<T> = Result<T, OutOfEffort>;

impl Effort {
    pub const UNLIMITED: Self = Self(u64::MAX);
    /// About 50 ms in a browser.
    pub const QUICK: Self = Self(8_000_000);

    pub fn spend(&mut self, lanes: usize) -> Searched<()> {
        let left = self.0.checked_sub(lanes as u64);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfEffort)
    }
}

/// The search of one position. What it learns stays in the memo, even if it runs out of effort.
pub struct Search<'a> {
    space: &'a Space,
    book: &'a Book,
    memo: &'a mut Memo,
    effort: &'a mut Effort,
    table: Table,
}

impl<'a> Search<'a> {
    /// `candidates` must be sorted and not empty.
    pub fn new(
        space: &'a Space,
        book: &'a Book,
        memo: &'a mut Memo,
        effort: &'a mut Effort,
        candidates: &[Code],
    ) -> Searched<Self> {
        effort.spend(4 * candidates.len() * space.columns.lanes())?;
        Ok(Self { table: Table::new(space, candidates), space, book, memo, effort })
    }

    pub fn solve(&mut self, goal: Goal) -> Searched<Solution> {
        let set = self.everyone();
        let key = self.table.key_of(&set);
        let floor = self.memo.get(key, goal).map_or(0, |known| known.cost);
        let (cost, best) = self.best_guess(&set, goal, floor, NO_LIMIT)?;
        self.memo.put(key, goal, set.len(), Known { cost, exact: true });
        Ok(Solution { best: self.space.guesses[best as usize], cost })
    }

    /// The guess with the least total among those that miss no more than `misses` within `tries`.
    pub fn solve_within(&mut self, tries: u8, misses: u32) -> Searched<Solution> {
        let set = self.everyone();
        let bounds = self.guess_bounds(&set, Goal::Total)?;
        let guesses = self.in_order(&set, bounds.guesses_between(bounds.floor(), NO_LIMIT), &mut None)?;
        let mut found = Solution { best: self.table.codes[0], cost: NO_LIMIT };
        for guess in guesses {
            if self.cost_after(&set, guess, Goal::Misses(tries), bounds.branching, misses + 1)? <= misses {
                let cost = self.cost_after(&set, guess, Goal::Total, bounds.branching, found.cost)?;
                if cost < found.cost {
                    found = Solution { best: self.space.guesses[guess as usize], cost };
                }
            }
        }
        Ok(found)
    }

    /// Whether some strategy finds every candidate within `tries`, which must be at least 2.
    pub fn can_finish(&mut self, tries: u8) -> Searched<bool> {
        let set = self.everyone();
        Ok(self.best_guess(&set, Goal::Misses(tries), 0, 1)?.0 == 0)
    }

    fn everyone(&self) -> Vec<Member> {
        (0..self.table.codes.len() as Member).collect()
    }

    /// The cost of a set known to cost at least `floor`.
    fn cost(&mut self, set: &[Member], key: Key, goal: Goal, floor: u32, limit: u32) -> Searched<u32> {
        let shortcut = match goal {
            Goal::Total if set.len() >= book::SMALLEST_POSITION => {
                self.book.look_up(self.space.rules, &self.table.codes_of(set)).map(|solution| solution.cost)
            }
            Goal::Misses(tries) if floor == 0 || set.len() >= book::SMALLEST_POSITION => {
                let codes = self.table.codes_of(set);
                let known =
                    self.book.look_up_within(self.space.rules, &codes, tries).map(|solution| solution.cost);
                known.or_else(|| (floor == 0 && can_all_be_found(&codes, tries)).then_some(0))
            }
            _ => None,
        };
        let cost = match shortcut {
            Some(cost) => cost,
            None if set.len() >= FORM_FROM && self.space.rules.length() <= 4 => {
                self.cost_by_form(set, goal, floor, limit)?
            }
            None => self.best_guess(set, goal, floor, limit)?.0,
        };
        self.memo.put(key, goal, set.len(), Known { cost, exact: shortcut.is_some() || cost < limit });
        Ok(cost)
    }

    /// The same, sharing what is known with every set that is alike up to relabelling.
    fn cost_by_form(&mut self, set: &[Member], goal: Goal, floor: u32, limit: u32) -> Searched<u32> {
        let form = Key::of_form(normal_form(self.space.rules, &self.table.codes_of(set)).0);
        let cost = match self.memo.get(form, goal) {
            Some(known) if known.exact || known.cost >= limit => return Ok(known.cost),
            known => self.best_guess(set, goal, known.map_or(floor, |known| known.cost.max(floor)), limit)?.0,
        };
        self.memo.put(form, goal, set.len(), Known { cost, exact: cost < limit });
        Ok(cost)
    }

    /// The cost of a set and, if that is below the limit, a guess that reaches it.
    fn best_guess(&mut self, set: &[Member], goal: Goal, floor: u32, limit: u32) -> Searched<(u32, GuessId)> {
        let bounds = self.guess_bounds(set, goal)?;
        let mut tier = bounds.floor();
        let floor = floor.max(tier);
        let (mut least, mut best) = (limit.max(floor), 0);
        let mut symmetry = None;
        // Small sets take guesses in tiers of equal bound, so that most are never listed. In large sets the
        // bound says little, and a good first guess matters more.
        while tier < least && floor < least {
            let next_tier = if set.len() <= TIERS_UP_TO { tier + 1 } else { least };
            for guess in self.in_order(set, bounds.guesses_between(tier, next_tier), &mut symmetry)? {
                let cost = self.cost_after(set, guess, goal, bounds.branching, least)?;
                if cost < least {
                    (least, best) = (cost, guess);
                    if least <= floor.max(tier) {
                        break;
                    }
                }
            }
            tier = next_tier;
        }
        Ok((least, best))
    }

    /// One guess of each symmetric family, the most even splits first.
    fn in_order(
        &mut self,
        set: &[Member],
        mut guesses: Vec<GuessId>,
        symmetry: &mut Option<Symmetry>,
    ) -> Searched<Vec<GuessId>> {
        if guesses.len().min(set.len()) >= SYMMETRY_FROM && self.space.rules.length() <= 4 {
            let symmetry =
                symmetry.get_or_insert_with(|| Symmetry::of(self.space.rules, &self.table.codes_of(set)));
            guesses.retain(|&guess| symmetry.is_representative(self.space.guesses[guess as usize]));
        }
        self.effort.spend(guesses.len() * set.len())?;
        if set.len() >= ORDER_FROM {
            guesses.sort_by_cached_key(|&guess| {
                self.table.cell_sizes(set, guess).iter().map(|&size| u32::from(size).pow(2)).sum::<u32>()
            });
        }
        Ok(guesses)
    }

    /// The cost of a set when `guess` is played first. Its cells' bounds are raised in three rounds, from
    /// the cheapest to the exact, until their sum reaches the limit.
    fn cost_after(
        &mut self,
        set: &[Member],
        guess: GuessId,
        goal: Goal,
        branching: u32,
        limit: u32,
    ) -> Searched<u32> {
        self.effort.spend(4 * set.len())?;
        let sizes = self.table.cell_sizes(set, guess);
        if sizes.contains(&(set.len() as u16)) {
            // The guess tells nothing, and trying it would never end.
            return Ok(NO_LIMIT);
        }
        let cell_goal = goal.after_guess();
        let size_bounds =
            sizes[..self.table.win].iter().map(|&size| cell_goal.size_bound(size.into(), branching));
        let mut sum = goal.guess_cost(set.len() as u32) + size_bounds.sum::<u32>();
        if sum >= limit {
            return Ok(sum);
        }
        let partition = Partition::new(&self.table, set, guess, sizes);
        let mut cells = partition.open_cells(&self.table, cell_goal, branching);
        let mut unseen = Vec::new();
        for (index, cell) in cells.iter_mut().enumerate() {
            match self.memo.get(cell.key, cell_goal) {
                Some(known) => sum += cell.raise(known),
                None => unseen.push(index),
            }
        }
        for index in unseen {
            if sum >= limit {
                return Ok(sum);
            }
            let cell = &mut cells[index];
            let known = self.look_ahead(cell.members, cell_goal, limit - sum + cell.known.cost)?;
            self.memo.put(cell.key, cell_goal, cell.members.len(), known);
            sum += cell.raise(known);
        }
        for cell in cells.iter().filter(|cell| !cell.known.exact) {
            if sum >= limit {
                break;
            }
            let others = sum - cell.known.cost;
            sum = others + self.cost(cell.members, cell.key, cell_goal, cell.known.cost, limit - others)?;
        }
        Ok(sum)
    }

    /// What one guess of look-ahead says about a set.
    fn look_ahead(&mut self, set: &[Member], goal: Goal, limit: u32) -> Searched<Known> {
        if goal == Goal::Total && set.len() <= self.table.win {
            let known = candidate_bound(&self.table, set);
            if known.exact || known.cost >= limit {
                return Ok(known);
            }
        }
        let cost = self.guess_bounds(set, goal)?.floor();
        // A bound of 2n or less leaves no cell that needs a search.
        let exact = goal == Goal::Misses(2) || (goal == Goal::Total && cost as usize <= 2 * set.len());
        Ok(Known { cost, exact })
    }

    fn guess_bounds(&mut self, set: &[Member], goal: Goal) -> Searched<GuessBounds> {
        self.effort.spend((set.len() + 4) * self.table.lanes())?;
        Ok(GuessBounds::new(&self.table, set, goal, self.space.guesses.len()))
    }
}
