//! What a view model is made from. This is the last place that could reach a secret.

use std::ops::Deref;

use baseball_rules::{Preset, Rules};

use super::{Context, GameRoute, Model, Msg, Route, Screen, Table};
use crate::{
    i18n::{FirstTexts, ScoreStyle, Texts},
    store::{Board, Settings},
};

pub struct Scene<'a> {
    pub cx: &'a Context,
    pub route: &'a Route,
    pub screen: &'a Screen,
    pub settings: Settings,
    /// The rules of the game in front of the player, or of the one that they just left.
    pub rules: Rules,
}

/// A scene with a game in it.
pub struct BoardScene<'a> {
    pub scene: &'a Scene<'a>,
    pub game: &'a GameRoute,
    pub board: &'a Board,
    pub table: &'a Table,
}

impl<'a> Scene<'a> {
    pub fn of(Model { cx, route, screen, .. }: &'a Model, table: Option<&Table>) -> Self {
        let last = || cx.parts.game_at(cx.store.last_route()?)?.setup.rules;
        let rules = table.map(|table| table.card.rules).or_else(last).unwrap_or(Preset::Rookie.rules());
        Self { cx, route, screen, settings: cx.store.settings(), rules }
    }

    pub fn first_texts(&self) -> &'static FirstTexts {
        self.cx.first_texts()
    }

    /// Only for code of the later part.
    pub fn texts(&self) -> &'static Texts {
        self.cx.texts()
    }

    pub fn style(&self, rules: Rules) -> ScoreStyle {
        ScoreStyle::of(rules, self.settings.wording)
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
