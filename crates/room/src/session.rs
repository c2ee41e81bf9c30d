//! A room on a broker: inputs from the page in, things for the page to do out.

use std::collections::VecDeque;

use baseball_rules::Dice;

use crate::{
    Heard, Room,
    connection::Connection,
    mqtt::{self, Packet},
    protocol::{Failure, Input, Output, SocketEvent, Stage, View},
};

const HEARTBEAT_MS: u64 = 2_500;
const AWAY_AFTER_MS: u64 = 8_000;

#[derive(Default)]
pub struct Session {
    room: Option<Room>,
    connection: Connection,
    /// When this side last published, and `None` if it should now.
    announced_at: Option<u64>,
    /// The numbers published on this connection that no pong has followed yet.
    unconfirmed: VecDeque<u64>,
    confirmed: Option<u64>,
    peer_heard_at: Option<u64>,
    heard_other_version: bool,
    shown: Option<View>,
}

impl Session {
    /// `now` is in milliseconds since 1970.
    pub fn handle(&mut self, input: Input, now: u64, dice: &mut Dice) -> Vec<Output> {
        let opened = match input {
            Input::Host { setup, relay, name } => {
                Room::host(setup, relay, name, dice).ok_or(Failure::NoRandomness)
            }
            Input::Visit(token) => Room::visit(&token).map_err(Failure::Link),
            Input::Resume(saved) => Room::restore(&saved).ok_or(Failure::UnreadableSave),
            input => {
                let Some(room) = self.room.take() else { return Vec::new() };
                return self.step(Some(room.clone()), room, input, now, dice);
            }
        };
        self.connection.restart();
        *self = Self { connection: std::mem::take(&mut self.connection), ..Self::default() };
        match opened {
            Ok(room) => self.step(None, room, Input::Tick, now, dice),
            Err(failure) => vec![Output::Failed(failure)],
        }
    }

    fn step(
        &mut self,
        before: Option<Room>,
        mut room: Room,
        input: Input,
        now: u64,
        dice: &mut Dice,
    ) -> Vec<Output> {
        let mut outputs = self.apply(&mut room, input, now, dice);
        if before.as_ref().is_some_and(|before| before.topic() != room.topic()) {
            self.connection.restart();
        }
        if before.as_ref().map(Room::number) != Some(room.number()) {
            self.announced_at = None;
        }
        if room.stage() != Stage::Invited {
            if before.as_ref() != Some(&room) {
                outputs.insert(0, Output::Save { invite: room.token(), saved: room.save() });
            }
            self.keep_in_touch(&room, now, dice, &mut outputs);
        }
        let view = self.view(&room, now);
        if self.shown.as_ref() != Some(&view) {
            outputs.push(Output::Show(Box::new(view.clone())));
        }
        (self.room, self.shown) = (Some(room), Some(view));
        outputs
    }

    fn apply(&mut self, room: &mut Room, input: Input, now: u64, dice: &mut Dice) -> Vec<Output> {
        match input {
            Input::Act(action) => {
                return Vec::from_iter(room.act(action, now, dice).err().map(Output::Refused));
            }
            Input::Socket { attempt, event } if attempt == self.connection.attempt => match event {
                SocketEvent::Opened => return Vec::from_iter(greeting(room, dice).map(Output::Send)),
                SocketEvent::Received(bytes) => {
                    self.connection.heard(now);
                    let packets = self.connection.reader.read(&bytes);
                    return packets
                        .into_iter()
                        .filter_map(|packet| self.receive(room, packet, now, dice))
                        .collect();
                }
                SocketEvent::Closed => self.connection.lost(now),
            },
            Input::Wake => {
                self.connection.wake(now);
                self.announced_at = None;
            }
            _ => {}
        }
        Vec::new()
    }

    fn receive(&mut self, room: &mut Room, packet: Packet, now: u64, dice: &mut Dice) -> Option<Output> {
        match packet {
            Packet::Accepted => {
                self.connection.accepted();
                self.unconfirmed.clear();
                self.announced_at = None;
                return mqtt::subscribe(&room.subscription()).ok().map(Output::Send);
            }
            Packet::Pong => self.confirmed = self.unconfirmed.pop_front(),
            Packet::Broken => self.connection.lost(now),
            Packet::Publish { message, retained } => match room.hear(&message, now, dice) {
                Heard::Peer(refusal) => {
                    self.heard_other_version = false;
                    if !retained {
                        // A side that has just come back should not wait a heartbeat to hear this one.
                        self.announced_at = self.announced_at.filter(|_| self.peer_is_here(now));
                        self.peer_heard_at = Some(now);
                    }
                    return refusal.map(Output::Refused);
                }
                Heard::PeerGone => self.peer_heard_at = None,
                Heard::OtherVersion => self.heard_other_version = true,
                Heard::Nothing => {}
            },
        }
        None
    }

    fn keep_in_touch(&mut self, room: &Room, now: u64, dice: &mut Dice, outputs: &mut Vec<Output>) {
        if let Some(attempt) = self.connection.dial_if_due(now) {
            outputs.push(Output::Connect { attempt, relay: room.invite.relay.clone() });
        }
        if self.connection.is_open()
            && self.announced_at.is_none_or(|then| now.abs_diff(then) >= HEARTBEAT_MS)
        {
            self.announced_at = Some(now);
            self.unconfirmed.push_back(room.number());
            let state = room.announcement(dice).and_then(|message| mqtt::publish_retained(message).ok());
            // One write for both, so that the second is not held back waiting for the first to be acknowledged.
            outputs.push(Output::Send([state, mqtt::ping().ok()].into_iter().flatten().flatten().collect()));
        }
    }

    fn peer_is_here(&self, now: u64) -> bool {
        self.connection.is_open() && self.peer_heard_at.is_some_and(|then| now.abs_diff(then) < AWAY_AFTER_MS)
    }

    fn view(&self, room: &Room, now: u64) -> View {
        let is_mismatch = self.heard_other_version && matches!(room.stage(), Stage::Knocking | Stage::Seated);
        View {
            invite: room.token(),
            relay: room.invite.relay.clone(),
            seat: room.seat(),
            stage: if is_mismatch && !self.peer_is_here(now) { Stage::OtherVersion } else { room.stage() },
            line: self.connection.line(),
            peer_is_here: self.peer_is_here(now),
            closing_is_published: room.stage() == Stage::Closed && self.confirmed == Some(room.number()),
            round: room.round(),
        }
    }
}

fn greeting(room: &Room, dice: &mut Dice) -> Option<Vec<u8>> {
    mqtt::connect(&format!("nb{}", dice.id()?), room.farewell(dice)?).ok()
}
