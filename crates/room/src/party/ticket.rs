//! What a link to a party holds.

use baseball_rules::link::{self, LinkError};
use baseball_rules::{Name, Rules};
use serde::{Deserialize, Serialize};

use crate::{Relay, RoomCode};

/// The first byte of a token.
const VERSION: u8 = 1;
/// Follows the ticket if the game draws the names.
const DRAWS_NAMES: &[u8] = &[1];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub code: RoomCode,
    pub relays: Vec<Relay>,
    /// Who invites, and to what, unless the code was typed.
    pub caption: Option<(Name, Rules)>,
    #[serde(skip)]
    pub draws_names: bool,
}

impl Ticket {
    pub fn to_token(&self) -> String {
        let body = postcard::to_allocvec(self).unwrap_or_default();
        link::pack(VERSION, &[&body[..], if self.draws_names { DRAWS_NAMES } else { &[] }].concat())
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let body = link::unpack(VERSION, token)?;
        let (ticket, rest): (Self, _) = postcard::take_from_bytes(&body).map_err(|_| LinkError::Damaged)?;
        let is_whole = (1..=Relay::MOST).contains(&ticket.relays.len()) && !ticket.code.is_for_two();
        is_whole.then_some(Self { draws_names: rest == DRAWS_NAMES, ..ticket }).ok_or(LinkError::Damaged)
    }
}
