//! As much of an MQTT broker as a room needs, in memory.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{PacketBuildResult, PacketBuilder, PacketData};
use mqtt_protocol_core::mqtt::packet::v5_0;

const CONNECT: u8 = 1;
const SUBSCRIBE: u8 = 8;
const PINGREQ: u8 = 12;
const RETAIN: u8 = 1;
const CONNACK: [u8; 5] = [0x20, 3, 0, 0, 0];
const PINGRESP: [u8; 2] = [0xd0, 0];

#[derive(Default)]
struct Client {
    /// Its filters, up to the wildcard.
    prefixes: Vec<String>,
    inbox: VecDeque<Vec<u8>>,
}

#[derive(Default)]
struct State {
    clients: Vec<Client>,
    retained: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Default)]
pub struct Broker(Rc<RefCell<State>>);

impl Broker {
    /// Returns the number of a new socket.
    pub fn accept(&self) -> usize {
        let clients = &mut self.0.borrow_mut().clients;
        clients.push(Client::default());
        clients.len() - 1
    }

    pub fn receive(&self, socket: usize) -> Option<Vec<u8>> {
        self.0.borrow_mut().clients[socket].inbox.pop_front()
    }

    pub fn send(&self, socket: usize, bytes: &[u8]) {
        let State { clients, retained } = &mut *self.0.borrow_mut();
        let (mut cursor, mut packets) = (Cursor::new(bytes), PacketBuilder::new());
        while let PacketBuildResult::Complete(raw) = packets.feed(&mut cursor) {
            match (raw.packet_type(), &raw.data) {
                (_, PacketData::Publish(data)) => {
                    let (packet, _) = v5_0::Publish::parse(raw.flags(), data.clone()).unwrap();
                    let topic = packet.topic_name().to_owned();
                    retained.insert(topic.clone(), packet.to_continuous_buffer());
                    let mut live = packet.to_continuous_buffer();
                    live[0] &= !RETAIN;
                    let hears =
                        |client: &&mut Client| client.prefixes.iter().any(|start| topic.starts_with(start));
                    clients.iter_mut().filter(hears).for_each(|client| client.inbox.push_back(live.clone()));
                }
                (CONNECT, _) => clients[socket].inbox.push_back(CONNACK.into()),
                (PINGREQ, _) => clients[socket].inbox.push_back(PINGRESP.into()),
                (SUBSCRIBE, _) => {
                    let (packet, _) = v5_0::Subscribe::parse(raw.data_as_slice()).unwrap();
                    for entry in packet.entries() {
                        let prefix = entry.topic_filter().trim_end_matches('+').to_owned();
                        let kept = retained.iter().filter(|(topic, _)| topic.starts_with(&prefix));
                        clients[socket].inbox.extend(kept.map(|(_, packet)| packet.clone()));
                        clients[socket].prefixes.push(prefix);
                    }
                }
                (other, _) => panic!("a room sent a packet of type {other}"),
            }
        }
    }
}
