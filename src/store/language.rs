//! The languages that have a file in `locales/`.

use std::str::FromStr;

use baseball_rules::serde_as_text;
use baseball_rules::text_form::Malformed;
use derive_more::Display;

/// Each one's BCP 47 tag, and its own name. English is first.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// It is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[display("{}", self.tag())]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }
}

impl FromStr for Language {
    type Err = Malformed;

    fn from_str(tag: &str) -> Result<Self, Malformed> {
        Self::all().find(|language| language.tag() == tag).ok_or(Malformed)
    }
}

serde_as_text!(Language);
