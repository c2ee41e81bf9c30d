//! Up to three brokers, used at once. Everything is sent to each, so one that goes down loses nothing.

use crate::Broker;
use crate::channel::Message;
use crate::connection::Connection;
use crate::mqtt::{self, Packet};
use crate::protocol::{Line, Output, SocketEvent};

/// What a side tells a broker on connecting.
pub struct Greeting {
    pub client_id: String,
    pub will: Message,
    pub filters: Vec<String>,
}

pub enum News {
    /// A broker has just been connected to, and may know nothing of this side.
    Opened,
    Message(Delivery),
}

pub struct Delivery {
    pub message: Message,
    /// Which broker it came through.
    pub route: usize,
    /// It was stored earlier, and says nothing of who is here now.
    pub is_retained: bool,
}

#[derive(Default)]
pub struct Brokers {
    connections: Vec<Connection>,
    attempts: u32,
    /// Each publication has a mark, one higher than the last.
    published: u64,
    confirmed: u64,
    /// What the page has yet to be asked to do.
    pub outputs: Vec<Output>,
}

impl Brokers {
    /// Drops every connection, so that the next ones can leave another will.
    pub fn start_over(&mut self, brokers: Vec<Broker>) {
        self.connections = brokers.into_iter().map(Connection::new).collect();
    }

    pub fn line(&self) -> Line {
        match &self.connections {
            all if all.iter().any(|one| one.is_open() && !one.is_refused()) => Line::Open,
            all if all.is_empty() || all.iter().any(Connection::is_hopeful) => Line::Connecting,
            _ => Line::Unreachable,
        }
    }

    pub fn is_refused(&self) -> bool {
        self.line() == Line::Unreachable && self.connections.iter().any(Connection::is_refused)
    }

    /// Whether a broker has taken the publication with this mark.
    pub fn has_confirmed(&self, mark: u64) -> bool {
        self.confirmed >= mark
    }

    pub fn next_mark(&self) -> u64 {
        self.published + 1
    }

    pub fn dial(&mut self, now: u64) {
        for connection in &mut self.connections {
            if connection.dial_if_due(self.attempts + 1, now) {
                self.attempts += 1;
                self.outputs
                    .push(Output::Connect { attempt: self.attempts, broker: connection.broker.clone() });
            }
        }
    }

    pub fn wake(&mut self, now: u64) {
        self.connections.iter_mut().for_each(|connection| connection.wake(now));
    }

    pub fn publish(&mut self, messages: impl IntoIterator<Item = Message>, now: u64) {
        // One write for all, so that none is held back waiting for another to be acknowledged.
        let packets = messages.into_iter().map(mqtt::publish_retained).chain([mqtt::ping()]);
        let bytes: Vec<u8> = packets.flatten().flatten().collect();
        self.published += 1;
        for route in 0..self.connections.len() {
            if self.connections[route].is_open() {
                self.connections[route].pinged(self.published, now);
                self.send(route, Some(bytes.clone()));
            }
        }
    }

    pub fn hear(
        &mut self,
        attempt: u32,
        event: SocketEvent,
        now: u64,
        greeting: impl FnOnce() -> Option<Greeting>,
    ) -> Vec<News> {
        let Some(route) = self.connections.iter().position(|one| one.is_on(attempt)) else {
            return Vec::new();
        };
        match event {
            SocketEvent::Opened => self.send(route, greeting().and_then(|hello| mqtt::greet(hello).ok())),
            SocketEvent::Closed => self.connections[route].lost(now),
            SocketEvent::Received(bytes) => {
                let packets = self.connections[route].reader.read(&bytes);
                return packets
                    .into_iter()
                    .filter_map(|packet| self.take(route, attempt, packet, now))
                    .collect();
            }
        }
        Vec::new()
    }

    fn take(&mut self, route: usize, attempt: u32, packet: Packet, now: u64) -> Option<News> {
        let connection = Some(&mut self.connections[route]).filter(|one| one.is_on(attempt))?;
        match packet {
            Packet::Accepted => {
                connection.accepted(now);
                return Some(News::Opened);
            }
            Packet::Publish { message, is_retained } => {
                return Some(News::Message(Delivery { message, route, is_retained }));
            }
            Packet::Pong => self.confirmed = self.confirmed.max(connection.ponged(now)?),
            Packet::Ended => connection.lost(now),
            Packet::Refused => {
                connection.refused(now);
                self.send(route, mqtt::disconnect().ok());
            }
        }
        None
    }

    fn send(&mut self, route: usize, bytes: Option<Vec<u8>>) {
        if let Some(bytes) = bytes {
            self.outputs.push(Output::Send { broker: self.connections[route].broker.clone(), bytes });
        }
    }
}
