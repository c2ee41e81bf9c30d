//! A party: up to forty players hunt a secret or solve a puzzle, each on a board that their own device judges.
//!
//! The host publishes a plan, and each player a report. The host also publishes each inning's ending, and points
//! come from those alone, so they are the same on every screen and never change.

mod clock;
mod endings;
mod gathering;
mod hosting;
mod protocol;
mod released_save;
mod standings;
mod state;
mod succession;
mod task;
mod ticket;
mod wire;

pub(crate) use gathering::Gathering;
pub use protocol::{
    Action, Attendance, Change, Entry, FinishedBoard, Inning, Input, Kind, MAX_GUESSES, MAX_PLAYERS, Options,
    Phase, Reaction, Solve, Stage, Standing, View,
};
pub(crate) use state::REACTION_MS;
pub use task::Task;
pub use ticket::Ticket;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
