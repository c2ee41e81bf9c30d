//! One language's messages, and how values are put into them.

use serde::{Deserialize, Serialize};

/// A plural rule looks at a number below 100 whole, and at the last two digits of any other.
pub(crate) const PLURAL_COUNTS: u64 = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct Catalog {
    /// The plural category of each count below [`PLURAL_COUNTS`].
    pub(crate) plurals: Vec<u8>,
    /// In the order of the English file.
    pub(crate) messages: Vec<Vec<Piece>>,
}

/// Each number is the place of one of the message's values.
#[derive(Serialize, Deserialize)]
pub(crate) enum Piece {
    Text(String),
    Value(u8),
    Capitalised(u8),
    /// A Korean particle: the first after a value that ends in a consonant, and otherwise the second.
    Particle(u8, [String; 2]),
    /// The first variant whose key fits the value.
    Select(u8, Vec<(Key, Vec<Piece>)>),
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Key {
    Exact(String),
    Plural(u8),
    Default,
}

impl Catalog {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// A message that takes no values.
    pub fn text(&self, message: usize) -> &str {
        if let [Piece::Text(text)] = &self.messages[message][..] { text } else { "" }
    }

    pub fn fill(&self, message: usize, values: &[String]) -> String {
        let mut filled = String::new();
        self.write(&self.messages[message], values, &mut filled);
        filled
    }

    fn write(&self, pieces: &[Piece], values: &[String], filled: &mut String) {
        let value = |place: &u8| values[usize::from(*place)].as_str();
        for piece in pieces {
            match piece {
                Piece::Text(text) => filled.push_str(text),
                Piece::Value(place) => filled.push_str(value(place)),
                Piece::Capitalised(place) => {
                    let mut letters = value(place).chars();
                    filled.extend(letters.next().map(|first| first.to_ascii_uppercase()));
                    filled.push_str(letters.as_str());
                }
                Piece::Particle(place, [after_consonant, after_vowel]) => filled
                    .push_str(if ends_in_consonant(value(place)) { after_consonant } else { after_vowel }),
                Piece::Select(place, variants) => {
                    if let Some((_, pieces)) = variants.iter().find(|(key, _)| self.fits(key, value(place))) {
                        self.write(pieces, values, filled);
                    }
                }
            }
        }
    }

    fn fits(&self, key: &Key, value: &str) -> bool {
        match key {
            Key::Exact(exact) => exact == value,
            Key::Plural(category) => value.parse().is_ok_and(|count: u64| {
                self.plurals[count.min(PLURAL_COUNTS - 100 + count % 100) as usize] == *category
            }),
            Key::Default => true,
        }
    }
}

/// Korean particles follow the sound of the last digit: 영, 일, 삼, 육, 칠 and 팔 end in a consonant, and so do
/// 십, 백 and 천, where a last 0 is read as one of those. So does a name such as Sam.
fn ends_in_consonant(word: &str) -> bool {
    match word.chars().next_back() {
        // Of every 28 syllables in Unicode, the first has no final consonant.
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(28),
        last => matches!(last, Some('0' | '1' | '3' | '6' | '7' | '8' | 'l' | 'm' | 'n')),
    }
}
