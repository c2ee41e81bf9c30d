//! The daily secret. Any change to its output breaks every shared result: see `tests/vectors/dailies.tsv`.

use crate::{Code, Date, Preset, Rules, SplitMix};

/// Those of the daily that is offered.
pub const RULES: Rules = Rules::CLASSIC;
/// Those whose dailies a link can open.
pub const PRESETS: [Preset; 2] = [Preset::Classic, Preset::Rookie];

/// Secrets come round in one fixed order, reshuffled on each lap within blocks of this many days. So a
/// secret returns at most 125 days early: after 379 days for the 504 of `rookie`.
const BLOCK_DAYS: u32 = 126;
const SEED: u64 = u64::from_be_bytes(*b"baseball");

pub fn exists_for(rules: Rules) -> bool {
    PRESETS.iter().any(|preset| preset.rules() == rules)
}

/// `None` for rules that have no daily.
pub fn secret(rules: Rules, date: Date) -> Option<Code> {
    if !exists_for(rules) {
        return None;
    }
    let (count, day) = (rules.secret_count(), date.ordinal());
    let seed = SEED ^ u64::from(count);
    let block = day / BLOCK_DAYS;
    let within_block = SplitMix(seed ^ (u64::from(block) + 1) << 32).permutation(BLOCK_DAYS);
    let place = (block * BLOCK_DAYS + within_block[(day % BLOCK_DAYS) as usize]) % count;
    Some(rules.secret_at(SplitMix(seed).permutation(count)[place as usize]))
}

/// The daily of 2026-01-01 is number 1. Earlier ones have no number.
pub fn number(date: Date) -> Option<u32> {
    Some(date.ordinal().checked_sub(Date::new(2026, 1, 1)?.ordinal())? + 1)
}

/// The latest date that has begun anywhere on earth, which is at UTC+14.
pub fn latest_date(millis_since_1970: u64) -> Option<Date> {
    const HOUR_MS: u64 = 60 * 60 * 1000;
    let days = u32::try_from((millis_since_1970 / HOUR_MS + 14) / 24).ok()?;
    Date::from_ordinal(Date::default().ordinal().checked_add(days)?)
}
