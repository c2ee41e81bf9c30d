//! What the coach shows.

use baseball_rules::{Code, Fact};
use baseball_solver::protocol::Technique;

use super::Secret;
use crate::message::Msg;

#[derive(Clone, PartialEq)]
pub struct StepView {
    pub sentence: String,
    pub technique: Technique,
    /// What it finds, each with a sentence of its own.
    pub facts: Vec<(Fact, String)>,
    pub is_picked: bool,
    /// Lights its rows, where the player can choose among steps.
    pub pick: Option<Msg>,
}

/// The secrets that fit some rows.
#[derive(Clone, PartialEq)]
pub struct Candidates {
    pub count: u32,
    pub heading: String,
    pub listed: String,
    /// Once there is only one.
    pub secret: Option<Secret>,
}

/// How a guess divides the candidates by the score that it would get.
#[derive(Clone, PartialEq)]
pub struct Split {
    pub guess: Code,
    /// Largest first.
    pub cells: Vec<u32>,
    pub words: String,
}
