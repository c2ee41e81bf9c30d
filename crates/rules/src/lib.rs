//! The rules of Number Baseball: codes, judging, input, and the games as state machines.
//!
//! Nothing here does I/O. Randomness arrives as [`Dice`] and time as a [`Date`].

pub mod challenge;
pub mod circle;
mod code;
pub mod daily;
mod date;
mod dice;
mod fact;
mod game;
mod input;
pub mod link;
pub mod link_duel;
mod name;
pub mod player;
pub mod riddle;
mod rules;
pub mod save;
mod score;
mod scorecard;
mod seat;
mod series;
mod table_code;
pub mod text_form;

pub use code::{Code, MAX_LENGTH};
pub use date::Date;
pub use dice::{Dice, SplitMix};
pub use fact::Fact;
pub use game::Game;
pub use input::{MAX_INPUT_BYTES, Refusal};
pub use name::Name;
pub use rules::{Digits, Preset, Rules, RulesError, TriesStep};
pub use score::{Clue, Score};
pub use scorecard::{Format, Outcome, Row, Scorecard};
pub use seat::Seat;
pub use series::Series;
pub use table_code::TableCode;
