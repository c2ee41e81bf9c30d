//! Steady allows only pitches that fit every row.

use super::Rule;

pub const RULE: Rule = Rule { show: |table| table.terms.hard = true, ..Rule::NONE };
