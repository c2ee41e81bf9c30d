//! A method of [`Texts`] for each message. One that nothing calls is dead code, and fails the build.
#![deny(dead_code)]

use std::fmt::Display;

use super::{Scoring, Texts};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
