use std::borrow::Cow;

use baseball_rules::{Code, Refusal, Rules};
use derive_more::From;

use crate::i18n::Texts;

/// Why the last input was refused.
#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Notice {
    #[from]
    Refused(Refusal),
    /// Naming the digit would give a masked secret away.
    HiddenRepeat,
    /// Another tab threw at the same moment, and this guess lost.
    Overtaken(Code),
    /// In hard mode, the place of a row that the guess does not fit.
    BreaksRow(usize),
    /// Any other cause, in the player's language.
    Says(Cow<'static, str>),
}

impl Notice {
    pub fn says(words: impl Into<Cow<'static, str>>) -> Self {
        Self::Says(words.into())
    }

    /// Whether it stays true while the game moves on.
    pub fn is_about_a_guess(&self) -> bool {
        matches!(self, Self::Refused(Refusal::AlreadyGuessed) | Self::Overtaken(_))
    }

    pub fn in_words(&self, t: &Texts, rules: Rules) -> String {
        match self {
            Self::Refused(refusal) => t.refusal(*refusal, rules),
            Self::HiddenRepeat => t.refusal_hidden_repeat().into(),
            Self::Overtaken(guess) => t.refusal_overtaken(guess),
            Self::BreaksRow(row) => t.refusal_breaks_row(t.rows(&[*row])),
            Self::Says(words) => words.clone().into(),
        }
    }
}

/// What comes of an input.
pub type Handled = Result<(), Notice>;
