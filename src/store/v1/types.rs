//! Version 1's types. Postcard has no field names, so the order of every field and variant is the format.
//! Routes, rules, codes, dates and notes were written as text.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub enum Entry {
    Settings(Settings),
    Device(String),
    Last(String),
    Board(Board),
    Record(Record),
    Totals(Totals),
    Room { route: String, invite: String, saved: Vec<u8>, touched: u64 },
    Holder { route: String, tab: String },
    SetAside(SetAside),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exported {
    Record(Record),
    Totals(Totals),
    SetAside(SetAside),
}

/// The numbers are the indices of variants.
#[derive(Deserialize)]
pub struct Settings {
    pub language: Option<usize>,
    pub theme: Option<usize>,
    pub wording: Option<usize>,
    pub assist: bool,
    pub names: [String; 2],
    pub level: usize,
    pub relay: Option<String>,
    pub custom: Option<String>,
}

#[derive(Deserialize)]
pub struct Board {
    pub route: String,
    pub id: String,
    pub play: Play,
    pub draft: String,
    pub notes: [Vec<String>; 2],
    pub began: Option<(u64, String)>,
    pub assisted: bool,
    pub recorded: bool,
    pub series: ([u16; 2], u16),
}

#[derive(Deserialize)]
pub enum Play {
    Game(Game),
    Referee(Vec<String>),
    Paper(Vec<String>),
    Compose(Option<String>),
    Online,
}

#[derive(Deserialize, Serialize)]
pub struct Game {
    rules: String,
    format: Format,
    starter: u8,
    secrets: [Option<String>; 2],
    guesses: Vec<String>,
    resigned: Option<u8>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Solo,
    Race,
    OpenRace,
    Duel,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Solo,
    Daily,
    Challenge,
    Rival,
    Person,
}

#[derive(Deserialize)]
pub struct Record {
    pub id: String,
    pub device: String,
    pub order: u32,
    pub kind: Kind,
    pub card: Scorecard,
    pub seat: u8,
    pub secrets: [Option<String>; 2],
    pub assisted: bool,
    pub began: String,
    pub ended: u64,
    pub millis: u64,
}

#[derive(Deserialize, Serialize)]
pub struct Scorecard {
    rules: String,
    format: Format,
    starter: u8,
    rows: Vec<String>,
    resigned: Option<u8>,
}

#[derive(Deserialize, Serialize)]
pub struct Totals {
    device: String,
    kind: Kind,
    rules: String,
    through: (u32, String),
    tally: Tally,
}

#[derive(Deserialize, Serialize)]
struct Tally {
    played: u32,
    won: u32,
    drawn: u32,
    assisted: u32,
    streak: u32,
    best_streak: u32,
    best_millis: Option<u64>,
    guesses: u32,
    wins_by_guesses: Vec<u32>,
}

#[derive(Deserialize, Serialize)]
pub struct SetAside {
    key: String,
    text: String,
}
