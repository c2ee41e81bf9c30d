//! The languages that have a file in `locales/`.

use serde::{Deserialize, Serialize};

/// Each one's BCP 47 tag, and its own name. English is first.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// It is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    pub fn with_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        Self::with_tag(&tag).ok_or("an unknown language")
    }
}
