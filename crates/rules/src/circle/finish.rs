use std::cmp::{Reverse, min_by_key};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text_form::Malformed;
use crate::{Score, Scorecard, Seat, serde_as_text};

/// How one player's game ended. It has no digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Finish {
    pub guesses: u16,
    pub solved: bool,
    pub assisted: bool,
    /// A daily that was begun after its date.
    pub late: bool,
    pub lamps: Lamps,
    /// In seconds since 1970, where a link has said.
    pub ended: Option<u64>,
    /// Its player has another result for the same game, so links must say when this one ended.
    pub is_contested: bool,
}

impl Finish {
    /// What a solo game's card says.
    pub fn of(card: &Scorecard) -> Self {
        let scores = card.rows.iter().map(|row| (row.score.strikes, row.score.balls));
        Self {
            guesses: card.rows.len().try_into().unwrap_or(u16::MAX),
            solved: card.solved(Seat::First),
            lamps: Lamps(if card.rows.len() <= Lamps::MAX_ROWS { scores.collect() } else { Vec::new() }),
            ..Self::default()
        }
    }

    /// One more than the greatest [`Finish::code`].
    pub const CODES: u8 = 4 * (Self::MOST_CODED + 1) + 1;
    /// No daily allows more guesses.
    const MOST_CODED: u8 = 10;

    /// A daily's result as a number from 1. A loss does not say how long it took.
    pub fn code(&self) -> u8 {
        let guesses = if self.solved { self.guesses.clamp(1, Self::MOST_CODED.into()) as u8 } else { 0 };
        1 + 4 * guesses + 2 * u8::from(self.assisted) + u8::from(self.late)
    }

    pub fn from_code(code: u8) -> Option<Self> {
        let bits = code.checked_sub(1).filter(|&bits| bits < Self::CODES - 1)?;
        let (guesses, assisted, late) = (u16::from(bits / 4), bits & 2 != 0, bits & 1 != 0);
        Some(Self { guesses, solved: guesses > 0, assisted, late, ..Self::default() })
    }

    /// Any game's result: the guesses, and then a bit each for solved, assisted and late.
    pub(super) fn bits(&self) -> u32 {
        [self.solved, self.assisted, self.late]
            .into_iter()
            .fold(self.guesses.into(), |bits, flag| bits << 1 | u32::from(flag))
    }

    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        let [solved, assisted, late] = [4, 2, 1].map(|bit| bits & bit != 0);
        let guesses = u16::try_from(bits >> 3).ok().filter(|&guesses| guesses >= solved.into())?;
        Some(Self { guesses, solved, assisted, late, ..Self::default() })
    }

    /// Of two results of one player at one game, the one that ended first, and of two copies the fuller.
    pub(super) fn merged(self, other: Self) -> Self {
        let result = |one: &Self| (one.standing(), one.assisted, one.late);
        let order = |one: &Self| {
            (one.ended.is_none(), one.ended, result(one), Reverse((one.lamps.clone(), one.guesses)))
        };
        let is_contested = self.is_contested || other.is_contested || result(&self) != result(&other);
        Self { is_contested, ..min_by_key(self, other, order) }
    }

    pub fn is_clean(&self) -> bool {
        self.solved && !self.assisted && !self.late
    }

    /// Less is better. A solve with help, or a late one, stands below every clean one, and all who failed are level.
    pub fn standing(&self) -> (bool, u32) {
        (!self.is_clean(), if self.solved { self.guesses.into() } else { u32::MAX })
    }
}

/// The strikes and balls of every row, or of none. Its text form is two digits for each row.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lamps(Vec<(u8, u8)>);

impl Lamps {
    /// As many as [`Lamps::packed`] can hold.
    pub const MAX_ROWS: usize = 20;

    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.0.iter().map(|&(strikes, balls)| Score { strikes, balls })
    }

    /// As one number, whose digits in base `length + 1` are the counts, after a leading 1.
    pub(super) fn packed(&self, length: usize) -> u128 {
        let counts = self.0.iter().flat_map(|&(strikes, balls)| [strikes, balls]);
        counts.fold(1, |packed, count| packed * (length as u128 + 1) + u128::from(count))
    }

    pub(super) fn unpacked(mut packed: u128, length: usize) -> Option<Self> {
        let (base, mut rows) = (length as u128 + 1, Vec::new());
        while packed > 1 {
            rows.insert(0, ((packed / base % base) as u8, (packed % base) as u8));
            packed /= base * base;
        }
        let lamps = Self(rows);
        let is_whole = packed == 1 && lamps.0.len() <= Self::MAX_ROWS;
        (is_whole && lamps.scores().all(|score| score.is_possible(length))).then_some(lamps)
    }
}

impl fmt::Display for Lamps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(strikes, balls)| write!(f, "{strikes}{balls}"))
    }
}

impl FromStr for Lamps {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (rows, rest) = text.as_bytes().as_chunks();
        let are_counts = text.bytes().all(|byte| (b'0'..=b'6').contains(&byte));
        if !rest.is_empty() || !are_counts || rows.len() > Self::MAX_ROWS {
            return Err(Malformed);
        }
        Ok(Self(rows.iter().map(|&[strikes, balls]| (strikes - b'0', balls - b'0')).collect()))
    }
}

serde_as_text!(Lamps);
