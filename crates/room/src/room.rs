//! One side of a room: a host or a guest, with sealed messages in and out.

use std::cmp::Ordering;

use baseball_rules::link::LinkError;
use baseball_rules::{Code, Dice, Name, Refusal, Seat};
use serde::{Deserialize, Serialize};

use crate::audit::audit;
use crate::channel::Message;
use crate::guest::Guest;
use crate::host::Host;
use crate::invitation::{Caption, RoomKey};
use crate::protocol::{Action, Audit, Round, Seating, Setup};
use crate::wire::{Body, Heartbeat, State, VERSION};

/// The first byte of a save. A party's saves begin with 2, 3 or 5.
const SAVE_VERSION: u8 = 4;
/// Saves of this version end after the room, after its spare brokers and last parting, or after its code.
const FIRST_SAVE_VERSION: u8 = 1;

/// A message that opened under the room's key.
pub(crate) struct Incoming {
    /// The guest on whose topic it came, unless that was the host's.
    pub guest: Option<String>,
    /// `None` if it is from a newer release.
    pub body: Option<Body>,
}

/// What a message told about the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    Nothing,
    /// With the reason, if it refused this side's waiting guess.
    Peer(Option<Refusal>),
    PeerGone,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Host(Host),
    Guest(Guest),
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) invite: RoomKey,
    pub(crate) role: Role,
}

impl Room {
    pub(crate) fn host(invite: RoomKey, setup: Setup, name: Name) -> Self {
        Self { invite, role: Role::Host(Host::new(setup, name)) }
    }

    pub fn visit(token: &str) -> Result<Self, LinkError> {
        Ok(Self { invite: RoomKey::read(token)?, role: Role::Guest(Guest::default()) })
    }

    /// Everything needed to go on after a restart.
    pub fn save(&self) -> Vec<u8> {
        postcard::to_allocvec(&(
            SAVE_VERSION,
            self,
            &self.invite.spares,
            self.as_host().and_then(|host| host.parting.as_ref()),
            &self.invite.code,
        ))
        .unwrap_or_default()
    }

    pub fn restore(saved: &[u8]) -> Option<Self> {
        let ((version, mut room), rest): ((u8, Self), _) = postcard::take_from_bytes(saved).ok()?;
        let (spares, parting, code) = match version {
            SAVE_VERSION => postcard::from_bytes(rest).ok()?,
            FIRST_SAVE_VERSION => {
                let ((spares, parting), rest) = postcard::take_from_bytes(rest).unwrap_or_default();
                (spares, parting, postcard::from_bytes(rest).unwrap_or_default())
            }
            _ => return None,
        };
        room.invite.code = code;
        room.invite.spares = spares;
        if let Role::Host(host) = &mut room.role {
            host.parting = parting;
        }
        let is_legal = room.state().is_none_or(|state| state.card.is_legal());
        is_legal.then_some(room)
    }

    pub fn token(&self) -> String {
        self.invite.invitation().to_token()
    }

    pub fn seat(&self) -> Seat {
        if self.as_host().is_some() { Seat::First } else { Seat::Second }
    }

    pub fn seating(&self) -> Seating {
        match &self.role {
            Role::Host(host) => host.seating(),
            Role::Guest(guest) => guest.seating(),
        }
    }

    pub fn act(&mut self, action: Action, now: u64, dice: &mut Dice) -> Result<(), Refusal> {
        match &mut self.role {
            Role::Host(host) => host.act(action, now, dice),
            Role::Guest(guest) => guest.act(action, now, dice),
        }
    }

    /// The topic filter that the other side publishes under.
    pub(crate) fn subscription(&self) -> String {
        match self.role {
            Role::Host(_) => self.invite.channel.guest_topic("+"),
            Role::Guest(_) => self.invite.channel.host_topic(),
        }
    }

    /// This side's own topic. A visitor has none before Join.
    pub(crate) fn topic(&self) -> Option<String> {
        match &self.role {
            Role::Host(_) => Some(self.invite.channel.host_topic()),
            Role::Guest(guest) => Some(self.invite.channel.guest_topic(guest.id.as_ref()?)),
        }
    }

    /// Rises whenever [`Room::announcement`] has something new to say.
    pub(crate) fn number(&self) -> u64 {
        match &self.role {
            Role::Host(host) => host.state.number,
            Role::Guest(guest) => guest.request.number,
        }
    }

    /// All that this side has to say. It is safe to send any number of times.
    pub(crate) fn announcement(
        &self,
        heartbeat: Heartbeat,
        turned_away: Option<String>,
        dice: &mut Dice,
    ) -> Option<Message> {
        let body = match &self.role {
            Role::Host(host) => Body::Host {
                state: Box::new(host.published()),
                heartbeat,
                turned_away,
                parting: host.parting.clone(),
            },
            Role::Guest(guest) => Body::Guest { request: guest.request.clone(), heartbeat },
        };
        self.seal(&body, dice)
    }

    pub(crate) fn farewell(&self, dice: &mut Dice) -> Option<Message> {
        self.seal(&Body::Gone, dice)
    }

    pub(crate) fn seal(&self, body: &Body, dice: &mut Dice) -> Option<Message> {
        self.invite.channel.post(self.topic()?, &(VERSION, body), dice)
    }

    /// `None` for anything that is oversized, forged or undecodable, or from an older release.
    pub(crate) fn open(&self, Message { topic, payload }: &Message) -> Option<Incoming> {
        let channel = &self.invite.channel;
        let guest = channel.guest_at(topic).map(str::to_owned);
        if guest.is_none() && *topic != channel.host_topic() {
            return None;
        }
        let plain = channel.open(topic, payload)?;
        let (version, body) = plain.split_first()?;
        let body = match version.cmp(&VERSION) {
            // Its sender is told to reload by what this side sends.
            Ordering::Less => return None,
            Ordering::Equal => Some(postcard::from_bytes(body).ok()?),
            Ordering::Greater => None,
        };
        Some(Incoming { guest, body })
    }

    /// `from` is the guest on whose topic the body came. A body from the wrong seat changes nothing.
    pub(crate) fn read(&mut self, from: Option<&str>, body: Body, now: u64, dice: &mut Dice) -> Heard {
        match (&mut self.role, body, from) {
            (Role::Host(host), Body::Guest { request, .. }, Some(id)) => {
                if host.hear(id, request, now, dice) { Heard::Peer(None) } else { Heard::Nothing }
            }
            (Role::Host(host), Body::Gone, Some(_)) if host.state.guest.as_deref() == from => Heard::PeerGone,
            (Role::Guest(guest), Body::Host { state, parting, .. }, None) if guest.id.is_some() => {
                if let Some(parting) = parting.filter(|parting| parting.guest == guest.id) {
                    // A guess that was still on its way no longer matters.
                    let _ = guest.hear(*parting, now);
                }
                Heard::Peer(guest.hear(*state, now).err())
            }
            (Role::Guest(_), Body::Gone, None) => Heard::PeerGone,
            _ => Heard::Nothing,
        }
    }

    /// Whether a message on the topic of the guest `from`, or else on the host's, is from the other seat.
    pub(crate) fn is_peer(&self, from: Option<&str>) -> bool {
        match &self.role {
            Role::Host(host) => from.is_some() && host.state.guest.as_deref() == from,
            Role::Guest(_) => from.is_none(),
        }
    }

    fn as_host(&self) -> Option<&Host> {
        if let Role::Host(host) = &self.role { Some(host) } else { None }
    }

    fn as_guest(&self) -> Option<&Guest> {
        if let Role::Guest(guest) = &self.role { Some(guest) } else { None }
    }

    /// What a visitor has heard of a room whose seat is free.
    pub(crate) fn empty_lobby(&self) -> Option<Caption> {
        let State { card, names, .. } =
            self.as_guest()?.state.as_ref().filter(|state| state.guest.is_none())?;
        Some(Caption { host: names[Seat::First].clone(), setup: Setup::of(card) })
    }

    pub(crate) fn guest_id(&self) -> Option<&str> {
        self.as_guest()?.id.as_deref()
    }

    /// To a host, whether this visitor has never had the seat.
    pub(crate) fn is_stranger(&self, id: &str) -> bool {
        self.as_host().is_some_and(|Host { state, .. }| {
            state.guest.iter().chain(&state.dismissed).all(|known| known != id)
        })
    }

    pub(crate) fn is_turned_away_by(&self, state: &State) -> bool {
        !state.closed
            && self.seating() == Seating::Knocking
            && self.as_guest().is_some_and(|guest| guest.is_turned_away_by(state))
    }

    pub(crate) fn wins_with(&self, guess: Code) -> bool {
        self.as_host().is_some_and(|host| host.wins_with(guess))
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
            id: format!("{}-{}", self.invite.channel.room_id(), state.round),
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
                if play.resigned {
                    round.card.resign(seat);
                    round.waiting = None;
                }
                if guest.tampered {
                    round.audit = Audit::Tampered;
                }
                guest.secret
            }
        };
        round.own_secret = if state.is_duel() { secret.map(|opening| opening.secret) } else { None };
        Some(round)
    }
}

/// Messages in and out with no heartbeats, and no regard to who is there.
#[cfg(test)]
impl Room {
    pub(crate) fn message(&self, dice: &mut Dice) -> Message {
        self.announcement(Heartbeat::default(), None, dice).unwrap()
    }

    pub(crate) fn hear(&mut self, message: &Message, now: u64, dice: &mut Dice) -> Heard {
        match self.open(message) {
            Some(Incoming { guest, body: Some(body) }) => self.read(guest.as_deref(), body, now, dice),
            _ => Heard::Nothing,
        }
    }
}
