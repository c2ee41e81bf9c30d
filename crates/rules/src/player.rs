//! Who a link is from. A player is an id, so two with one name stay two.

use std::cmp::Ordering;
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::text_form::Malformed;
use crate::{Name, serde_as_text};

/// Random bytes, written in hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{}", hex::encode(_0))]
pub struct Id<const BYTES: usize>(pub [u8; BYTES]);

/// Short, since a link carries one for each player. Two of thirty share one in 1 circle of 38,000.
pub type PlayerId = Id<3>;

impl<const BYTES: usize> FromStr for Id<BYTES> {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut bytes = [0; BYTES];
        hex::decode_to_slice(text, &mut bytes).map(|()| Self(bytes)).map_err(|_| Malformed)
    }
}

serde_as_text!(Id<3>);
serde_as_text!(Id<4>);

impl PlayerId {
    /// From 1 to 99, for a player who has given no name.
    pub fn jersey(self) -> u16 {
        u16::from_le_bytes([self.0[0], self.0[1]]) % 99 + 1
    }
}

/// A name that can be changed. Of two copies the greater stands: the later, and then the one not cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    pub revision: u32,
    pub name: Name,
}

impl Label {
    pub fn renamed(&self, name: Name) -> Self {
        Self { revision: self.revision.saturating_add((name != self.name).into()), name }
    }
}

impl Ord for Label {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |label: &Self| (label.revision, label.name.as_str().len());
        key(self).cmp(&key(other)).then_with(|| self.name.as_str().cmp(other.name.as_str()))
    }
}

impl PartialOrd for Label {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
