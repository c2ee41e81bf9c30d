//! What a link to a party holds.

use baseball_rules::link::{self, LinkError};
use baseball_rules::{Name, Rules};
use serde::{Deserialize, Serialize};

use crate::{Broker, RoomCode};

/// The first byte of a token.
const VERSION: u8 = 6;
/// Tokens of this version end after the caption, unless the game draws the names.
const FIRST_VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: RoomCode,
    pub brokers: Vec<Broker>,
    /// Who invites, and to what, unless the code was typed.
    pub caption: Option<(Name, Rules)>,
    pub draws_names: bool,
}

impl Invitation {
    pub fn to_token(&self) -> String {
        link::pack(VERSION, &postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let body = match link::unpack(VERSION, token) {
            Err(LinkError::OtherVersion) => {
                [link::unpack(FIRST_VERSION, token)?, vec![false.into()]].concat()
            }
            body => body?,
        };
        let invitation: Self = postcard::from_bytes(&body).map_err(|_| LinkError::Damaged)?;
        let is_whole =
            (1..=Broker::MOST).contains(&invitation.brokers.len()) && !invitation.code.is_for_two();
        is_whole.then_some(invitation).ok_or(LinkError::Damaged)
    }
}
