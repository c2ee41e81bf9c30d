//! Texts with values in them.

use std::fmt::Display;

/// A text that takes `VALUES` values.
///
/// | field | becomes |
/// | --- | --- |
/// | `{0}` | the first value |
/// | `{0\| try\| tries}` | the value, and the first ending if it is 1, or else the second |
/// | `{0:은\|는}` | the value, and the first particle if it ends in a consonant, or else the second |
#[derive(Clone, Copy)]
pub struct Template<const VALUES: usize>(&'static str);

impl<const VALUES: usize> Template<VALUES> {
    /// # Panics
    /// Unless the text uses every value, and no other. Texts are statics, so that stops the build.
    pub const fn new(text: &'static str) -> Self {
        assert!(
            values_in(text) == (1 << VALUES) - 1,
            "a text must use exactly the values that its callers give"
        );
        Self(text)
    }

    /// For one of several texts that are given the same values, and each need only some.
    pub const fn using_some(text: &'static str) -> Self {
        assert!(values_in(text) >> VALUES == 0, "a text uses a value that its callers do not give");
        Self(text)
    }
}

/// One bit for each value that a text uses.
const fn values_in(text: &str) -> u32 {
    let (mut left, mut values) = (text.as_bytes(), 0);
    while let [first, rest @ ..] = left {
        match (first, rest) {
            (b'{', [digit @ b'0'..=b'9', b'}' | b'|' | b':', ..]) => values |= 1 << (*digit - b'0'),
            (b'{', _) => panic!("a text has a malformed field"),
            _ => {}
        }
        left = rest;
    }
    values
}

macro_rules! with {
    ($count:literal: $($value:ident)*) => {
        impl Template<$count> {
            pub fn with(self, $($value: impl Display),*) -> String {
                fill_numbered(self.0, &[$(&$value),*])
            }
        }
    };
}

with!(1: first);
with!(2: first second);
with!(3: first second third);
with!(4: first second third fourth);
with!(5: first second third fourth fifth);

fn fill_numbered(text: &str, values: &[&dyn Display]) -> String {
    fill(text, &|field| values[usize::from(field.as_bytes()[0] - b'0')].to_string())
}

pub(super) fn fill(text: &str, value_of: &dyn Fn(&str) -> String) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (field, after) in pieces.filter_map(|piece| piece.split_once('}')) {
        let (name, endings) = field.split_at(field.find(['|', ':']).unwrap_or(field.len()));
        let value = value_of(name);
        filled.extend([&value, ending(&value, endings), after]);
    }
    filled
}

pub(super) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn ending<'a>(value: &str, endings: &'a str) -> &'a str {
    let Some((sign, endings)) = endings.split_at_checked(1) else { return "" };
    let (first, second) = endings.split_once('|').unwrap_or_default();
    let takes_first = if sign == ":" { ends_in_consonant(value) } else { value == "1" };
    if takes_first { first } else { second }
}

/// Korean particles follow the sound of the last digit: 영, 일, 삼, 육, 칠 and 팔 end in a consonant, and so do
/// 십, 백 and 천, where a last 0 is read as one of those.
fn ends_in_consonant(word: &str) -> bool {
    match word.chars().next_back() {
        // Of every 28 syllables in Unicode, the first has no final consonant.
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(28),
        last => matches!(last, Some('0' | '1' | '3' | '6' | '7' | '8')),
    }
}
