use super::Goal;
use super::memo::{Key, Known};
use super::table::{GuessId, Member, Table};
use crate::class;

/// The candidates that give one score to a guess, and what is known of their cost.
pub struct Cell<'a> {
    pub members: &'a [Member],
    pub key: Key,
    pub known: Known,
}

/// A set regrouped by the score that each member gives to a guess.
pub struct Partition {
    members: Vec<Member>,
    sizes: [u16; class::LIMIT],
}

impl Partition {
    pub fn new(table: &Table, set: &[Member], guess: GuessId, sizes: [u16; class::LIMIT]) -> Self {
        let mut next = [0; class::LIMIT];
        for class in 0..table.win {
            next[class + 1] = next[class] + sizes[class];
        }
        let mut members = vec![0; set.len()];
        for &member in set {
            let place = &mut next[table.class(member, guess)];
            members[usize::from(*place)] = member;
            *place += 1;
        }
        Self { members, sizes }
    }

    /// The cells that need a search, smallest first, each starting at its size bound.
    pub fn open_cells(&self, table: &Table, goal: Goal, branching: u32) -> Vec<Cell<'_>> {
        let mut cells = Vec::with_capacity(table.win);
        let mut rest = self.members.as_slice();
        for &size in &self.sizes[..table.win] {
            let members;
            (members, rest) = rest.split_at(size.into());
            if goal.closed_form(size.into()).is_none() {
                let known = Known { cost: goal.size_bound(size.into(), branching), exact: false };
                cells.push(Cell { members, key: table.key_of(members), known });
            }
        }
        cells.sort_unstable_by_key(|cell| cell.members.len());
        cells
    }
}

impl Cell<'_> {
    /// Takes in a bound, and returns how much it added.
    pub fn raise(&mut self, known: Known) -> u32 {
        let gain = known.cost.saturating_sub(self.known.cost);
        self.known = Known { cost: self.known.cost + gain, exact: known.exact };
        gain
    }
}
