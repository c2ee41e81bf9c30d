use baseball_room::Broker;
use baseball_rules::{Name, Rules, Seat};
use baseball_solver::protocol::Opponent;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::IntoStaticStr;

use super::document::Fields;
use super::{Entry, Language, Store, decode};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` until one is chosen, which an import then leaves alone.
    pub theme: Option<Theme>,
    /// `None` follows the language.
    pub wording: Option<Wording>,
    pub assist: bool,
    /// This device's owner, and the second player on it.
    pub names: [Name; 2],
    /// The computer opponent of the next game.
    pub opponent: Opponent,
    /// Whether the next solo game is in hard mode.
    pub hard: bool,

    /// A broker that the player entered, used in place of the site's.
    #[serde(rename = "relay")]
    pub broker: Option<Broker>,
    /// The public brokers that the player has agreed to.
    #[serde(rename = "public_relays")]
    pub public_brokers: Vec<Broker>,
    /// As the picker's form was left.
    pub custom: Option<Rules>,
    pub sound: bool,
    pub vibration: bool,
    /// The system's wish for less motion turns it off too.
    pub motion: bool,
    /// The player has read the advice on keeping their records safe.
    pub has_seen_backup_advice: bool,
    /// A park that the player has won, as the backdrop of their games.
    pub scenery: Option<Scenery>,
    /// Prizes of the season.
    pub cap: Option<Colour>,
    pub ball: Option<Colour>,
}

impl Settings {
    /// Which servers may be dialled is agreed to in each browser, and no file or link can say.
    pub(super) fn without_brokers(&self) -> Self {
        Self { broker: None, public_brokers: Vec::new(), ..self.clone() }
    }

    /// Of this device's owner.
    pub fn name(&self) -> Name {
        self.names[Seat::First].clone()
    }

    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut settings = self.clone();
        change(&mut settings);
        settings
    }
}

impl Entry for Settings {
    const KIND: &str = "settings";

    /// Version 2 first had a `level`, which named the opponent until one was picked.
    fn upgrade(stored: &mut Fields) {
        if stored.get("opponent").is_none_or(Value::is_null)
            && let Some(level) = stored.remove("level")
        {
            stored.insert("opponent".into(), level);
        }
    }

    /// A setting that cannot be read takes its default, and so does not cost the others.
    fn salvage(stored: &mut Fields) {
        stored.retain(|name, value| decode::<Self>(&json!({ name: value })).is_some());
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
            opponent: Opponent::Steady,
            hard: false,
            broker: None,
            public_brokers: Vec::new(),
            custom: None,
            sound: false,
            vibration: true,
            motion: true,
            has_seen_backup_advice: false,
            scenery: None,
            cap: None,
            ball: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// `assets/parks.svg` and the styles have these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Scenery {
    Pond,
    Beach,
    Forest,
    Village,
    Fair,
    School,
    Peak,
    City,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Colour {
    Red,
    Green,
    Gold,
}

/// A way to say a score that a player can choose. A language's file names its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Wording {
    /// `1S 2B`
    Letters,
    /// `1스트라이크 2볼`, `아웃`
    StrikesFirst,
    /// `2볼 1스트라이크`, `낫싱`
    BallsFirst,
    /// `1H 2B`
    HitsAndBlows,
    /// `1A2B`
    Ab,
    BullsAndCows,
}

impl Wording {
    pub const ALL: [Self; 6] = [
        Self::Letters,
        Self::StrikesFirst,
        Self::BallsFirst,
        Self::HitsAndBlows,
        Self::Ab,
        Self::BullsAndCows,
    ];
}

impl Store {
    pub fn settings(&self) -> Settings {
        self.get(Settings::KIND).cloned().unwrap_or_default()
    }

    /// A new browser takes each setting that is at its default there. One that has been played in takes only names.
    pub(super) fn merge_settings(&mut self, theirs: &Settings, is_a_new_browser: bool) {
        let fields = |settings: &Settings| serde_json::to_value(settings).unwrap_or_default();
        let (mut merged, theirs, usual) =
            (fields(&self.settings()), fields(&theirs.without_brokers()), fields(&Settings::default()));
        for (name, value) in merged.as_object_mut().into_iter().flatten() {
            if *value == usual[name] && (is_a_new_browser || name == "names") {
                value.clone_from(&theirs[name]);
            }
        }
        if let Some(merged) = decode::<Settings>(&merged) {
            self.put(merged);
        }
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.put(self.settings().with(change));
    }
}
