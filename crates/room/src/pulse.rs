//! Heartbeats: when to send one, and when another side's is overdue.

use crate::Broker;

/// With nothing happening for this long, a side goes easy on the broker.
const IDLE_AFTER_MS: u64 = 30_000;
pub const IDLE_BEAT_MS: u64 = 20_000;
/// For the network, and for timers that fire once a second.
const LATENESS_MS: u64 = 5_500;
/// The least time between two messages that only say "I am here".
const NUDGE_MS: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeout {
    since: u64,
    length: u64,
}

impl Timeout {
    pub const NOW: Self = Self::new(0, 0);

    pub const fn new(now: u64, length: u64) -> Self {
        Self { since: now, length }
    }

    /// A clock that is set back ends it too, or it could last for hours.
    pub fn is_up(self, now: u64) -> bool {
        now.abs_diff(self.since) >= self.length
    }
}

#[derive(Clone)]
pub struct Pulse {
    brisk_ms: u64,
    next: Timeout,
    idle: Timeout,
}

impl Pulse {
    pub fn new(brisk_ms: u64) -> Self {
        Self { brisk_ms, next: Timeout::NOW, idle: Timeout::NOW }
    }

    /// There is something new to say.
    pub fn hurry(&mut self, now: u64) {
        self.next = Timeout::NOW;
        self.stay_brisk(now);
    }

    /// Someone is waiting to hear from this side.
    pub fn nudge(&mut self, now: u64) {
        self.next.length = self.next.length.min(NUDGE_MS);
        self.stay_brisk(now);
    }

    pub fn stay_brisk(&mut self, now: u64) {
        self.idle = Timeout::new(now, IDLE_AFTER_MS);
    }

    /// If a beat is due, the time until the one after it.
    pub fn beat(&mut self, now: u64) -> Option<u64> {
        let length = if self.idle.is_up(now) { IDLE_BEAT_MS } else { self.brisk_ms };
        self.next.is_up(now).then(|| {
            self.next = Timeout::new(now, length);
            length
        })
    }
}

/// Whether another side is there, by each broker that it is heard through.
#[derive(Clone, Default)]
pub struct Presence([Option<Timeout>; Broker::MOST]);

impl Presence {
    /// For a side that has yet to be heard from, and gets the benefit of the doubt.
    pub fn assumed(beat_ms: u64, now: u64) -> Self {
        Self([Some(Timeout::new(now, beat_ms + LATENESS_MS)); Broker::MOST])
    }

    /// `beat_ms` is when it promised its next message.
    pub fn heard(&mut self, route: usize, beat_ms: u64, now: u64) {
        self.0[route] = Some(Timeout::new(now, beat_ms.min(IDLE_BEAT_MS) + LATENESS_MS));
    }

    pub fn gone(&mut self, route: usize) {
        self.0[route] = None;
    }

    pub fn is_here(&self, now: u64) -> bool {
        self.0.iter().flatten().any(|overdue| !overdue.is_up(now))
    }
}
