/// The chances of the player who throws next. The rest is a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub win: f64,
    pub loss: f64,
}

/// Sums of the same fractions differ by less than this.
const ROUNDING: f64 = 1e-9;

impl Odds {
    pub fn net(self) -> f64 {
        self.win - self.loss
    }

    pub(super) fn is_level_with(self, other: Self) -> bool {
        (self.net() - other.net()).abs() < ROUNDING
    }

    /// More wins less losses, or else fewer draws.
    pub(super) fn beats(self, other: Self) -> bool {
        if self.is_level_with(other) { self.win > other.win + ROUNDING } else { self.net() > other.net() }
    }

    /// Adds a `share` of the secrets, after which the other player throws with `theirs`.
    pub(super) fn add_reply(&mut self, share: f64, theirs: Self) {
        self.win += share * theirs.loss;
        self.loss += share * theirs.win;
    }

    /// From the numbers of candidates alone, with `throws` left to both players together. A race has no `theirs`.
    pub(super) fn estimate(length: usize, mine: usize, theirs: Option<usize>, throws: u8) -> Self {
        let Some(theirs) = theirs else {
            // Good players keep a race level, but for the chance of a hit right now.
            let (hit, decided) = (1.0 / mine as f64, found(length, mine, throws));
            return Self { win: (decided + hit) / 2.0, loss: (decided - hit) / 2.0 };
        };
        let (mut odds, behind) = (Self::default(), throws % 2);
        for round in 1..=throws.div_ceil(2).min(10) {
            let [i_find, they_find] = [(mine, 0), (theirs, behind)].map(|(size, behind)| {
                let by = |round: u8| found(length, size, round.saturating_sub(behind));
                (by(round) - by(round - 1), 1.0 - by(round))
            });
            odds.win += i_find.0 * they_find.1;
            odds.loss += they_find.0 * i_find.1;
        }
        odds
    }
}

/// The share of `size` candidates that good play finds within `tries`. It is fitted to the counts in `docs/solver.md`.
fn found(length: usize, size: usize, tries: u8) -> f64 {
    match tries {
        _ if size <= tries.into() => 1.0,
        0 | 1 => f64::from(tries) / size as f64,
        _ => {
            let crowding = size as f64 / (1.5 * (2.0 * length as f64).powi(i32::from(tries) - 1));
            1.0 / (1.0 + crowding * crowding).sqrt()
        }
    }
}
