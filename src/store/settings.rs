use baseball_room::Relay;
use baseball_rules::{Name, Rules};
use baseball_solver::protocol::Opponent;
use serde::{Deserialize, Serialize};

use super::{Entry, Store, entry::SETTINGS};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// `None` gives each preset its own.
    pub wording: Option<Wording>,
    pub assist: bool,
    /// This device's owner, and the second player on it.
    pub names: [Name; 2],
    /// The computer opponent of the next game. `level` stands until one is picked.
    pub opponent: Option<Opponent>,
    pub level: Opponent,
    /// Whether the next solo game is in hard mode.
    pub hard: bool,
    /// A broker that the player entered, used in place of the site's.
    pub relay: Option<Relay>,
    /// The public brokers that the player has agreed to.
    pub public_relays: Vec<Relay>,
    /// As the picker's form was left.
    pub custom: Option<Rules>,
    pub sound: bool,
    pub vibration: bool,
    /// The system's wish for less motion turns it off too.
    pub motion: bool,
}

impl Settings {
    pub fn next_opponent(&self) -> Opponent {
        self.opponent.unwrap_or(self.level)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            wording: None,
            assist: false,
            names: Default::default(),
            opponent: None,
            level: Opponent::Steady,
            hard: false,
            relay: None,
            public_relays: Vec::new(),
            custom: None,
            sound: false,
            vibration: true,
            motion: true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "ko")]
    Korean,
    #[default]
    #[serde(rename = "en")]
    English,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
}

/// A way to say a score that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wording {
    /// `1S 2B`
    Letters,
    /// `1스트라이크 2볼`, `아웃`
    StrikesFirst,
    /// `2볼 1스트라이크`, `낫싱`
    BallsFirst,
    /// `1A2B`
    Ab,
    BullsAndCows,
}

impl Wording {
    pub const ALL: [Self; 5] =
        [Self::Letters, Self::StrikesFirst, Self::BallsFirst, Self::Ab, Self::BullsAndCows];
}

impl Store {
    pub fn settings(&self) -> Settings {
        match self.get(SETTINGS) {
            Some(Entry::Settings(settings)) => settings.clone(),
            _ => Settings::default(),
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.put(Entry::Settings(settings));
    }
}
