//! When to connect, and when to give a socket up. A dead socket can look open, so only silence is trusted.

use crate::{mqtt::Reader, protocol::Line};

/// A socket that has said nothing for this long is replaced. Pings go out at every heartbeat.
const SILENCE_MS: u64 = 8_000;
/// After waking, an old socket has this long to prove itself.
const WAKE_GRACE_MS: u64 = 1_500;
const LONGEST_PAUSE_MS: u64 = 4_000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Down,
    Dialling,
    Open,
}

#[derive(Default)]
pub struct Connection {
    phase: Phase,
    pub attempt: u32,
    /// Attempts in a row that never opened.
    failures: u32,
    /// When to dial, if nothing is heard before.
    deadline: u64,
    pub reader: Reader,
}

impl Connection {
    pub fn is_open(&self) -> bool {
        self.phase == Phase::Open
    }

    pub fn line(&self) -> Line {
        match self.phase {
            Phase::Open => Line::Open,
            _ if self.failures == 0 => Line::Connecting,
            _ => Line::Unreachable,
        }
    }

    /// Starts a new attempt if one is due.
    pub fn dial_if_due(&mut self, now: u64) -> Option<u32> {
        // A deadline too far ahead means that the clock was set back.
        if (now + 1..=now + SILENCE_MS).contains(&self.deadline) {
            return None;
        }
        self.failures += u32::from(self.phase == Phase::Dialling);
        (self.phase, self.deadline, self.reader) = (Phase::Dialling, now + SILENCE_MS, Reader::default());
        self.attempt += 1;
        Some(self.attempt)
    }

    pub fn accepted(&mut self) {
        (self.phase, self.failures) = (Phase::Open, 0);
    }

    pub fn heard(&mut self, now: u64) {
        self.deadline = now + SILENCE_MS;
    }

    pub fn lost(&mut self, now: u64) {
        self.failures += u32::from(self.phase == Phase::Dialling);
        self.phase = Phase::Down;
        self.deadline = now + (250 << self.failures.min(5)).min(LONGEST_PAUSE_MS);
    }

    pub fn wake(&mut self, now: u64) {
        self.deadline = self.deadline.min(if self.phase == Phase::Down { now } else { now + WAKE_GRACE_MS });
    }

    /// Drops the connection, so that the next one can leave another will.
    pub fn restart(&mut self) {
        *self = Self { attempt: self.attempt, ..Self::default() };
    }
}
