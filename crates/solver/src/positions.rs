//! Lists the positions that belong in an opening book.

use std::collections::HashSet;

use baseball_rules::{Code, Rules};

use crate::book::SMALLEST_POSITION;
use crate::class;
use crate::columns::Columns;
use crate::space::Space;
use crate::symmetry::{Symmetry, normal_form};

/// One of each large position that any legal guesses can reach, up to symmetry, smallest first.
pub fn large_positions(rules: Rules) -> Vec<Vec<Code>> {
    let space = Space::new(rules);
    let mut positions = vec![space.secrets().to_vec()];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(position) = positions.get(next) {
        let cells = large_cells(&space, position);
        positions.extend(cells.into_iter().filter(|cell| seen.insert(normal_form(rules, cell).0)));
        next += 1;
    }
    positions.sort_by_key(Vec::len);
    positions
}

fn large_cells(space: &Space, position: &[Code]) -> Vec<Vec<Code>> {
    let (symmetry, columns) = (Symmetry::of(space.rules, position), Columns::new(position));
    let mut cells: Vec<Vec<Code>> = Vec::new();
    for &guess in space.guesses.iter().filter(|&&guess| symmetry.is_representative(guess)) {
        let classes = &columns.classes(guess).into_flattened()[..position.len()];
        let is_large =
            |&(_, size): &(u8, u32)| (SMALLEST_POSITION..position.len()).contains(&(size as usize));
        for (large, _) in (0..).zip(class::sizes(classes)).filter(is_large) {
            let members = position.iter().zip(classes).filter(|&(_, &class)| class == large);
            cells.push(members.map(|(&code, _)| code).collect());
        }
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}
