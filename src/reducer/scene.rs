//! All that a mode or a page may read to draw itself. It can reach a secret, so no screen is given it.

use baseball_rules::{Date, Rules, Score};
use derive_more::Deref;

use super::{Context, GameRoute, Model, Remarks, Screen, Table};
use crate::i18n::{Scoring, Texts};
use crate::routes::Route;
use crate::store::{Board, Settings, Store};

pub struct Scene<'a> {
    pub cx: &'a Context,
    pub t: &'static Texts,
    pub store: &'a Store,
    pub today: Date,
    pub route: &'a Route,
    pub screen: &'a Screen,
    pub settings: Settings,
    /// The rules of the game in front of the player, or of the one that they just left.
    pub rules: Rules,
    /// The same game's [`super::Setup::keeps_preset_wording`].
    pub keeps_preset_wording: bool,
}

/// A scene with a game in it.
#[derive(Deref)]
pub struct BoardScene<'a> {
    #[deref(forward)]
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
            t: cx.texts(),
            store: &cx.store,
            today: cx.clock.today,
            route,
            screen,
            settings: cx.store.settings(),
            rules: rules.unwrap_or(Rules::ROOKIE),
            keeps_preset_wording: game.is_some_and(|game| game.setup.keeps_preset_wording),
        }
    }

    pub fn scoring(&self, rules: Rules) -> Scoring {
        let preset = if self.keeps_preset_wording && rules == self.rules { rules.preset() } else { None };

        Scoring::new(self.t, self.settings.wording, preset)
    }

    /// A score in the few words of a narrow row.
    pub fn short_score(&self, rules: Rules, score: Score) -> String {
        self.scoring(rules).short_score(score, rules.length())
    }
}

impl BoardScene<'_> {
    /// None until the records' part has come.
    pub fn remarks(&self) -> Remarks {
        self.cx.parts.records.map(|part| (part.remarks)(self)).unwrap_or_default()
    }
}
