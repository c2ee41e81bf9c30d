//! Lower bounds that look one guess ahead.

use super::goal::{Goal, capacity};
use super::memo::Known;
use super::table::{GuessId, Member, Table};
use crate::class;
use crate::kernel::{self, Lane, WIDTH};

/// More cells than any guess can have, so that counting down from it never goes negative.
const CELL_CEILING: u8 = class::LIMIT as u8;
/// In smaller sets the best guesses have no cell large enough to overflow.
const OVERFLOW_FROM: usize = 45;
/// Cells with four or more matches are small, and leaving a cell out only weakens the bound.
const OVERFLOW_CLASSES: usize = 10;

/// The *candidate bound* on the total of a small set, from its own members alone.
///
/// A member that tells all the others apart gives `2n - 1`, and nothing else does. One that leaves a
/// single pair gives `2n`. Otherwise the total is at least `2n`.
pub fn candidate_bound(table: &Table, set: &[Member]) -> Known {
    let size = set.len() as u32;
    let mut most_cells = 0;
    for &guess in set {
        let guess = table.guess_ids[usize::from(guess)];
        let seen = set.iter().fold(0u32, |seen, &member| seen | 1 << table.class(member, guess));
        most_cells = most_cells.max(seen.count_ones());
        if most_cells == size {
            return Known { cost: 2 * size - 1, exact: true };
        }
    }
    Known { cost: 2 * size, exact: most_cells == size - 1 }
}

/// A lower bound for every guess at once: `base` plus one byte for each.
pub struct GuessBounds {
    base: i32,
    extra: Vec<Lane>,
    guess_count: usize,
    /// The most cells, the winning one aside, that any guess makes of this set, and so of any part of it.
    pub branching: u32,
}

impl GuessBounds {
    /// The *cell-count bound*, and where cells can be large enough for it to matter, the *overflow bound*.
    pub fn new(table: &Table, set: &[Member], goal: Goal, guess_count: usize) -> Self {
        let rows: Vec<&[Lane]> = set.iter().map(|&member| table.row(member)).collect();
        let mut extra = vec![[0; WIDTH]; table.lanes()];
        kernel::count_distinct(&rows, table.win + 1, &mut extra);
        kernel::subtract_from(CELL_CEILING, &mut extra);
        // Padding repeats the last guess, but would miss the corrections for members below.
        extra.as_flattened_mut()[guess_count..].fill(u8::MAX);
        let correct_members = |extra: &mut [Lane], by: i8| {
            for &member in set {
                let byte = &mut extra.as_flattened_mut()[table.guess_ids[usize::from(member)] as usize];
                *byte = byte.wrapping_add_signed(by);
            }
        };
        correct_members(&mut extra, 1);
        let branching = u32::from(CELL_CEILING - kernel::least(&extra));

        let size = set.len() as i32;
        let (base, cell_capacity) = match goal {
            // Each member costs 3, less 1 for each cell and less 2 if it is the guess.
            Goal::Total => {
                correct_members(&mut extra, -2);
                (3 * size - i32::from(CELL_CEILING), (set.len() >= OVERFLOW_FROM).then_some(1 + branching))
            }
            // With one try to follow, each cell yields one find, and so does a correct guess.
            Goal::Misses(2) => {
                correct_members(&mut extra, -1);
                (size - i32::from(CELL_CEILING), None)
            }
            Goal::Misses(tries) => {
                extra.as_flattened_mut()[..guess_count].fill(0);
                (0, Some(capacity(tries - 1, branching)))
            }
        };
        if let Some(capacity) = cell_capacity.and_then(|capacity| u8::try_from(capacity).ok()) {
            kernel::add_overflow(&rows, table.win.min(OVERFLOW_CLASSES), capacity, &mut extra);
        }
        Self { base, extra, guess_count, branching }
    }

    /// The least bound of any guess: a bound on the set itself.
    pub fn floor(&self) -> u32 {
        (self.base + i32::from(kernel::least(&self.extra))) as u32
    }

    /// The guesses whose bound lies in `from..below`, where `from` is at least the floor.
    pub fn guesses_between(&self, from: u32, below: u32) -> Vec<GuessId> {
        let byte = |bound: u32| i64::from(bound) - i64::from(self.base);
        let (Ok(low), true) = (u8::try_from(byte(from)), from < below) else { return Vec::new() };
        let mut guesses = kernel::select(&self.extra, low, byte(below - 1).min(255) as u8);
        guesses.truncate(guesses.partition_point(|&guess| (guess as usize) < self.guess_count));
        guesses
    }
}
