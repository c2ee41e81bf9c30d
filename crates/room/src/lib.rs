//! Online play, as state machines with no I/O. `docs/protocol.md` describes the protocol.
//!
//! The page talks to a [`Session`] through [`protocol`] alone, so that MQTT, encryption and QR codes stay
//! out of the app.

mod audit;
mod connection;
mod guest;
mod host;
mod invite;
mod mqtt;
pub mod protocol;
mod qr;
mod relay;
mod room;
mod session;
mod wire;

pub use relay::Relay;
pub use room::{Heard, Message, Room};
pub use session::Session;

#[cfg(test)]
mod cheating_tests;
