use std::convert::Infallible;
use std::str::FromStr;

use derive_more::Display;

use crate::serde_as_text;

/// A player's name: short, on one line, and possibly empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Display)]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 12;

    /// Decomposed Hangul has up to three characters for each syllable.
    pub const MAX_TYPED_CHARS: usize = 3 * Self::MAX_CHARS;

    pub fn new(text: &str) -> Self {
        // Direction overrides would reorder the sentence around the name, and XML has no place for the last two.
        let shown = |c: &char| {
            !c.is_control()
                && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffd}'..='\u{ffff}')
        };
        let mut kept: Vec<char> = Vec::new();
        for c in text.chars().filter(shown).skip_while(|&c| is_blank(c)) {
            match kept.last().and_then(|&last| syllable(last, c)) {
                Some(joined) => drop(kept.splice(kept.len() - 1.., [joined])),
                None if kept.len() == Self::MAX_CHARS => break,
                None => kept.push(c),
            }
        }
        Self(String::from_iter(kept).trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn or<'a>(&'a self, fallback: &'a str) -> &'a str {
        if self.0.is_empty() { fallback } else { &self.0 }
    }
}

/// Whether it shows nothing by itself.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{115f}' | '\u{1160}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
}

/// Joins Hangul that comes letter by letter, as macOS can give it. Unicode orders syllables by 19 initials, 21 vowels and
/// 28 finals, of which the first is none.
fn syllable(start: char, next: char) -> Option<char> {
    let from = |c: char, first: char| c as u32 - first as u32;
    char::from_u32(match (start, next) {
        ('\u{1100}'..='\u{1112}', '\u{1161}'..='\u{1175}') => {
            '가' as u32 + (from(start, '\u{1100}') * 21 + from(next, '\u{1161}')) * 28
        }
        ('가'..='힣', '\u{11a8}'..='\u{11c2}') if from(start, '가').is_multiple_of(28) => {
            start as u32 + 1 + from(next, '\u{11a8}')
        }
        _ => return None,
    })
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

serde_as_text!(Name);
