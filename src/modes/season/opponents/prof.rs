//! Prof scores nothing until three probes have been thrown.

use super::Rule;

const PROBES: usize = 3;

pub const RULE: Rule = Rule {
    show: |table| {
        let is_early = table.card.rows.len() < PROBES;
        super::keep_back(table, |_| is_early);
    },
    ..Rule::NONE
};
