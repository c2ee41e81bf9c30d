//! What the game says, grouped by feature. Each language is a value of the same type, so a missing text does not
//! compile, and neither does one that takes other values than its callers give.

pub mod en;
pub mod ja;
pub mod ko;
mod phrases;
mod reasons;
mod scoring;
mod template;
mod texts;
pub mod zh;

pub use phrases::{duration, hundredths};
pub use scoring::{Scored, Scoring};
pub use template::Template;
pub use texts::{FirstTexts, Texts};

use crate::store::Language;

impl Texts {
    /// For tests and tools. In the app it would put every language into one download.
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Korean => &ko::ALL,
            Language::English => &en::ALL,
            Language::Japanese => &ja::ALL,
            Language::Chinese => &zh::ALL,
        }
    }
}
