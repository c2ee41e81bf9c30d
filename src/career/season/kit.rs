//! The caps and balls that stars open.

use crate::store::{Colour, Settings};

#[derive(Clone, Copy, PartialEq)]
pub enum Prize {
    Cap(Colour),
    Ball(Colour),
}

/// Each with the stars that open it.
pub const KIT: [(usize, Prize); 6] = [
    (10, Prize::Cap(Colour::Red)),
    (25, Prize::Ball(Colour::Green)),
    (50, Prize::Cap(Colour::Green)),
    (80, Prize::Ball(Colour::Red)),
    (120, Prize::Cap(Colour::Gold)),
    (168, Prize::Ball(Colour::Gold)),
];

impl Prize {
    pub fn is_worn(self, settings: &Settings) -> bool {
        match self {
            Self::Cap(colour) => settings.cap == Some(colour),
            Self::Ball(colour) => settings.ball == Some(colour),
        }
    }

    /// Puts it on, or takes it off.
    pub fn toggle(self, settings: &mut Settings) {
        let is_new = !self.is_worn(settings);
        match self {
            Self::Cap(colour) => settings.cap = is_new.then_some(colour),
            Self::Ball(colour) => settings.ball = is_new.then_some(colour),
        }
    }
}
