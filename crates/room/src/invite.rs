//! What an invite to a game of two holds.

use baseball_rules::{
    Dice, Name,
    link::{self, LinkError},
};
use serde::{Deserialize, Serialize};

use crate::{Relay, channel::Channel, protocol::Setup};

/// The first byte of a token.
const VERSION: u8 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub channel: Channel,
    relay: Relay,
    /// Tokens and saves have these at their end, where the oldest of them have nothing.
    #[serde(skip)]
    pub spares: Vec<Relay>,
}

/// Who invites, and to what, so that an invitation can say so before anything is dialled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    pub host: Name,
    pub setup: Setup,
}

impl Invite {
    pub fn new(relays: &[Relay], dice: &mut Dice) -> Option<Self> {
        let (relay, spares) = relays.split_first()?;
        let channel = Channel { room: dice.bytes()?, key: dice.bytes()? };
        Some(Self { channel, relay: relay.clone(), spares: spares.to_vec() })
    }

    pub fn relays(&self) -> Vec<Relay> {
        Relay::few([&self.relay].into_iter().chain(&self.spares).cloned())
    }

    pub fn read(token: &str) -> Result<(Self, Option<Caption>), LinkError> {
        let body = link::unpack(VERSION, token)?;
        let (invite, rest) = postcard::take_from_bytes(&body).map_err(|_| LinkError::Damaged)?;
        let (spares, caption) = postcard::from_bytes(rest).unwrap_or_default();
        Ok((Self { spares, ..invite }, caption))
    }

    pub fn to_token(&self, caption: Option<&Caption>) -> String {
        let body = if self.spares.is_empty() && caption.is_none() {
            postcard::to_allocvec(self)
        } else {
            postcard::to_allocvec(&(self, &self.spares, caption))
        };
        link::pack(VERSION, &body.unwrap_or_default())
    }
}

/// An invite, as the page reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The token with no caption, which is the same for every link to one room.
    pub bare: String,
    pub relays: Vec<Relay>,
    pub caption: Option<Caption>,
}

impl Invitation {
    pub fn read(token: &str) -> Result<Self, LinkError> {
        let (invite, caption) = Invite::read(token)?;
        Ok(Self { bare: invite.to_token(None), relays: invite.relays(), caption })
    }

    pub fn captioned(token: &str, caption: &Caption) -> Result<String, LinkError> {
        Ok(Invite::read(token)?.0.to_token(Some(caption)))
    }
}
