//! A party: up to thirty players hunt one secret, each on a board that their own device judges.
//!
//! The host publishes a plan, and each player a report. The host also publishes each inning's ending, and points
//! come from those alone, so they are the same on every screen and never change.

mod clock;
mod code;
mod endings;
mod gathering;
mod hosting;
mod protocol;
mod standings;
mod state;
mod wire;

pub use code::{CodeError, PartyCode, Ticket};
pub(crate) use gathering::Gathering;
pub use protocol::{
    Action, Attendance, Entry, FinishedBoard, Inning, Input, MAX_GUESSES, MAX_PLAYERS, Options, Phase,
    Reaction, Solve, Stage, Standing, View,
};

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
