//! Other rules for a game: the presets, and a form for custom rules.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Digits, Format, Preset, Rules};
use screen::RulesView;
use yew::Html;

use crate::components::{Icon, TileView, preset_tile};
use crate::reducer::{Destination, GameRoute, Page, Route, Scene, path};
use crate::routes;

pub fn open(path: &str) -> Option<Destination> {
    let (asked, route) = (path::after(path, "rules")?, Route::new(path));
    let (stem, rest) = asked.split_once("/keeping").unwrap_or((asked, ""));
    let (stem, rest) = (stem.to_owned(), rest.to_owned());
    Some(Destination::depends(move |cx| match cx.parts.game_at(&stem) {
        Some(game) if game.setup.stem.as_ref() == Some(&stem) => {
            Destination::page(RulesPage { game, stem, rest })
        }
        _ => Destination::Broken(route.error()),
    }))
}

struct RulesPage {
    /// Under its usual rules.
    game: GameRoute,
    stem: String,
    /// What follows the rules in the route: the solver's rows.
    rest: String,
}

impl RulesPage {
    fn route(&self, rules: Rules) -> Route {
        Route::new(format_args!("{}{}", routes::under(&self.stem, rules), self.rest))
    }

    /// The length of the rows that are kept, if there are any.
    fn length(&self) -> Option<usize> {
        self.rest.find('-').and_then(|dash| dash.checked_sub(1))
    }

    fn tile(&self, scene: &Scene, preset: Preset) -> TileView {
        let (t, route) = (scene.texts(), self.route(preset.rules()));
        let is_under_way =
            scene.cx.store.board(route.path()).is_some_and(|board| !board.is_untouched() && !board.recorded);
        TileView {
            tag: is_under_way.then(|| t.app_in_progress().into()),
            aside: Some(t.picker_secret_count(preset.rules().secret_count())),
            ..preset_tile(t, preset, route)
        }
    }

    fn peg_tile(&self, scene: &Scene) -> Option<TileView> {
        let (t, rules) = (scene.texts(), Rules::new(4, Digits::OneToSix, true, true, Some(10)).ok()?);
        let tile = TileView::new(Icon::PEGS, t.rules_name(rules), t.picker_pegs_about(), self.route(rules))
            .id("pegs");
        let fits = self.length().is_none_or(|length| length == rules.length());
        fits.then(|| TileView { aside: Some(t.picker_secret_count(rules.secret_count())), ..tile })
    }
}

impl Page for RulesPage {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let is_race = matches!(self.game.setup.format, Some(Format::Race | Format::OpenRace));
        let presets = Preset::ALL.into_iter().filter(|&preset| preset != Preset::Showdown || is_race);
        let presets =
            presets.filter(|preset| self.length().is_none_or(|length| length == preset.rules().length()));
        let custom = scene.settings.custom.unwrap_or(Preset::Classic.rules());
        let fitted = |length: usize| {
            Rules::new(
                length as u8,
                custom.digits(),
                !custom.bars_leading_zero(),
                custom.repeats(),
                custom.tries(),
            )
            .ok()
        };
        let custom = self.length().and_then(fitted).unwrap_or(custom);
        let view = RulesView {
            family: self.game.title(scene.cx).family,
            stem: self.stem.clone(),
            presets: presets.map(|preset| self.tile(scene, preset)).chain(self.peg_tile(scene)).collect(),
            is_race,
            custom,
            custom_route: self.route(custom),
            has_fixed_length: self.length().is_some(),
            settings: scene.settings.clone(),
        };
        screen::rules(scene.texts(), view)
    }
}
