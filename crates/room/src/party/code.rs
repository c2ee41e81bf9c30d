//! The code that names a party, and from which its key is derived.

use std::{fmt, str::FromStr};

use argon2::{Algorithm, Argon2, Params, Version};
use baseball_rules::{
    Dice, Name, Rules,
    link::{self, LinkError},
    serde_as_text,
};
use serde::{Deserialize, Serialize};

use super::wire::VERSION;
use crate::{Relay, channel::Channel};

/// None of them can be taken for another: there is no 0, 1, I, L, O or U.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
/// From a full-width character to the plain one.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Length,
    /// No code has this character.
    Character(char),
}

impl PartyCode {
    pub const LENGTH: usize = 8;

    pub fn draw(dice: &mut Dice) -> Option<Self> {
        let character = |_| Some(char::from(ALPHABET[dice.below(ALPHABET.len() as u32)? as usize]));
        (0..Self::LENGTH).map(character).collect::<Option<_>>().map(Self)
    }

    /// The room's id comes from the code as its key does, so each try at a code costs a whole derivation.
    pub(super) fn channel(&self) -> Option<Channel> {
        // Every copy of the game must agree on these, so they are not left to the library's defaults.
        let params = Params::new(19 * 1024, 2, 1, None).ok()?;
        let mut derived = [0; 40];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(self.0.as_bytes(), b"number-baseball party", &mut derived)
            .ok()?;
        Some(Channel { room: *derived.first_chunk()?, key: *derived.last_chunk()? })
    }
}

impl FromStr for PartyCode {
    type Err = CodeError;

    /// Takes either case and either width, with spaces and dashes anywhere.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let plain = |c: char| match c {
            '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
            _ => c,
        };
        let is_gap = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{200b}'..='\u{2015}' | '\u{feff}');
        let characters = text.chars().map(plain).filter(|c| !is_gap(c)).map(|c| c.to_ascii_uppercase());
        let code: String = characters.take(Self::LENGTH + 1).collect();
        match code.chars().find(|&c| !u8::try_from(c).is_ok_and(|byte| ALPHABET.contains(&byte))) {
            Some(stray) => Err(CodeError::Character(stray)),
            None if code.len() == Self::LENGTH => Ok(Self(code)),
            None => Err(CodeError::Length),
        }
    }
}

impl fmt::Display for PartyCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}

serde_as_text!(PartyCode);

/// What a link to a party holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub code: PartyCode,
    pub relays: Vec<Relay>,
    /// Who invites, and to what, unless the code was typed.
    pub caption: Option<(Name, Rules)>,
}

impl Ticket {
    pub fn to_token(&self) -> String {
        link::pack(VERSION, &postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let ticket = postcard::from_bytes(&link::unpack(VERSION, token)?).ok();
        ticket
            .filter(|ticket: &Self| (1..=Relay::MOST).contains(&ticket.relays.len()))
            .ok_or(LinkError::Damaged)
    }
}
