use std::{convert::Infallible, fmt, str::FromStr};

use crate::serde_as_text;

/// A player's name: short, on one line, and possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 12;

    pub fn new(text: &str) -> Self {
        // Direction overrides would reorder the sentence around the name.
        let shown =
            |c: &char| !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let kept = text.chars().filter(shown).skip_while(|c| c.is_whitespace()).take(Self::MAX_CHARS);
        Self(kept.collect::<String>().trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn or<'a>(&'a self, fallback: &'a str) -> &'a str {
        if self.0.is_empty() { fallback } else { &self.0 }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

serde_as_text!(Name);
