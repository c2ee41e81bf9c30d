//! How long to wait before what has failed is tried again: a part, a language, or a worker with its book.

/// It doubles with each failure.
const FIRST_WAIT_MS: u64 = 1_000;
const LONGEST_WAIT_MS: u64 = 30_000;

#[derive(Clone, Copy, Default)]
pub struct Backoff {
    failures: u32,
    /// The time of the last failure, unless it is to be tried again at once.
    failed_at: Option<u64>,
}

impl Backoff {
    pub fn fail(&mut self, now: u64) {
        *self = Self { failures: self.failures.saturating_add(1), failed_at: Some(now) };
    }

    pub fn hurry(&mut self) {
        self.failed_at = None;
    }

    pub fn has_failed(self) -> bool {
        self.failures > 0
    }

    /// In milliseconds. `None` once the next try is due.
    pub fn wait_left(self, now: u64) -> Option<u64> {
        let wait = (FIRST_WAIT_MS << self.failures.saturating_sub(1).min(8)).min(LONGEST_WAIT_MS);
        wait.checked_sub(now.abs_diff(self.failed_at?)).filter(|&left| left > 0)
    }
}
