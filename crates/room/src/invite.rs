//! What an invite to a game of two holds.

use baseball_rules::link::{self, LinkError};
use baseball_rules::{Dice, Name};
use serde::{Deserialize, Serialize};

use crate::channel::Channel;
use crate::protocol::Setup;
use crate::{Relay, RoomCode};

/// The first byte of a token that holds a room's code, and of one that holds its key, as those of earlier releases do.
const CODED: u8 = 5;
const KEYED: u8 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub channel: Channel,
    relay: Relay,
    /// Tokens and saves have these at their end, where the oldest of them have nothing.
    #[serde(skip)]
    pub spares: Vec<Relay>,
    /// What the channel was derived from.
    #[serde(skip)]
    pub code: Option<RoomCode>,
}

/// Who invites, and to what, so that an invitation can say so before anything is dialled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caption {
    pub host: Name,
    pub setup: Setup,
}

impl Invite {
    pub fn new(relays: &[Relay], dice: &mut Dice) -> Option<Self> {
        Self::of_code(RoomCode::draw(RoomCode::FOR_TWO, dice)?, relays)
    }

    /// Tests open thousands of rooms, and cannot wait for a key to be derived for each.
    #[cfg(test)]
    pub fn keyed(dice: &mut Dice) -> Self {
        let channel = Channel { room: dice.bytes().unwrap(), key: dice.bytes().unwrap() };
        Self { channel, relay: "ws://127.0.0.1".parse().unwrap(), spares: Vec::new(), code: None }
    }

    fn of_code(code: RoomCode, relays: &[Relay]) -> Option<Self> {
        let (relay, spares) = relays.split_first()?;
        Some(Self {
            channel: code.channel()?,
            relay: relay.clone(),
            spares: spares.to_vec(),
            code: Some(code),
        })
    }

    pub fn read(token: &str) -> Result<Self, LinkError> {
        match Invitation::read(token)?.way {
            Way::Key(invite) => Ok(invite),
            Way::Code(code, relays) => Self::of_code(code, &relays).ok_or(LinkError::Damaged),
        }
    }

    pub fn relays(&self) -> Vec<Relay> {
        Relay::few([&self.relay].into_iter().chain(&self.spares).cloned())
    }

    pub fn invitation(&self) -> Invitation {
        let way =
            self.code.clone().map_or_else(|| Way::Key(self.clone()), |code| Way::Code(code, self.relays()));
        Invitation { way, caption: None }
    }
}

/// An invite, as the page reads it: with no key derived.
#[derive(Clone)]
pub struct Invitation {
    way: Way,
    pub caption: Option<Caption>,
}

#[derive(Clone)]
enum Way {
    Code(RoomCode, Vec<Relay>),
    Key(Invite),
}

impl Invitation {
    pub fn of_code(code: RoomCode, relays: Vec<Relay>) -> Self {
        Self { way: Way::Code(code, relays), caption: None }
    }

    pub fn read(token: &str) -> Result<Self, LinkError> {
        let read = match link::unpack(CODED, token) {
            Err(LinkError::OtherVersion) => Self::read_keyed(&link::unpack(KEYED, token)?),
            body => Self::read_coded(&body?),
        };
        read.ok_or(LinkError::Damaged)
    }

    fn read_coded(body: &[u8]) -> Option<Self> {
        let (code, relays, caption): (RoomCode, Vec<Relay>, _) = postcard::from_bytes(body).ok()?;
        (code.is_for_two() && !relays.is_empty())
            .then(|| Self { way: Way::Code(code, Relay::few(relays)), caption })
    }

    fn read_keyed(body: &[u8]) -> Option<Self> {
        let (invite, rest) = postcard::take_from_bytes(body).ok()?;
        let (spares, caption) = postcard::from_bytes(rest).unwrap_or_default();
        Some(Self { way: Way::Key(Invite { spares, ..invite }), caption })
    }

    pub fn to_token(&self) -> String {
        let (version, body) = match (&self.way, &self.caption) {
            (Way::Code(code, relays), caption) => (CODED, postcard::to_allocvec(&(code, relays, caption))),
            (Way::Key(invite), None) if invite.spares.is_empty() => (KEYED, postcard::to_allocvec(invite)),
            (Way::Key(invite), caption) => (KEYED, postcard::to_allocvec(&(invite, &invite.spares, caption))),
        };
        link::pack(version, &body.unwrap_or_default())
    }

    pub fn with_caption(self, caption: Option<Caption>) -> Self {
        Self { caption, ..self }
    }

    pub fn code(&self) -> Option<&RoomCode> {
        if let Way::Code(code, _) = &self.way { Some(code) } else { None }
    }

    /// The same for every link to one room.
    pub fn room_name(&self) -> String {
        self.code().map_or_else(|| self.clone().with_caption(None).to_token(), RoomCode::to_string)
    }

    pub fn relays(&self) -> Vec<Relay> {
        match &self.way {
            Way::Code(_, relays) => relays.clone(),
            Way::Key(invite) => invite.relays(),
        }
    }
}
