//! The ways to play: one module for each, behind [`Mode`], and the one list of them.

pub mod challenge;
pub mod circles;
pub mod compose;
mod contest;
pub mod daily;
mod dispatch;
pub mod dodge;
mod doorway;
mod judged;
pub mod league;
pub mod mail;
mod mode;
pub mod one_device;
pub mod online;
mod open_board;
pub mod party;
mod path;
pub mod puzzle;
pub mod referee;
pub mod retry;
pub mod rival;
pub mod solo;

use baseball_rules::Preset;
pub use contest::{Contest, PEOPLE};
pub use mode::{Deal, Fixed, Mode, Move, Offer, Section, Setup, Shelf, Who};
pub use open_board::OpenBoard;

use self::{
    challenge::Challenge,
    circles::Circles,
    compose::Compose,
    daily::Daily,
    dodge::Dodge,
    league::League,
    mail::Mail,
    one_device::OneDevice,
    online::Online,
    party::PartyGame,
    puzzle::{Puzzle, lesson::Lesson, rush::Rush},
    referee::{Referee, Solve},
    retry::Retry,
    rival::Rival,
    solo::Solo,
};
use crate::route::Route;

// The home screen and the records show them in this order.
dispatch::modes![
    Solo, Daily, Challenge, Rival, League, Dodge, OneDevice, Online, Mail, PartyGame, Compose, Circles,
    Lesson, Puzzle, Rush, Solve, Referee, Retry
];

/// Where a first visit lands.
pub fn first_game() -> Route {
    Solo(Preset::Rookie.rules()).into()
}
