//! The game's texts, from the Fluent files in `locales/`. `docs/translating.md` says what those may hold.
//!
//! The build checks each file and compiles it to a [`Catalog`], so the app needs no parser and no plural rules.

#[cfg(feature = "compile")]
pub mod accessors;
mod catalog;
#[cfg(feature = "compile")]
pub mod compile;
#[cfg(feature = "compile")]
mod signature;

pub use catalog::Catalog;

/// The variables that name the parts of a score in the player's chosen wording. They follow a message's own.
pub const SCORE_VARIABLES: [&str; 7] = ["strike", "strikes", "ball", "balls", "S", "B", "nothing"];
