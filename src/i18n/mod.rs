//! Korean and English. Each language is one value of [`Texts`], so a missing text does not compile.

mod en;
mod ko;
mod phrases;
mod reasons;
mod scores;
mod texts;

use std::fmt::Display;

pub use phrases::{duration, hundredths};
pub use scores::ScoreStyle;
pub use texts::Texts;

use crate::store::Language;

impl Texts {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Korean => &ko::KOREAN,
            Language::English => &en::ENGLISH,
        }
    }

    /// Puts `values` into a template. `{0|은|는}` and `{0| try| tries}` add the ending that the value takes.
    pub fn fill(&self, template: &str, values: &[&dyn Display]) -> String {
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (field, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            let index = field.bytes().next().map(|digit| usize::from(digit.wrapping_sub(b'0')));
            let value =
                index.and_then(|index| values.get(index)).map(ToString::to_string).unwrap_or_default();
            let ending = field.split('|').nth(if (self.takes_first_ending)(&value) { 1 } else { 2 });
            text.extend([&value, ending.unwrap_or_default(), after]);
        }
        text
    }

    /// [`Texts::fill`] with one value.
    pub fn with(&self, template: &str, value: &dyn Display) -> String {
        self.fill(template, &[value])
    }
}

impl PartialEq for Texts {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}
