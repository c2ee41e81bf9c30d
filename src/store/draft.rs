use std::fmt;
use std::str::FromStr;

use baseball_rules::text_form::Malformed;
use baseball_rules::{Code, MAX_LENGTH, serde_as_text};

/// The number being typed, which may have gaps. Its text form is as in `1_3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft(pub [Option<u8>; MAX_LENGTH]);

impl Draft {
    pub fn digits(&self) -> Vec<u8> {
        self.0.iter().flatten().copied().collect()
    }

    /// The first empty slot from `start` on, wrapping round.
    pub fn gap_from(&self, start: usize, length: usize) -> Option<usize> {
        (start..length).chain(0..start).find(|&slot| self.0[slot].is_none())
    }
}

impl From<Code> for Draft {
    fn from(code: Code) -> Self {
        Self(std::array::from_fn(|slot| code.digits().get(slot).copied()))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text: String =
            self.0.iter().map(|slot| slot.map_or('_', |digit| char::from(b'0' + digit))).collect();
        f.write_str(text.trim_end_matches('_'))
    }
}

impl FromStr for Draft {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut draft = Self::default();
        for (slot, byte) in text.bytes().enumerate() {
            *draft.0.get_mut(slot).ok_or(Malformed)? = match byte {
                b'0'..=b'9' => Some(byte - b'0'),
                b'_' => None,
                _ => return Err(Malformed),
            };
        }
        Ok(draft)
    }
}

serde_as_text!(Draft);
