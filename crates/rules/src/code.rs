use std::fmt::{self, Write};
use std::str::FromStr;

use crate::serde_as_text;
use crate::text_form::Malformed;

pub const MAX_LENGTH: usize = 6;

/// A secret or a guess: one to six decimal digits. [`crate::Rules`] says whether it is legal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    pub fn new(digits: &[u8]) -> Option<Self> {
        let fits = (1..=MAX_LENGTH).contains(&digits.len()) && digits.iter().all(|&digit| digit <= 9);
        fits.then(|| Self::from_fn(digits.len(), |slot| digits[slot]))
    }

    /// Builds a code slot by slot, from the left. Lengths and digits out of range are clamped.
    #[inline]
    pub fn from_fn(length: usize, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let length = length.clamp(1, MAX_LENGTH);
        let mut digits = [0; MAX_LENGTH];
        for (slot, digit) in digits.iter_mut().enumerate().take(length) {
            *digit = digit_at(slot).min(9);
        }
        Self { digits, length: length as u8 }
    }

    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.length)]
    }

    /// The digits read as a decimal number.
    #[inline]
    pub fn value(&self) -> u32 {
        self.digits().iter().fold(0, |value, &digit| value * 10 + u32::from(digit))
    }

    /// The inverse of [`Code::value`], padding with leading zeros.
    pub fn from_value(value: u32, length: usize) -> Option<Self> {
        let length = length.clamp(1, MAX_LENGTH);
        let code = Self::from_fn(length, |slot| (value / 10u32.pow((length - 1 - slot) as u32) % 10) as u8);
        (code.value() == value).then_some(code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits().iter().try_for_each(|&digit| f.write_char(char::from(b'0' + digit)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Code {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let digits: Vec<u8> = text.bytes().take(MAX_LENGTH + 1).map(|byte| byte.wrapping_sub(b'0')).collect();
        Self::new(&digits).ok_or(Malformed)
    }
}

serde_as_text!(Code);
