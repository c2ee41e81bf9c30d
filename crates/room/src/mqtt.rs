//! The few MQTT 5 packets that a room needs. Everything goes at QoS 0, since repetition heals loss.

use mqtt_protocol_core::mqtt::{
    common::Cursor,
    connection::{PacketBuildResult, PacketBuilder, PacketData},
    packet::{MaximumPacketSize, MessageExpiryInterval, Qos, SubEntry, SubOpts, v5_0},
    result_code::{ConnectReasonCode, MqttError},
};

use crate::{Message, invite::MAX_MESSAGE_BYTES};

/// How long the broker keeps a room that nobody has open.
const EXPIRY_SECONDS: u32 = 24 * 60 * 60;
/// Long enough for a hidden tab, whose timers may fire once a minute.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// Told to the broker, which then keeps larger packets to itself.
const MAX_PACKET_BYTES: u32 = MAX_MESSAGE_BYTES as u32 + 1024;

const CONNACK: u8 = 2;
const PINGRESP: u8 = 13;

pub fn connect(client_id: &str, will: Message) -> Result<Vec<u8>, MqttError> {
    let packet = v5_0::Connect::builder()
        .client_id(client_id)?
        .clean_start(true)
        .keep_alive(KEEP_ALIVE_SECONDS)
        .props(vec![MaximumPacketSize::new(MAX_PACKET_BYTES)?.into()])
        .will_message(will.topic.as_str(), will.payload, Qos::AtMostOnce, false)?;
    Ok(packet.build()?.to_continuous_buffer())
}

pub fn subscribe(filter: &str) -> Result<Vec<u8>, MqttError> {
    let entries = vec![SubEntry::new(filter, SubOpts::new())?];
    Ok(v5_0::Subscribe::builder().packet_id(1u16).entries(entries).build()?.to_continuous_buffer())
}

pub fn publish_retained(message: Message) -> Result<Vec<u8>, MqttError> {
    let packet = v5_0::Publish::builder()
        .topic_name(message.topic.as_str())?
        .qos(Qos::AtMostOnce)
        .retain(true)
        .props(vec![MessageExpiryInterval::new(EXPIRY_SECONDS)?.into()])
        .payload(message.payload);
    Ok(packet.build()?.to_continuous_buffer())
}

pub fn ping() -> Result<Vec<u8>, MqttError> {
    Ok(v5_0::Pingreq::builder().build()?.to_continuous_buffer())
}

pub enum Packet {
    Accepted,
    /// The broker has read everything up to a ping.
    Pong,
    /// `retained` means that it was stored earlier, and says nothing of who is here now.
    Publish {
        message: Message,
        retained: bool,
    },
    /// The broker said no, or the stream is not MQTT.
    Broken,
}

/// Finds packets in a stream, however it is cut into WebSocket frames.
pub struct Reader(PacketBuilder);

impl Default for Reader {
    fn default() -> Self {
        Self(PacketBuilder::with_maximum_packet_size(MAX_PACKET_BYTES))
    }
}

impl Reader {
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Packet> {
        let mut cursor = Cursor::new(bytes);
        let mut packets = Vec::new();
        loop {
            let raw = match self.0.feed(&mut cursor) {
                PacketBuildResult::Complete(raw) => raw,
                PacketBuildResult::Incomplete => return packets,
                PacketBuildResult::Error(_) => return vec![Packet::Broken],
            };
            if let PacketData::Publish(data) = &raw.data {
                packets.extend(v5_0::Publish::parse(raw.flags(), data.clone()).ok().map(|(packet, _)| {
                    let (topic, payload) =
                        (packet.topic_name().to_owned(), packet.payload().as_slice().to_vec());
                    Packet::Publish { message: Message { topic, payload }, retained: packet.retain() }
                }));
            } else if raw.packet_type() == PINGRESP {
                packets.push(Packet::Pong);
            } else if raw.packet_type() == CONNACK {
                let reason =
                    v5_0::Connack::parse(raw.data_as_slice()).map(|(packet, _)| packet.reason_code());
                packets.push(if reason == Ok(ConnectReasonCode::Success) {
                    Packet::Accepted
                } else {
                    Packet::Broken
                });
            }
        }
    }
}
