use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::text_form::{Malformed, small_number};
use crate::{Code, serde_as_text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[display("{strikes}S{balls}B")]
pub struct Score {
    /// Right digit, right place.
    pub strikes: u8,
    /// Right digit, wrong place.
    pub balls: u8,
}

impl Score {
    /// The one judge. Each digit of the secret matches at most one digit of the guess, strikes first.
    #[inline]
    pub fn judge(secret: Code, guess: Code) -> Self {
        let mut unmatched = [0u8; 10];
        for &digit in secret.digits() {
            unmatched[usize::from(digit)] += 1;
        }
        let (mut strikes, mut matches) = (0, 0);
        for (&hidden, &guessed) in secret.digits().iter().zip(guess.digits()) {
            strikes += u8::from(hidden == guessed);
            let left = &mut unmatched[usize::from(guessed)];
            matches += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Self { strikes, balls: matches - strikes }
    }

    pub fn wins(self, length: usize) -> bool {
        usize::from(self.strikes) == length
    }

    /// False for too many matches, and for a lone ball with every other place taken by a strike.
    pub fn is_possible(self, length: usize) -> bool {
        let (strikes, balls) = (usize::from(self.strikes), usize::from(self.balls));
        strikes + balls <= length && !(strikes + 1 == length && balls == 1)
    }
}

impl FromStr for Score {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (strikes, balls) =
            text.strip_suffix('B').and_then(|rest| rest.split_once('S')).ok_or(Malformed)?;
        Ok(Self { strikes: small_number(strikes)?, balls: small_number(balls)? })
    }
}

/// A guess and the score that it got. Its text form is `123:1S2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{guess}:{score}")]
pub struct Clue {
    pub guess: Code,
    pub score: Score,
}

impl Clue {
    pub fn judged(secret: Code, guess: Code) -> Self {
        Self { guess, score: Score::judge(secret, guess) }
    }

    /// Whether `secret` would have given this score.
    #[inline]
    pub fn allows(self, secret: Code) -> bool {
        Score::judge(secret, self.guess) == self.score
    }
}

impl FromStr for Clue {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (guess, score) = text.split_once(':').ok_or(Malformed)?;
        let (guess, score): (Code, Score) = (guess.parse()?, score.parse()?);
        score.is_possible(guess.digits().len()).then_some(Self { guess, score }).ok_or(Malformed)
    }
}

serde_as_text!(Clue);
