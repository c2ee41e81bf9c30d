//! Goldie's old rows fade, so notes matter.

use super::Rule;

const REMEMBERED: usize = 3;

pub const RULE: Rule = Rule {
    show: |table| table.card.rows.iter_mut().rev().skip(REMEMBERED).for_each(|row| row.guess = None),
    ..Rule::NONE
};
