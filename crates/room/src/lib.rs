//! Online play, as state machines with no I/O. `docs/protocol.md` describes the protocol.
//!
//! The page talks to a [`Session`] through [`protocol`] and [`party`] alone, so that MQTT and encryption
//! stay out of the app.

mod audit;
mod broker;
mod brokers;
mod channel;
mod code;
mod connection;
mod guest;
mod host;
mod invitation;
mod mqtt;
mod pair;
pub mod party;
pub mod protocol;
mod pulse;
mod room;
mod session;
mod wire;

pub use broker::Broker;
pub use code::{CodeError, RoomCode};
pub use invitation::{Caption, Invitation};
pub use room::Room;
pub use session::Session;

#[cfg(test)]
mod cheating_tests;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod version_tests;
