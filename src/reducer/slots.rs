//! What a later part puts on a screen of another part.

use yew::Html;

use crate::routes::Route;

/// What hints and the assist put on a board.
#[derive(Default)]
pub struct Coaching {
    pub hint: Html,
    /// What the assist has found wrong.
    pub warning: Option<String>,
    pub highlight: Highlight,
}

/// The rows that a reason is about, by their places on the card, and the digits in them that it uses.
#[derive(Default)]
pub struct Highlight {
    pub rows: Vec<usize>,
    pub digits: Vec<u8>,
}

impl Highlight {
    pub fn rows(rows: impl IntoIterator<Item = usize>) -> Self {
        Self { rows: rows.into_iter().collect(), digits: Vec::new() }
    }
}

/// What sending a game to friends puts on its board.
#[derive(Clone, Default, PartialEq)]
pub struct Sharing {
    /// The mode places it among the ending's buttons.
    pub button: Html,
    /// The icon that leads to the picture and the QR code.
    pub tool: Html,
    /// On the ending, above its buttons.
    pub details: Html,
    /// Friends' results: in one line during play, and as a table afterwards.
    pub strip: Option<Html>,
    pub table: Option<Html>,
}

/// A game under way, as the home screen lists it.
pub struct Unfinished {
    pub route: Route,
    pub title: String,
    pub progress: String,
    pub waits_for_player: bool,
}

/// What the records have to say of the game on the board.
#[derive(Default)]
pub struct Remarks {
    /// Those that it earned, and the best that it set.
    pub awards: Option<String>,
    pub best: Option<String>,
    /// Its ending's main button, where that is not the mode's own.
    pub next_step: Option<Html>,
    /// That it has a result from another browser, which stands.
    pub earlier_result: Option<String>,
}
