//! What the game says. The words are in `locales/`, and `build.rs` gives [`Texts`] a method for each message.

mod messages;
mod phrases;
mod reasons;
mod scoring;

use std::fmt::Display;

use baseball_texts::Catalog;
pub(crate) use messages::{Batter, Feat};
pub use phrases::{duration, hundredths};
pub use scoring::{Scoring, spoken_digits};

use crate::store::Language;

/// All that the game says, in one language.
pub struct Texts {
    pub language: Language,
    catalog: &'static Catalog,
}

impl Texts {
    /// `compiled` is what the build made of that language's file. The texts last as long as the page.
    pub fn read(language: Language, compiled: &[u8]) -> Option<&'static Self> {
        let catalog = Box::leak(Box::new(Catalog::from_bytes(compiled)?));
        Some(Box::leak(Box::new(Self { language, catalog })))
    }

    fn text(&self, message: usize) -> &'static str {
        self.catalog.text(message)
    }

    fn fill(&self, message: usize, values: &[&dyn Display]) -> String {
        self.catalog.fill(message, &values.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    fn fill_scored(&self, message: usize, scoring: Scoring, values: &[&dyn Display]) -> String {
        let values = values.iter().map(ToString::to_string).chain(scoring.variables());
        self.catalog.fill(message, &values.collect::<Vec<_>>())
    }
}

impl PartialEq for Texts {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}
