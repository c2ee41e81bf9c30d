//! A party: up to forty players hunt a secret or solve a puzzle, each on a board that their own device judges.
//!
//! The host publishes a plan, and each player a report. The host also publishes each inning's ending, and points
//! come from those alone, so they are the same on every screen and never change.

mod absent_host;
mod clock;
mod endings;
mod hosting;
mod invitation;
mod protocol;
mod released_save;
mod session;
mod standings;
mod state;

mod task;
mod wire;

pub use invitation::Invitation;
pub use protocol::{
    Action, Admission, Attendance, Change, Entry, FinishedBoard, Inning, Kind, MAX_GUESSES, MAX_PLAYERS,
    Options, Phase, Reaction, Sequel, Solve, Standing, View,
};
pub(crate) use session::PartySession;
pub(crate) use state::REACTION_MS;
pub use task::Task;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
