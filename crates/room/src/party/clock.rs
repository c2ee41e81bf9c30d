//! An inning's time, on one device. Only lengths of time are ever sent, so clocks need not agree.

use serde::{Deserialize, Serialize};

pub const COUNTDOWN_MS: u64 = 3_000;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InningClock {
    /// Since the host started the inning.
    pub age_ms: u64,
    /// Since the board opened on this device, which is what a player is ranked by. So hearing late costs no place.
    pub played_ms: Option<u64>,
    read_at: u64,
}

impl InningClock {
    pub fn new(age_ms: u64, now: u64) -> Self {
        Self { age_ms, played_ms: None, read_at: now }
    }

    /// A clock that is set back gives no time back.
    pub fn advance(&mut self, now: u64) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.read_at, now));
        self.age_ms = self.age_ms.saturating_add(passed);
        self.played_ms = self.played_ms.map(|played| played.saturating_add(passed));
    }

    pub fn countdown_ms(&self) -> u64 {
        COUNTDOWN_MS.saturating_sub(self.age_ms)
    }

    /// `None` with the clock off.
    pub fn left_ms(&self, minutes: Option<u8>) -> Option<u64> {
        Some((COUNTDOWN_MS + u64::from(minutes?) * 60_000).saturating_sub(self.age_ms))
    }
}
