//! A table of players, best first.

use super::{Control, ScoreView};

#[derive(Clone, PartialEq, yew::Properties)]
pub struct StandingsView {
    pub rows: Vec<StandingView>,
    /// Each row's `data-testid`.
    pub row_id: &'static str,
}

#[derive(Clone, Default, PartialEq)]
pub struct StandingView {
    /// The same for one player wherever they stand.
    pub key: u64,
    pub rank: Option<usize>,
    pub name: String,
    /// What tells players with one name apart.
    pub number: Option<String>,
    pub is_me: bool,
    pub tags: Vec<&'static str>,
    pub result: String,
    /// Once they have solved it.
    pub guesses: Option<usize>,
    pub lamps: Vec<ScoreView>,
    pub points: Option<String>,
    /// A sign, and its name.
    pub reaction: Option<(&'static str, &'static str)>,
    pub action: Option<Control>,
}
