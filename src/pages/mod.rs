//! The screens with no game. Each folder has its route, its state and messages, its view and its markup.

pub mod calendar;
pub mod circles;
pub mod friends;
pub mod help;
pub mod home;
pub mod more;
pub mod open;
pub mod records;
pub mod restore;
pub mod review;
pub mod rules;
pub mod settings;
pub mod share;
