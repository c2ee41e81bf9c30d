//! All that a mode says of its board. What it leaves at the default follows from its table.

use baseball_rules::Scorecard;
use yew::Html;

use crate::components::{Character, SecretView};
use crate::reducer::{Highlight, Msg, Title};
use crate::store::{Notes, Scenery};

#[derive(Default)]
pub struct BoardConfig {
    /// In place of the route's.
    pub title: Option<Title>,
    /// The pitches allowed, in place of the rules' limit.
    pub pitches: Option<u8>,
    /// The count of tries would mislead, as in a lesson, where a wrong throw gets another go.
    pub hides_tries: bool,
    pub clock: Option<String>,
    /// For a lesson: it has ever been solved.
    pub is_learnt: bool,
    /// With two seats, the other one has this face too.
    pub batter: Option<Character>,
    /// A word about the other seat, such as away.
    pub batter_tag: Option<&'static str>,
    /// The batter's drawing is not to be fetched yet.
    pub is_plate_empty: bool,
    pub speech: Option<&'static str>,
    pub scenery: Option<Scenery>,
    pub rows: RowsConfig,
    pub notes: NotesConfig,
    /// It has no call, and no caption or prompt but its own.
    pub is_quiet: bool,
    pub caption: Option<String>,
    pub alert: Option<String>,
    pub prompt: Option<String>,
    /// What the hint key sends, and the hint that is open, where those are not the coach's.
    pub hint_key: Option<Msg>,
    pub hint: Option<Html>,
    pub hides_pad: bool,
    pub ending: EndingConfig,
}

#[derive(Default)]
pub struct RowsConfig {
    /// In place of the table's, where there are rows that the player did not throw.
    pub card: Option<Scorecard>,
    /// No notes mark them, and no secret.
    pub are_plain: bool,
    pub highlight: Option<Highlight>,
    /// By the row's place.
    pub remarks: Vec<(usize, String)>,
    /// For each row, what a tap on it sends and the words for that.
    pub taps: Vec<(Msg, String)>,
}

#[derive(Default)]
pub enum NotesConfig {
    #[default]
    Own,
    Hidden,
    /// What a step of reasoning has found.
    Findings(Notes),
}

/// Each line has its own place here. Under the headline there is room for `advice`, or else `quote`.
#[derive(Default)]
pub struct EndingConfig {
    pub headline: Option<String>,
    pub is_win: Option<bool>,
    /// What would have done better.
    pub advice: Option<String>,
    /// The batter's last word.
    pub quote: Option<&'static str>,
    /// It stands in place of any feat or best.
    pub award: Option<String>,
    /// Those that a stage of the season earned.
    pub stars: Option<usize>,
    pub secrets: Option<Vec<SecretView>>,
    pub hides_review: bool,
    pub hides_bests: bool,
}

impl EndingConfig {
    /// For what is not a whole game, and so has no review and no bests.
    pub fn saying(headline: impl Into<String>, is_win: bool) -> Self {
        Self {
            headline: Some(headline.into()),
            is_win: Some(is_win),
            hides_review: true,
            hides_bests: true,
            ..Self::default()
        }
    }
}
