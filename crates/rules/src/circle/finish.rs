use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text_form::Malformed;
use crate::{Score, Scorecard, Seat, serde_as_text};

/// How one player's game ended. It has no digits. What a link may drop comes last, so a fuller copy is a greater one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Finish {
    pub guesses: u16,
    pub solved: bool,
    pub assisted: bool,
    /// A daily that was begun after its date.
    pub late: bool,
    pub skill: Option<u8>,
    pub lamps: Lamps,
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
