//! The few MQTT 5 packets that a room needs. Everything goes at QoS 0, since repetition heals loss.

use mqtt_protocol_core::mqtt::common::Cursor;
use mqtt_protocol_core::mqtt::connection::{PacketBuildResult, PacketBuilder, PacketData};
use mqtt_protocol_core::mqtt::packet::{
    MaximumPacketSize, MessageExpiryInterval, Property, Qos, SubEntry, SubOpts, v5_0,
};
use mqtt_protocol_core::mqtt::result_code::{ConnectReasonCode, DisconnectReasonCode, MqttError};

use crate::brokers::Greeting;
use crate::channel::{MAX_MESSAGE_BYTES, Message};

/// How long the broker keeps a room that nobody has open.
const EXPIRY_SECONDS: u32 = 24 * 60 * 60;
/// Long enough for a hidden tab, whose timers may fire once a minute.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// Told to the broker, which then keeps larger packets to itself.
const MAX_PACKET_BYTES: u32 = MAX_MESSAGE_BYTES as u32 + 1024;

const CONNACK: u8 = 2;
const SUBACK: u8 = 9;
const PINGRESP: u8 = 13;
const DISCONNECT: u8 = 14;

/// Logs in and subscribes, which MQTT allows without waiting in between.
pub fn greet(Greeting { client_id, will, filters }: Greeting) -> Result<Vec<u8>, MqttError> {
    let connect = v5_0::Connect::builder()
        .client_id(client_id.as_str())?
        .clean_start(true)
        .keep_alive(KEEP_ALIVE_SECONDS)
        .props(vec![MaximumPacketSize::new(MAX_PACKET_BYTES)?.into()])
        .will_message(will.topic.as_str(), will.payload, Qos::AtMostOnce, false)?;
    let entries = filters.iter().map(|filter| SubEntry::new(filter.as_str(), SubOpts::new().set_nl(true)));
    let subscribe =
        v5_0::Subscribe::builder().packet_id(1u16).entries(entries.collect::<Result<Vec<_>, _>>()?);
    Ok([connect.build()?.to_continuous_buffer(), subscribe.build()?.to_continuous_buffer()].concat())
}

pub fn disconnect() -> Result<Vec<u8>, MqttError> {
    Ok(v5_0::Disconnect::builder().build()?.to_continuous_buffer())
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
    Publish {
        message: Message,
        is_retained: bool,
    },
    /// The broker will not have this login, this subscription or retained messages.
    Refused,
    /// The broker is hanging up, or the stream is not MQTT.
    Ended,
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
                PacketBuildResult::Error(_) => return vec![Packet::Ended],
            };
            packets.extend(match &raw.data {
                PacketData::Publish(data) => {
                    v5_0::Publish::parse(raw.flags(), data.clone()).ok().map(publication)
                }
                PacketData::Normal(data) => control(raw.packet_type(), data),
            });
        }
    }
}

fn publication((packet, _): (v5_0::Publish, usize)) -> Packet {
    let message =
        Message { topic: packet.topic_name().to_owned(), payload: packet.payload().as_slice().to_vec() };
    Packet::Publish { message, is_retained: packet.retain() }
}

fn control(kind: u8, data: &[u8]) -> Option<Packet> {
    use DisconnectReasonCode::{KeepAliveTimeout, NormalDisconnection, ServerShuttingDown, SessionTakenOver};
    match kind {
        PINGRESP => Some(Packet::Pong),
        CONNACK => {
            let keeps_nothing =
                |property: &Property| matches!(property, Property::RetainAvailable(is) if is.val() == 0);
            let will_do = v5_0::Connack::parse(data).is_ok_and(|(packet, _)| {
                packet.reason_code() == ConnectReasonCode::Success && !packet.props.iter().any(keeps_nothing)
            });
            Some(if will_do { Packet::Accepted } else { Packet::Refused })
        }
        SUBACK => {
            let (packet, _) = v5_0::Suback::parse(data).ok()?;
            packet.reason_codes().iter().any(|code| code.is_failure()).then_some(Packet::Refused)
        }
        DISCONNECT => Some(match v5_0::Disconnect::parse(data).ok()?.0.reason_code() {
            None | Some(NormalDisconnection | ServerShuttingDown | KeepAliveTimeout | SessionTakenOver) => {
                Packet::Ended
            }
            Some(_) => Packet::Refused,
        }),
        _ => None,
    }
}
