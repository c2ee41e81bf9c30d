//! Other rules for a game: the presets, and a form for custom rules.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Format, Preset};
use yew::Html;

use crate::components::{TileView, preset_tile};
use crate::reducer::{Destination, GameRoute, Page, Route, Scene, path};
use crate::routes;
use screen::RulesView;

pub fn open(path: &str) -> Option<Destination> {
    let (stem, route) = (path::after(path, "rules")?.to_owned(), Route::new(path));
    Some(Destination::depends(move |cx| match cx.parts.game_at(&stem) {
        Some(game) if game.setup.stem.as_ref() == Some(&stem) => Destination::page(RulesPage { game, stem }),
        _ => Destination::Broken(route.error()),
    }))
}

struct RulesPage {
    /// Under its usual rules.
    game: GameRoute,
    stem: String,
}

impl RulesPage {
    fn tile(&self, scene: &Scene, preset: Preset) -> TileView {
        let (t, route) = (scene.texts(), routes::under(&self.stem, preset.rules()));
        let is_under_way =
            scene.cx.store.board(route.path()).is_some_and(|board| !board.is_untouched() && !board.recorded);
        TileView {
            tag: is_under_way.then(|| t.app.in_progress.into()),
            aside: Some(t.picker.secret_count.with(preset.rules().secret_count())),
            ..preset_tile(t, preset, route)
        }
    }
}

impl Page for RulesPage {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let is_race = matches!(self.game.setup.format, Some(Format::Race | Format::OpenRace));
        let presets = Preset::ALL.into_iter().filter(|&preset| preset != Preset::Showdown || is_race);
        let view = RulesView {
            family: self.game.title(scene.cx).family,
            stem: self.stem.clone(),
            presets: presets.map(|preset| self.tile(scene, preset)).collect(),
            is_race,
            settings: scene.settings.clone(),
        };
        screen::rules(scene.texts(), view)
    }
}
