//! The exact search. `docs/solver.md` says why each bound is sound.

mod bounds;
mod goal;
mod memo;
mod partition;
mod search;
mod table;
mod witness;

pub use goal::{Goal, capacity};
pub use memo::Memo;
pub use search::{Effort, OutOfEffort, Search, Searched, Solution};
pub use witness::can_all_be_found;
