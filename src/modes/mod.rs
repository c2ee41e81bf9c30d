//! The ways to play. Each folder has its route, its state and messages, its view and its markup, and leads to
//! another only by a route. `common` has what several of them use.

pub mod challenge;
mod common;
pub mod daily;
pub mod dodge;
pub mod link_duel;
pub mod one_device;
pub mod online;
pub mod party;
pub mod puzzle;
pub mod referee;
pub mod retry;
pub mod rival;
pub mod same_table;
pub mod season;
pub mod solo;
