//! What a view model is made from. This is the last place that could reach a secret.

use std::ops::Deref;

use baseball_rules::{Preset, Rules};

use super::{Context, GameRoute, Model, Msg, Remarks, Screen, Table};
use crate::i18n::{Scoring, Texts};
use crate::routes::Route;
use crate::store::{Board, Settings};

pub struct Scene<'a> {
    pub cx: &'a Context,
    pub route: &'a Route,
    pub screen: &'a Screen,
    pub settings: Settings,
    /// The rules of the game in front of the player, or of the one that they just left.
    pub rules: Rules,
    /// The same game's [`super::Setup::keeps_preset_wording`].
    pub keeps_preset_wording: bool,
}

/// A scene with a game in it.
pub struct BoardScene<'a> {
    pub scene: &'a Scene<'a>,
    pub game: &'a GameRoute,
    pub board: &'a Board,
    pub table: &'a Table,
}

impl<'a> Scene<'a> {
    pub fn of(model: &'a Model, table: Option<&Table>) -> Self {
        let Model { cx, route, screen, .. } = model;
        let game = model.game().cloned().or_else(|| cx.parts.game_at(cx.store.last_route()?));
        let rules = table.map(|table| table.card.rules).or_else(|| game.as_ref()?.setup.rules);
        Self {
            cx,
            route,
            screen,
            settings: cx.store.settings(),
            rules: rules.unwrap_or(Preset::Rookie.rules()),
            keeps_preset_wording: game.is_some_and(|game| game.setup.keeps_preset_wording),
        }
    }

    pub fn texts(&self) -> &'static Texts {
        self.cx.texts()
    }

    pub fn scoring(&self, rules: Rules) -> Scoring {
        let preset = if self.keeps_preset_wording && rules == self.rules { rules.preset() } else { None };

        Scoring::new(self.texts(), self.settings.wording, preset)
    }

    /// The message that makes one change to the settings.
    pub fn setting(&self, change: impl FnOnce(&mut Settings)) -> Msg {
        self.settings.with(change).into()
    }
}

impl From<Settings> for Msg {
    fn from(settings: Settings) -> Self {
        Self::Configure(Box::new(settings))
    }
}

impl<'a> Deref for BoardScene<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        self.scene
    }
}

impl BoardScene<'_> {
    /// None until the records' part has come.
    pub fn remarks(&self) -> Remarks {
        self.cx.parts.records.map(|part| (part.remarks)(self)).unwrap_or_default()
    }
}
