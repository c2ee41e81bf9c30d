//! Online play, as state machines with no I/O. `docs/protocol.md` describes the protocol.
//!
//! The page talks to a [`Session`] through [`protocol`] and [`party`] alone, so that MQTT and encryption
//! stay out of the app.

mod audit;
mod channel;
mod code;
mod connection;
mod guest;
mod host;
mod invite;
mod mqtt;
mod pair;
pub mod party;
pub mod protocol;
mod pulse;
mod relay;
mod relays;
mod room;
mod session;
mod wire;

pub use code::{CodeError, RoomCode};
pub use invite::{Caption, Invitation};
pub use relay::Relay;
pub use room::Room;
pub use session::Session;

#[cfg(test)]
mod cheating_tests;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod version_tests;
