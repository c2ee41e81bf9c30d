//! The coach: candidates, deductions with proofs, the best guess, reviews and computer players.
//!
//! The page talks to it through [`protocol`] alone, so none of the search is linked into the app.

pub mod book;
mod class;
mod columns;
mod deduce;
mod exact;
mod heuristic;
mod kernel;
pub mod positions;
pub mod protocol;
mod respond;
mod review;
mod rival;
mod solver;
mod space;
mod symmetry;

pub use exact::{Effort, OutOfEffort, Solution};
pub use solver::{Prospects, Solver};
