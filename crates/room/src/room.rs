//! One side of a room: a host or a guest, with sealed messages in and out.

use baseball_rules::{Code, Dice, Name, Refusal, Seat, link::LinkError};
use serde::{Deserialize, Serialize};

use crate::{
    Message, Relay,
    audit::audit,
    guest::Guest,
    host::Host,
    invite::Invite,
    protocol::{Action, Audit, Round, Setup, Stage},
    wire::{Body, Postscript, State, VERSION},
};

/// The first byte of a save.
const SAVE_VERSION: u8 = 1;

/// A message that opened under the room's key.
pub(crate) struct Letter {
    /// The guest on whose topic it came, unless that was the host's.
    pub guest: Option<String>,
    pub body: Body,
    pub postscript: Option<Postscript>,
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
    pub fn host(setup: Setup, relays: &[Relay], name: Name, dice: &mut Dice) -> Option<Self> {
        Some(Self {
            invite: Invite::new(&Relay::few(relays.to_vec()), dice)?,
            role: Role::Host(Host::new(setup, name)),
        })
    }

    pub fn visit(token: &str) -> Result<Self, LinkError> {
        Ok(Self { invite: Invite::read(token)?.0, role: Role::Guest(Guest::default()) })
    }

    /// Everything needed to go on after a restart.
    pub fn save(&self) -> Vec<u8> {
        postcard::to_allocvec(&(
            SAVE_VERSION,
            self,
            &self.invite.spares,
            self.as_host().and_then(|host| host.parting.as_ref()),
        ))
        .unwrap_or_default()
    }

    pub fn restore(saved: &[u8]) -> Option<Self> {
        let ((version, mut room), rest): ((u8, Self), _) = postcard::take_from_bytes(saved).ok()?;
        // Version 1 saved neither.
        let (spares, parting) = postcard::from_bytes(rest).unwrap_or_default();
        room.invite.spares = spares;
        if let Role::Host(host) = &mut room.role {
            host.parting = parting;
        }
        let is_legal = room.state().is_none_or(|state| state.card.is_legal());
        (version == SAVE_VERSION && is_legal).then_some(room)
    }

    pub fn token(&self) -> String {
        self.invite.to_token(None)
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
            Role::Host(_) => self.invite.channel.guest_topic("+"),
            Role::Guest(_) => self.invite.channel.host_topic(),
        }
    }

    /// This side's own topic. A visitor has none before Join.
    pub fn topic(&self) -> Option<String> {
        match &self.role {
            Role::Host(_) => Some(self.invite.channel.host_topic()),
            Role::Guest(guest) => Some(self.invite.channel.guest_topic(guest.id.as_ref()?)),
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
        self.seal(&self.body(), dice)
    }

    pub(crate) fn announcement_with(&self, postscript: Postscript, dice: &mut Dice) -> Option<Message> {
        let parting = self.as_host().and_then(|host| host.parting.clone());
        self.invite.channel.post(
            self.topic()?,
            &(VERSION, self.body(), Postscript { parting, ..postscript }),
            dice,
        )
    }

    fn body(&self) -> Body {
        match &self.role {
            Role::Host(host) => Body::State(Box::new(host.published())),
            Role::Guest(guest) => Body::Request(guest.request.clone()),
        }
    }

    pub fn farewell(&self, dice: &mut Dice) -> Option<Message> {
        self.seal(&Body::Gone, dice)
    }

    pub(crate) fn seal(&self, body: &Body, dice: &mut Dice) -> Option<Message> {
        self.invite.channel.post(self.topic()?, &(VERSION, body), dice)
    }

    /// Anything that is oversized, forged, undecodable or from the wrong seat changes nothing.
    pub fn hear(&mut self, message: &Message, now: u64, dice: &mut Dice) -> Heard {
        self.open(message).map_or_else(|heard| heard, |letter| self.read(letter, now, dice))
    }

    pub(crate) fn open(&self, Message { topic, payload }: &Message) -> Result<Letter, Heard> {
        let channel = &self.invite.channel;
        let guest = channel.guest_at(topic).map(str::to_owned);
        match channel.open(topic, payload).as_deref() {
            Some([VERSION, contents @ ..]) if guest.is_some() || *topic == channel.host_topic() => {
                let (body, rest) = postcard::take_from_bytes(contents).map_err(|_| Heard::Nothing)?;
                Ok(Letter { guest, body, postscript: postcard::from_bytes(rest).ok() })
            }
            Some([VERSION, ..] | []) | None => Err(Heard::Nothing),
            Some(_) => Err(Heard::OtherVersion),
        }
    }

    pub(crate) fn read(&mut self, letter: Letter, now: u64, dice: &mut Dice) -> Heard {
        match (&mut self.role, letter.body, letter.guest) {
            (Role::Host(host), Body::Request(request), Some(id)) => {
                if host.hear(&id, request, now, dice) {
                    Heard::Peer(None)
                } else {
                    Heard::Nothing
                }
            }
            (Role::Host(host), Body::Gone, id @ Some(_)) if host.state.guest == id => Heard::PeerGone,
            (Role::Guest(guest), Body::State(state), None) if guest.id.is_some() => {
                let parting = letter.postscript.and_then(|postscript| postscript.parting);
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

    fn as_host(&self) -> Option<&Host> {
        if let Role::Host(host) = &self.role { Some(host) } else { None }
    }

    fn as_guest(&self) -> Option<&Guest> {
        if let Role::Guest(guest) = &self.role { Some(guest) } else { None }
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
            && self.stage() == Stage::Knocking
            && self.as_guest().is_some_and(|guest| guest.is_turned_away_by(state))
    }

    pub(crate) fn is_mid_game(&self) -> bool {
        self.state().is_some_and(|state| !state.card.rows.is_empty() && !state.card.is_over())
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
