//! The end of a game.

use baseball_rules::Score;

use super::{Block, Control, Look, Secret};

#[derive(Clone, PartialEq, yew::Properties)]
pub struct EndingView {
    pub headline: String,
    pub is_win: bool,
    pub hit: Option<Hit>,
    pub figures: Option<String>,
    /// It comes a moment after the ending.
    pub skill: Option<u8>,
    /// New bests, and a streak.
    pub cheers: Vec<String>,
    pub secrets: Vec<Secret>,
    pub details: Vec<Block>,
    /// The main button.
    pub next: Control,
    pub more: Vec<Control>,
    /// Opens the picture and the QR code.
    pub ways_to_share: Option<Control>,
}

impl EndingView {
    /// Makes `control` the main button, and the one that was an ordinary one.
    pub fn lead_with(&mut self, control: Control) {
        let former = std::mem::replace(&mut self.next, control.main());
        self.more.push(Control { look: Look::Plain, ..former });
    }
}

/// How a solo win compares with par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Single,
    Double,
    Triple,
    HomeRun,
    GrandSlam,
}

impl Hit {
    pub fn of(guesses: usize, par: u8) -> Self {
        match guesses as isize - isize::from(par) {
            ..=-2 => Self::GrandSlam,
            -1 => Self::HomeRun,
            0 => Self::Triple,
            1 => Self::Double,
            2.. => Self::Single,
        }
    }
}

/// A result as a card to share. It has no digits.
#[derive(Clone, PartialEq)]
pub struct PictureView {
    pub title: String,
    pub name: String,
    pub result: String,
    pub remarks: Vec<String>,
    /// Each with its number.
    pub rows: Vec<(usize, Score)>,
    pub length: usize,
    /// What is sent along with it.
    pub text: String,
}
