//! Turns what a player typed or pasted into a legal code, or says why it is not one.

use serde::{Deserialize, Serialize};

use crate::{Code, Rules};

/// Longer text is refused unread.
pub const MAX_INPUT_BYTES: usize = 1024;

/// Why a guess or a secret was not taken. A refusal never costs a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooShort,
    TooLong,
    Repeats(u8),
    NotAllowed(u8),
    NotADigit,
    /// Only a secret is refused for this.
    LeadingZero,
    AlreadyGuessed,
    NotYourTurn,
    NoTriesLeft,
    /// A secret or a player is still missing.
    NotStarted,
    /// Online, an earlier guess has no score yet.
    StillWaiting,
    GameOver,
}

impl Rules {
    /// Whether `digit` may join the digits already in a code.
    pub fn check_digit(self, digit: u8, others: &[u8]) -> Result<(), Refusal> {
        if !self.digits().range().contains(&digit) {
            Err(Refusal::NotAllowed(digit))
        } else if !self.repeats() && others.contains(&digit) {
            Err(Refusal::Repeats(digit))
        } else {
            Ok(())
        }
    }

    pub fn check_guess(self, digits: &[u8]) -> Result<Code, Refusal> {
        if digits.len() != self.length() {
            return Err(if digits.len() < self.length() { Refusal::TooShort } else { Refusal::TooLong });
        }
        for (slot, &digit) in digits.iter().enumerate() {
            self.check_digit(digit, &digits[..slot])?;
        }
        Code::new(digits).ok_or(Refusal::NotADigit)
    }

    pub fn check_secret(self, digits: &[u8]) -> Result<Code, Refusal> {
        let code = self.check_guess(digits)?;
        if self.bars_leading_zero() && digits.first() == Some(&0) {
            return Err(Refusal::LeadingZero);
        }
        Ok(code)
    }

    /// Reads a guess from text that may hold spaces, commas, hyphens and full-width digits.
    pub fn parse_guess(self, text: &str) -> Result<Code, Refusal> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Refusal::TooLong);
        }
        let mut digits = Vec::new();
        for character in text.chars() {
            match character {
                '0'..='9' => digits.push(character as u8 - b'0'),
                '０'..='９' => digits.push((character as u32 - '０' as u32) as u8),
                ',' | '，' | '-' | '－' | '\u{2010}'..='\u{2013}' | '\u{200b}' | '\u{feff}' => {}
                _ if character.is_whitespace() => {}
                _ => return Err(Refusal::NotADigit),
            }
        }
        self.check_guess(&digits)
    }
}
