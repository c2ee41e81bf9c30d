/// What a search minimises. Both costs add up over the cells of a guess, so one search serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Further guesses, summed over all candidates, with no limit on tries.
    Total,
    /// Candidates that are not found within this many tries.
    Misses(u8),
}

impl Goal {
    /// The goal in each cell, once a guess is made.
    pub fn after_guess(self) -> Self {
        match self {
            Self::Total => Self::Total,
            Self::Misses(tries) => Self::Misses(tries.saturating_sub(1)),
        }
    }

    /// What making a guess costs in itself.
    pub fn guess_cost(self, size: u32) -> u32 {
        match self {
            Self::Total => size,
            Self::Misses(_) => 0,
        }
    }

    /// The cost, where guessing candidates in any order is known to be best.
    pub fn closed_form(self, size: u32) -> Option<u32> {
        match self {
            Self::Total => (size <= 2).then(|| size * (size + 1) / 2),
            Self::Misses(tries) => {
                (tries <= 1 || size <= u32::from(tries)).then(|| size.saturating_sub(tries.into()))
            }
        }
    }

    /// The *size bound*: the cost if every guess could win once and split the rest `branching` ways.
    pub fn size_bound(self, size: u32, branching: u32) -> u32 {
        match self {
            Self::Total => {
                let (mut total, mut left, mut level) = (0, size, 1u32);
                while left > 0 {
                    total += left;
                    left = left.saturating_sub(level);
                    level = level.saturating_mul(branching.max(1));
                }
                total
            }
            Self::Misses(tries) => size.saturating_sub(capacity(tries, branching)),
        }
    }
}

/// The most candidates that `tries` guesses can find.
pub fn capacity(tries: u8, branching: u32) -> u32 {
    (0..tries).fold(0u32, |below, _| below.saturating_mul(branching).saturating_add(1))
}
