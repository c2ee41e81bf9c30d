//! One side of a room: a host or a guest, with sealed messages in and out.

use baseball_rules::{Dice, Name, Refusal, Seat, link::LinkError};
use serde::{Deserialize, Serialize};

use crate::{
    Relay,
    audit::audit,
    guest::Guest,
    host::Host,
    invite::Invite,
    protocol::{Action, Audit, Round, Setup, Stage},
    wire::{Body, State, VERSION},
};

/// The first byte of a save.
const SAVE_VERSION: u8 = 1;

/// What the broker carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub topic: String,
    pub payload: Vec<u8>,
}

/// What a message told about the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Nothing,
    /// With the reason, if it refused this side's waiting guess.
    Peer(Option<Refusal>),
    PeerGone,
    OtherVersion,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Host(Host),
    Guest(Guest),
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) invite: Invite,
    pub(crate) role: Role,
}

impl Room {
    pub fn host(setup: Setup, relay: Relay, name: Name, dice: &mut Dice) -> Option<Self> {
        Some(Self { invite: Invite::new(relay, dice)?, role: Role::Host(Host::new(setup, name)) })
    }

    pub fn visit(token: &str) -> Result<Self, LinkError> {
        Ok(Self { invite: Invite::from_token(token)?, role: Role::Guest(Guest::default()) })
    }

    /// Everything needed to go on after a restart.
    pub fn save(&self) -> Vec<u8> {
        postcard::to_allocvec(&(SAVE_VERSION, self)).unwrap_or_default()
    }

    pub fn restore(saved: &[u8]) -> Option<Self> {
        let (version, room): (u8, Self) = postcard::from_bytes(saved).ok()?;
        let is_legal = room.state().is_none_or(|state| state.card.is_legal());
        (version == SAVE_VERSION && is_legal).then_some(room)
    }

    pub fn token(&self) -> String {
        self.invite.to_token()
    }

    pub fn seat(&self) -> Seat {
        match self.role {
            Role::Host(_) => Seat::First,
            Role::Guest(_) => Seat::Second,
        }
    }

    pub fn stage(&self) -> Stage {
        match &self.role {
            Role::Host(host) => host.stage(),
            Role::Guest(guest) => guest.stage(),
        }
    }

    pub fn act(&mut self, action: Action, now: u64, dice: &mut Dice) -> Result<(), Refusal> {
        match &mut self.role {
            Role::Host(host) => host.act(action, now, dice),
            Role::Guest(guest) => guest.act(action, now, dice),
        }
    }

    /// The topic filter that the other side publishes under.
    pub fn subscription(&self) -> String {
        match self.role {
            Role::Host(_) => self.invite.guest_topic("+"),
            Role::Guest(_) => self.invite.host_topic(),
        }
    }

    /// This side's own topic. A visitor has none before Join.
    pub fn topic(&self) -> Option<String> {
        match &self.role {
            Role::Host(_) => Some(self.invite.host_topic()),
            Role::Guest(guest) => Some(self.invite.guest_topic(guest.id.as_ref()?)),
        }
    }

    /// Rises whenever [`Room::announcement`] has something new to say.
    pub fn number(&self) -> u64 {
        match &self.role {
            Role::Host(host) => host.state.number,
            Role::Guest(guest) => guest.request.number,
        }
    }

    /// All that this side has to say. It is safe to send any number of times.
    pub fn announcement(&self, dice: &mut Dice) -> Option<Message> {
        let body = match &self.role {
            Role::Host(host) => Body::State(Box::new(host.published())),
            Role::Guest(guest) => Body::Request(guest.request.clone()),
        };
        self.seal(&body, dice)
    }

    pub fn farewell(&self, dice: &mut Dice) -> Option<Message> {
        self.seal(&Body::Gone, dice)
    }

    pub(crate) fn seal(&self, body: &Body, dice: &mut Dice) -> Option<Message> {
        let topic = self.topic()?;
        let payload = self.invite.seal(&topic, &postcard::to_allocvec(&(VERSION, body)).ok()?, dice)?;
        Some(Message { topic, payload })
    }

    /// Anything that is oversized, forged, undecodable or from the wrong seat changes nothing.
    pub fn hear(&mut self, Message { topic, payload }: &Message, now: u64, dice: &mut Dice) -> Heard {
        let body = match self.invite.open(topic, payload).as_deref() {
            Some([VERSION, body @ ..]) => postcard::from_bytes(body).ok(),
            Some([_, ..]) => return Heard::OtherVersion,
            _ => None,
        };
        let from_host = *topic == self.invite.host_topic();
        let from_guest = topic.strip_prefix(&self.invite.guest_topic("")).filter(|id| id.len() == 16);
        match (&mut self.role, body, from_guest) {
            (Role::Host(host), Some(Body::Request(request)), Some(id)) => {
                if host.hear(id, request, now, dice) { Heard::Peer(None) } else { Heard::Nothing }
            }
            (Role::Host(host), Some(Body::Gone), Some(id)) if host.state.guest.as_deref() == Some(id) => {
                Heard::PeerGone
            }
            (Role::Guest(guest), Some(Body::State(state)), _) if from_host && guest.id.is_some() => {
                Heard::Peer(guest.hear(*state, now).err())
            }
            (Role::Guest(_), Some(Body::Gone), _) if from_host => Heard::PeerGone,
            _ => Heard::Nothing,
        }
    }

    fn state(&self) -> Option<&State> {
        match &self.role {
            Role::Host(host) => Some(&host.state),
            Role::Guest(guest) => guest.seated_state(),
        }
    }

    /// The game as this side may see it.
    pub fn round(&self) -> Option<Round> {
        let (state, seat) = (self.state()?, self.seat());
        let revealed =
            |keeper: Seat| state.card.rules.check_secret(state.openings[keeper]?.secret.digits()).ok();
        let mut round = Round {
            id: format!("{}-{}", self.invite.room_id(), state.round),
            card: state.card.clone(),
            hide_digits: state.hide_digits,
            names: state.names.clone(),
            started: state.has_started(),
            own_secret: None,
            waiting: state.unanswered.map(|guess| (Seat::First, guess)),
            revealed: [
                revealed(if state.is_duel() { Seat::Second } else { Seat::First }),
                revealed(Seat::First),
            ],
            audit: audit(state, seat.other()),
            rematch: state.rematch,
            series: state.series,
        };
        let secret = match &self.role {
            Role::Host(host) => {
                round.card = host.card_for(seat);
                host.secret
            }
            Role::Guest(guest) => {
                let play = &guest.request.play;
                round.waiting = play.guess.map(|(_, guess)| (seat, guess)).or(round.waiting);
                round.rematch[seat] |= play.rematch;
                // Shown at once, since the host may be away, and can only agree.
                if play.resigned || guest.request.left && !round.card.rows.is_empty() {
                    round.card.resign(seat);
                    round.waiting = None;
                }
                if guest.tampered {
                    round.audit = Audit::Tampered;
                }
                guest.secret
            }
        };
        round.own_secret = secret.filter(|_| state.is_duel()).map(|opening| opening.secret);
        Some(round)
    }
}
