use serde::{Deserialize, Serialize};

use crate::{Code, Rules};

/// A statement about a secret: what a note claims, and what a hint proves. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Absent { digit: u8 },
    Present { digit: u8 },
    At { digit: u8, slot: u8 },
    NotAt { digit: u8, slot: u8 },
}

impl Fact {
    pub fn digit(self) -> u8 {
        let (Self::Absent { digit }
        | Self::Present { digit }
        | Self::At { digit, .. }
        | Self::NotAt { digit, .. }) = self;
        digit
    }

    /// `None` if it is about the whole number.
    pub fn slot(self) -> Option<u8> {
        if let Self::At { slot, .. } | Self::NotAt { slot, .. } = self { Some(slot) } else { None }
    }

    /// Whether it says that the digit is there, and not that it is missing.
    pub fn is_positive(self) -> bool {
        matches!(self, Self::Present { .. } | Self::At { .. })
    }

    /// Whether these rules have its digit and its slot.
    pub fn fits(self, rules: Rules) -> bool {
        rules.digits().range().contains(&self.digit())
            && self.slot().is_none_or(|slot| usize::from(slot) < rules.length())
    }

    pub fn holds_for(self, secret: Code) -> bool {
        match self {
            Self::Present { digit } => secret.digits().contains(&digit),
            Self::At { digit, slot } => secret.digits().get(usize::from(slot)) == Some(&digit),
            Self::Absent { .. } | Self::NotAt { .. } => !self.opposite().holds_for(secret),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Absent { digit } => Self::Present { digit },
            Self::Present { digit } => Self::Absent { digit },
            Self::At { digit, slot } => Self::NotAt { digit, slot },
            Self::NotAt { digit, slot } => Self::At { digit, slot },
        }
    }
}
