//! The coach: candidates, reasons, puzzles, the best guess, reviews and computer players.
//!
//! The page talks to it through [`protocol`] alone, so none of the search is linked into the app.

pub mod book;
mod class;
mod columns;
mod compare;
mod contest;
mod deduce;
mod dodge;
mod exact;
mod explain;
mod heuristic;
mod kernel;
mod opponents;
pub mod positions;
pub mod protocol;
mod puzzle;
mod reason;
mod report;
mod respond;
mod review;
pub mod saves;
mod solver;
mod space;
mod symmetry;

pub use contest::{Odds, Plan, showdown};
pub use exact::{Effort, OutOfEffort, Solution};
pub use solver::{Prospects, Solver};
