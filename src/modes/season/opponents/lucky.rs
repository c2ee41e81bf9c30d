//! Lucky hides the score of the second pitch.

use super::Rule;

pub const RULE: Rule = Rule { show: |table| super::keep_back(table, |place| place == 1), ..Rule::NONE };
