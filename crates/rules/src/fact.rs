use serde::{Deserialize, Serialize};

use crate::Code;

/// A statement about a secret: what a note claims, and what a hint proves. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fact {
    Absent { digit: u8 },
    Present { digit: u8 },
    At { digit: u8, slot: u8 },
    NotAt { digit: u8, slot: u8 },
}

impl Fact {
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
