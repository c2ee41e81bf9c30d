//! One side of a game of two, on the air: who is there, who gets the seat, and when to speak.

use baseball_rules::{Code, Dice, Name, Seat};

use crate::Room;
use crate::brokers::{Delivery, Greeting};
use crate::party::{REACTION_MS, Reaction};
use crate::protocol::{Action, Input, Line, Output, Seating, Surroundings, View};
use crate::pulse::{Presence, Pulse, Timeout};
use crate::room::{Heard, Incoming};
use crate::session::{Side, Step};
use crate::wire::{Body, Heartbeat};

const BRISK_BEAT_MS: u64 = 2_500;
/// How long after connecting it takes to be sure that the other side is not there.
const ROLL_CALL_MS: u64 = 3_000;
/// How long the host is told of a visitor who found the seat taken.
const KNOCK_MS: u64 = 60_000;
const LONGEST_HOLD_MS: u64 = 500;

/// A host's winning guess, which counts once it has been to a broker and back, as a guest's must travel too.
struct Held {
    guess: Code,
    mark: u64,
    limit: Timeout,
}

pub struct PairSession {
    room: Room,
    /// As it was when last settled.
    settled: Option<Room>,
    pulse: Pulse,
    peer: Presence,
    roll_call: Timeout,
    /// The mark of the first publication of the room as it now is.
    mark: u64,
    held: Option<Held>,
    /// The last visitor who found the seat taken.
    knock: Option<(String, Name, Timeout)>,
    /// This side's, and the other's.
    own_reaction: Option<(Reaction, Timeout)>,
    peer_reaction: Option<(Reaction, Timeout)>,
    has_heard_host: bool,
    has_lost_guest: bool,
    has_newer_peer: bool,
    shown: Option<(View, Surroundings)>,
}

impl PairSession {
    pub fn new(room: Room) -> Self {
        Self {
            room,
            settled: None,
            pulse: Pulse::new(BRISK_BEAT_MS),
            peer: Presence::default(),
            roll_call: Timeout::NOW,
            mark: 0,
            held: None,
            knock: None,
            own_reaction: None,
            peer_reaction: None,
            has_heard_host: false,
            has_lost_guest: false,
            has_newer_peer: false,
            shown: None,
        }
    }

    fn peer_is_here(&self, step: &Step) -> bool {
        step.brokers.line() == Line::Open && self.peer.is_here(step.now)
    }

    fn act(&mut self, action: Action, step: &mut Step) {
        if let Err(refusal) = self.room.act(action, step.now, step.dice) {
            step.output(Output::Refused(refusal));
        }
    }

    fn release_held_guess(&mut self, step: &mut Step) {
        let is_due = |held: &mut Held| step.brokers.has_confirmed(held.mark) || held.limit.is_up(step.now);
        if let Some(Held { guess, .. }) =
            self.held.take_if(is_due).filter(|held| self.room.wins_with(held.guess))
        {
            self.act(Action::Guess(guess), step);
        }
    }

    /// Whether the room should read a message. Only someone who is there is seated, and only a host who is there
    /// turns a visitor away, since the seat may be free by now. An absent friend's seat is for the host to give away.
    fn admits(&mut self, from: Option<&str>, body: &Body, is_retained: bool, step: &mut Step) -> bool {
        match (body, from) {
            (Body::Guest { request, .. }, Some(id)) if self.room.is_stranger(id) => {
                if is_retained || request.left {
                    return false;
                }
                let is_absent = !self.peer_is_here(step);
                match self.room.seating() {
                    Seating::GuestLeft => self.act(Action::FreeSeat, step),
                    Seating::Seated if is_absent && !self.roll_call.is_up(step.now) => {}

                    Seating::Seated => {
                        self.knock =
                            Some((id.to_owned(), request.name.clone(), Timeout::new(step.now, KNOCK_MS)));
                        self.pulse.nudge(step.now);
                    }
                    _ => {}
                }
                true
            }
            (Body::Host { state, turned_away, .. }, _) if self.room.is_turned_away_by(state) => {
                turned_away.as_deref() == self.room.guest_id()
            }
            _ => true,
        }
    }

    fn hear_body(
        &mut self,
        from: Option<&str>,
        body: Body,
        route: usize,
        is_retained: bool,
        step: &mut Step,
    ) {
        let (heartbeat, seating) = (body.heartbeat(), self.room.seating());
        let heard = if self.admits(from, &body, is_retained, step) {
            self.room.read(from, body, step.now, step.dice)
        } else if self.room.is_peer(from) {
            Heard::Peer(None)
        } else {
            Heard::Nothing
        };
        if self.room.seating() != seating {
            self.has_lost_guest = self.room.seating() == Seating::Lobby;
        }
        match heard {
            Heard::Peer(refusal) => {
                if !is_retained && let Some(heartbeat) = heartbeat {
                    self.note_presence(route, heartbeat, step.now);
                }
                step.brokers.outputs.extend(refusal.map(Output::Refused));
            }
            Heard::PeerGone => self.peer.gone(route),
            Heard::Nothing => {}
        }
    }

    fn note_presence(&mut self, route: usize, heartbeat: Heartbeat, now: u64) {
        if let Some(reaction) = heartbeat.reaction {
            self.peer_reaction = Some((reaction, Timeout::new(now, REACTION_MS)));
        }
        if heartbeat.misses_you {
            self.pulse.nudge(now);
        }
        self.peer.heard(route, heartbeat.beat_ms, now);

        self.has_newer_peer = false;
    }

    /// The room's seating, unless all that keeps the two sides apart is that one of them must reload.
    fn seating(&self, step: &Step) -> Seating {
        let seating = self.room.seating();
        let is_open = matches!(seating, Seating::Knocking | Seating::Lobby | Seating::Seated);
        if is_open && self.has_newer_peer && !self.peer_is_here(step) {
            Seating::OtherVersion
        } else {
            seating
        }
    }

    fn announce(&mut self, step: &mut Step) {
        if let Some(beat_ms) = self.pulse.beat(step.now) {
            let heartbeat = Heartbeat {
                beat_ms,
                misses_you: !self.peer_is_here(step),
                reaction: self
                    .own_reaction
                    .take()
                    .filter(|(_, fresh)| !fresh.is_up(step.now))
                    .map(|(one, _)| one),
            };
            let turned_away = self.knock.as_ref().map(|(id, ..)| id.clone());
            step.brokers.publish(self.room.announcement(heartbeat, turned_away, step.dice), step.now);
        }
    }

    fn show(&mut self, step: &mut Step) {
        let (room, peer_is_here) = (&self.room, self.peer_is_here(step));
        let view = View {
            invite: room.token(),
            seat: room.seat(),
            seating: self.seating(step),
            line: step.brokers.line(),
            peer_is_here,
            closing_is_published: room.seating() == Seating::Closed && step.brokers.has_confirmed(self.mark),
            round: room.round(),
        };
        let has_called_the_roll = view.line == Line::Open && self.roll_call.is_up(step.now);
        let surroundings = Surroundings {
            brokers: room.invite.brokers(),
            is_refused: step.brokers.is_refused(),
            has_called_the_roll,
            has_heard_host: self.has_heard_host,
            lobby: if has_called_the_roll { room.empty_lobby() } else { None },
            has_lost_guest: self.has_lost_guest,
            knock: self.knock.as_ref().map(|(_, name, _)| name.clone()),
            reaction: self.peer_reaction.filter(|(_, shown)| !shown.is_up(step.now)).map(|(one, _)| one),
        };
        let shown = Some((view.clone(), surroundings.clone()));
        if self.shown != shown {
            self.shown = shown;
            step.output(Output::Show(Box::new(view), surroundings));
        }
    }
}

impl Side for PairSession {
    fn greeting(&self, dice: &mut Dice) -> Option<Greeting> {
        let will = self.room.farewell(dice)?;
        let client_id = self.room.invite.channel.client_id(&will.topic);
        Some(Greeting { client_id, will, filters: vec![self.room.subscription()] })
    }

    fn handle(&mut self, input: Input, step: &mut Step) {
        match input {
            Input::Act(Action::Guess(_)) if self.held.is_some() => {}
            Input::Act(Action::Guess(guess)) if self.peer_is_here(step) && self.room.wins_with(guess) => {
                let limit = Timeout::new(step.now, LONGEST_HOLD_MS);
                self.held = Some(Held { guess, mark: step.brokers.next_mark(), limit });
                self.pulse.hurry(step.now);
            }
            Input::Act(Action::React(reaction)) => {
                self.own_reaction = Some((reaction, Timeout::new(step.now, REACTION_MS)));
                self.pulse.nudge(step.now);
            }
            Input::Act(Action::Leave)
                if self.shown.as_ref().is_some_and(|(view, _)| view.leaving_loses()) =>
            {
                self.act(Action::Resign, step);
                self.act(Action::Leave, step);
            }
            Input::Act(action) => self.act(action, step),
            _ => {}
        }
    }

    fn reconnect(&mut self, now: u64) {
        self.pulse.hurry(now);
        if !self.peer.is_here(now) {
            self.roll_call = Timeout::new(now, ROLL_CALL_MS);
        }
    }

    fn hear(&mut self, Delivery { message, route, is_retained }: Delivery, step: &mut Step) {
        let Some(Incoming { guest, body }) = self.room.open(&message) else { return };
        let from = guest.as_deref();
        self.has_heard_host = self.room.seat() == Seat::Second;
        // A visitor's release matters only while they could have the seat.
        let is_visitor = !is_retained
            && self.room.seating() == Seating::Lobby
            && from.is_some_and(|id| self.room.is_stranger(id));
        match body {
            Some(body) => self.hear_body(from, body, route, is_retained, step),
            _ if !self.room.is_peer(from) && !is_visitor => {}
            None => {
                self.has_newer_peer = true;
                // The newer side believes only a live message.
                self.pulse.nudge(step.now);
            }
        }
    }

    fn settle(&mut self, step: &mut Step) {
        self.release_held_guess(step);
        let is_seated = self.room.seating() == Seating::Seated;
        self.knock
            .take_if(|(id, _, shown)| shown.is_up(step.now) || !is_seated || !self.room.is_stranger(id));
        if self.room.seating() != Seating::Invited {
            if self.settled.as_ref() != Some(&self.room) {
                let before = self.settled.replace(self.room.clone());
                if before.as_ref().map(Room::topic) != Some(self.room.topic()) {
                    step.brokers.start_over(self.room.invite.brokers());
                }
                if before.as_ref().map(Room::seating) != Some(self.room.seating()) {
                    self.has_newer_peer = false;
                }
                if before.as_ref().map(Room::number) != Some(self.room.number()) {
                    self.mark = step.brokers.next_mark();
                    self.pulse.hurry(step.now);
                }
                step.save(self.room.invite.invitation().room_name(), self.room.save());
            }
            step.brokers.dial(step.now);
            self.announce(step);
        }
        self.show(step);
    }
}
