//! When to dial one broker, and when to give a socket up. A dead socket can look open, so only an answer is trusted.

use std::collections::VecDeque;

use crate::Broker;
use crate::mqtt::Reader;
use crate::pulse::Timeout;

/// How long a dial or a ping may go unanswered.
const ANSWER_MS: u64 = 8_000;
/// After waking, an old socket has this long to prove itself.
const WAKE_GRACE_MS: u64 = 1_500;
/// A connection that ends sooner than this counts as a failure, so that one that keeps ending is dialled ever less.
const STEADY_MS: u64 = 10_000;
/// After this many failures in a row, a broker is taken to be down for a good while.
const HOPEFUL_DIALS: u32 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Down,
    Dialling,
    Open { since: u64 },
}

pub struct Connection {
    pub broker: Broker,
    phase: Phase,
    attempt: u32,
    failures: u32,
    refusals: u32,
    has_failed_to_open: bool,
    /// When to dial. An open connection has none, unless a ping is unanswered.
    redial: Option<Timeout>,
    /// The mark of each ping that is unanswered.
    pings: VecDeque<u64>,
    pub reader: Reader,
}

impl Connection {
    pub fn new(broker: Broker) -> Self {
        Self {
            broker,
            phase: Phase::Down,
            attempt: 0,
            failures: 0,
            refusals: 0,
            has_failed_to_open: false,
            redial: Some(Timeout::NOW),
            pings: VecDeque::new(),
            reader: Reader::default(),
        }
    }

    /// A socket that was given up may go on talking, and is not listened to.
    pub fn is_on(&self, attempt: u32) -> bool {
        self.attempt == attempt && self.phase != Phase::Down
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open { .. })
    }

    pub fn is_refused(&self) -> bool {
        self.refusals > 0
    }

    pub fn is_hopeful(&self) -> bool {
        !self.has_failed_to_open && !self.is_refused()
    }

    /// Whether it is time to dial, which it then does under the number `attempt`.
    pub fn dial_if_due(&mut self, attempt: u32, now: u64) -> bool {
        let is_due = self.redial.is_some_and(|redial| redial.is_up(now));
        if is_due && self.phase == Phase::Dialling {
            self.lost(now);
            return false;
        }
        if is_due {
            self.phase = Phase::Dialling;
            self.attempt = attempt;
            self.redial = Some(Timeout::new(now, ANSWER_MS));
            self.reader = Reader::default();
            self.pings.clear();
        }
        is_due
    }

    pub fn accepted(&mut self, now: u64) {
        self.phase = Phase::Open { since: now };
        self.has_failed_to_open = false;
        self.redial = None;
    }

    pub fn pinged(&mut self, mark: u64, now: u64) {
        self.pings.push_back(mark);
        self.redial.get_or_insert(Timeout::new(now, ANSWER_MS));
    }

    /// Returns the ping's mark. The broker has then taken all that came before it.
    pub fn ponged(&mut self, now: u64) -> Option<u64> {
        let mark = self.pings.pop_front();
        self.refusals = 0;
        self.redial = (!self.pings.is_empty()).then(|| Timeout::new(now, ANSWER_MS));
        mark
    }

    pub fn lost(&mut self, now: u64) {
        match std::mem::replace(&mut self.phase, Phase::Down) {
            Phase::Open { since } if now.abs_diff(since) >= STEADY_MS => self.failures = 0,
            phase => {
                self.failures += 1;
                self.has_failed_to_open = phase == Phase::Dialling;
            }
        }
        let pause = if self.failures > HOPEFUL_DIALS { 20_000 } else { 250 << self.failures.min(4) };
        self.redial = Some(Timeout::new(now, pause));
    }

    /// A broker that said no is left alone for 5 s, and then for twice as long each time, up to 320 s.
    pub fn refused(&mut self, now: u64) {
        self.phase = Phase::Down;
        self.redial = Some(Timeout::new(now, 5_000 << self.refusals.min(6)));
        self.refusals += 1;
    }

    pub fn wake(&mut self, now: u64) {
        match self.phase {
            Phase::Down if !self.is_refused() => self.redial = Some(Timeout::NOW),
            Phase::Open { .. } => self.redial = Some(Timeout::new(now, WAKE_GRACE_MS)),
            Phase::Down | Phase::Dialling => {}
        }
    }
}
