use std::str::FromStr;

use derive_more::Display;

use crate::challenge::Challenge;
use crate::text_form::Malformed;
use crate::{Date, Rules, daily, serde_as_text};

/// A secret that a circle's players all hunt. Its text form is the path that opens it.
#[derive(Clone, Debug, PartialEq, Display)]
pub enum Subject {
    #[display("daily/{_0}/{_1}")]
    Daily(Rules, Date),
    /// A grade and a number.
    #[display("puzzle/{_0}/{_1}")]
    Puzzle(u8, u64),
    #[display("c/{}", _0.to_token())]
    Challenge(Box<Challenge>),
}

impl Subject {
    /// Without the games that a challenge may carry.
    pub fn bare(&self) -> Self {
        match self {
            Self::Challenge(challenge) => Self::Challenge(Box::new(challenge.bare())),
            Self::Daily(..) | Self::Puzzle(..) => self.clone(),
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.bare() == other.bare()
    }

    pub fn date(&self) -> Option<Date> {
        if let Self::Daily(_, date) = self { Some(*date) } else { None }
    }

    /// The most digits that its secret can have.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Daily(rules, _) => rules.length(),
            Self::Puzzle(..) => crate::MAX_LENGTH,
            Self::Challenge(challenge) => challenge.rules.length(),
        }
    }
}

impl FromStr for Subject {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let read = || match text.split('/').collect::<Vec<_>>()[..] {
            ["daily", rules, date] => Some(Self::Daily(
                rules.parse().ok().filter(|&rules| daily::exists_for(rules))?,
                date.parse().ok()?,
            )),
            ["puzzle", grade, number] => Some(Self::Puzzle(grade.parse().ok()?, number.parse().ok()?)),
            ["c", token] => Some(Self::Challenge(Box::new(Challenge::from_token(token).ok()?))),
            _ => None,
        };
        read().ok_or(Malformed)
    }
}

serde_as_text!(Subject);
