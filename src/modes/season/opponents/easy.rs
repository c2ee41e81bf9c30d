//! Easy calls each pitch one late.

use super::Rule;

pub const RULE: Rule = Rule {
    show: |table| {
        let thrown = table.card.rows.len();
        super::keep_back(table, |place| place + 1 == thrown);
    },
    ..Rule::NONE
};
