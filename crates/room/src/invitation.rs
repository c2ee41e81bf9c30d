//! What an invite to a game of two holds.

use baseball_rules::link::{self, LinkError};
use baseball_rules::{Dice, Name};
use serde::{Deserialize, Serialize};

use crate::channel::Channel;
use crate::protocol::Setup;
use crate::{Broker, RoomCode};

/// The first byte of a token that holds a room's code, and of one that holds its key, as those of earlier releases do.
const CODED: u8 = 5;
const KEYED: u8 = 1;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey {
    pub channel: Channel,
    broker: Broker,
    /// Tokens and saves have these at their end, where the oldest of them have nothing.
    #[serde(skip)]
    pub spares: Vec<Broker>,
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

impl RoomKey {
    pub fn new(brokers: &[Broker], dice: &mut Dice) -> Option<Self> {
        Self::of_code(RoomCode::draw(RoomCode::FOR_TWO, dice)?, brokers)
    }

    /// Tests open thousands of rooms, and cannot wait for a key to be derived for each.
    #[cfg(test)]
    pub fn keyed(dice: &mut Dice) -> Self {
        let channel = Channel { room: dice.bytes().unwrap(), key: dice.bytes().unwrap() };
        Self { channel, broker: "ws://127.0.0.1".parse().unwrap(), spares: Vec::new(), code: None }
    }

    fn of_code(code: RoomCode, brokers: &[Broker]) -> Option<Self> {
        let (broker, spares) = brokers.split_first()?;
        Some(Self {
            channel: code.channel()?,
            broker: broker.clone(),
            spares: spares.to_vec(),
            code: Some(code),
        })
    }

    pub fn read(token: &str) -> Result<Self, LinkError> {
        match Invitation::read(token)?.way {
            Way::Key(invite) => Ok(invite),
            Way::Code(code, brokers) => Self::of_code(code, &brokers).ok_or(LinkError::Damaged),
        }
    }

    pub fn brokers(&self) -> Vec<Broker> {
        Broker::few([&self.broker].into_iter().chain(&self.spares).cloned())
    }

    pub fn invitation(&self) -> Invitation {
        let way =
            self.code.clone().map_or_else(|| Way::Key(self.clone()), |code| Way::Code(code, self.brokers()));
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
    Code(RoomCode, Vec<Broker>),
    Key(RoomKey),
}

impl Invitation {
    pub fn of_code(code: RoomCode, brokers: Vec<Broker>) -> Self {
        Self { way: Way::Code(code, brokers), caption: None }
    }

    pub fn read(token: &str) -> Result<Self, LinkError> {
        let read = match link::unpack(CODED, token) {
            Err(LinkError::OtherVersion) => Self::read_keyed(&link::unpack(KEYED, token)?),
            body => Self::read_coded(&body?),
        };
        read.ok_or(LinkError::Damaged)
    }

    fn read_coded(body: &[u8]) -> Option<Self> {
        let (code, brokers, caption): (RoomCode, Vec<Broker>, _) = postcard::from_bytes(body).ok()?;
        (code.is_for_two() && !brokers.is_empty())
            .then(|| Self { way: Way::Code(code, Broker::few(brokers)), caption })
    }

    fn read_keyed(body: &[u8]) -> Option<Self> {
        let (invite, rest) = postcard::take_from_bytes(body).ok()?;
        let (spares, caption) = postcard::from_bytes(rest).unwrap_or_default();
        Some(Self { way: Way::Key(RoomKey { spares, ..invite }), caption })
    }

    pub fn to_token(&self) -> String {
        let (version, body) = match (&self.way, &self.caption) {
            (Way::Code(code, brokers), caption) => (CODED, postcard::to_allocvec(&(code, brokers, caption))),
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

    pub fn brokers(&self) -> Vec<Broker> {
        match &self.way {
            Way::Code(_, brokers) => brokers.clone(),
            Way::Key(invite) => invite.brokers(),
        }
    }
}
