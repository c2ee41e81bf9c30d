//! Tank has thrown the first three pitches for the player.

use super::Rule;

pub const RULE: Rule = Rule { opening: &["123", "456", "789"], ..Rule::NONE };
