//! The code that names a room or a party, and from which its key is derived.

use std::fmt;
use std::str::FromStr;

use argon2::{Algorithm, Argon2, Params, Version};
use baseball_rules::{Dice, serde_as_text, text_form};

use crate::channel::Channel;

/// None of them can be taken for another: there is no 0, 1, I, L, O or U.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Length,
    /// No code has this character.
    Character(char),
}

impl RoomCode {
    /// Its length says which kind of room it names.
    pub const FOR_MANY: usize = 8;
    pub const FOR_TWO: usize = 9;

    pub fn is_for_two(&self) -> bool {
        self.0.len() == Self::FOR_TWO
    }

    pub fn draw(length: usize, dice: &mut Dice) -> Option<Self> {
        let character = |_| Some(char::from(ALPHABET[dice.below(ALPHABET.len() as u32)? as usize]));
        (0..length).map(character).collect::<Option<_>>().map(Self)
    }

    /// The room's id comes from the code as its key does, so each try at a code costs a whole derivation.
    pub(crate) fn channel(&self) -> Option<Channel> {
        // Every copy of the game must agree on these, so they are not left to the library's defaults.
        let params = Params::new(19 * 1024, 2, 1, None).ok()?;
        let mut derived = [0; 40];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into(self.0.as_bytes(), b"number-baseball party", &mut derived)
            .ok()?;
        Some(Channel { room: *derived.first_chunk()?, key: *derived.last_chunk()? })
    }
}

impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let code: String = text_form::code_characters(text).take(Self::FOR_TWO + 1).collect();
        match code.chars().find(|&c| !u8::try_from(c).is_ok_and(|byte| ALPHABET.contains(&byte))) {
            Some(stray) => Err(CodeError::Character(stray)),
            None if [Self::FOR_MANY, Self::FOR_TWO].contains(&code.len()) => Ok(Self(code)),
            None => Err(CodeError::Length),
        }
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let group = if self.is_for_two() { 3 } else { 4 };
        let groups: Vec<&str> =
            (0..self.0.len()).step_by(group).map(|start| &self.0[start..start + group]).collect();
        f.write_str(&groups.join("-"))
    }
}

serde_as_text!(RoomCode);
