//! The one picker of rules, for every mode: 3 digits, 4 digits, and more.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Digits, Format, Preset, Rules};
use screen::RulesView;
use yew::Html;

use crate::components::{Icon, TileView};
use crate::reducer::{Destination, GameRoute, Page, RouteError, Scene, path};
use crate::routes;
use crate::routes::Route;

pub fn open(path: &str) -> Option<Destination> {
    let (asked, route) = (path::after(path, "rules")?, Route::new(path));
    let (stem, rest) = asked.split_once("/keeping").unwrap_or((asked, ""));
    let (stem, rest) = (stem.to_owned(), rest.to_owned());
    Some(Destination::depends(move |cx| match cx.parts.look_up(&stem) {
        Some(awaited @ Destination::Awaited(_)) => awaited,
        Some(Destination::Game(game)) if game.setup.stem.as_ref() == Some(&stem) => {
            Destination::page(RulesPage { game, stem, rest })
        }
        _ => Destination::Broken(RouteError::unknown(&route)),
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

    /// `None` if the rows that are kept have another length.
    fn tile(
        &self,
        scene: &Scene,
        id: &'static str,
        rules: Rules,
        (icon, title, about): (Icon, &str, &str),
    ) -> Option<TileView> {
        let route = self.route(rules);
        let is_under_way =
            scene.cx.store.board(route.path()).is_some_and(|board| !board.is_untouched() && !board.recorded);
        let tag = is_under_way.then(|| scene.texts().app_in_progress().into());
        let fits = self.length().is_none_or(|length| length == rules.length());
        fits.then(|| TileView { tag, ..TileView::new(icon, title, about, route).id(id) })
    }
}

impl Page for RulesPage {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let is_race = matches!(self.game.setup.format, Some(Format::Race | Format::OpenRace));
        let t = scene.texts();
        let preset = |preset: Preset, words| self.tile(scene, preset.id(), preset.rules(), words);
        let [three, four] = [3, 4].map(|length| t.rules_digit_count(length));
        let usual = [
            preset(Preset::Rookie, (Icon::CAP, &three, t.picker_rookie_about())),
            preset(Preset::Classic, (Icon::BALL, &four, t.picker_classic_about())),
        ];
        let pegs = Rules::new(4, Digits::OneToSix, true, true, Some(10)).ok();
        let others = [
            preset(Preset::Pro, (Icon::BAT, t.rules_pro(), t.picker_pro_about())),
            if is_race {
                preset(Preset::Showdown, (Icon::BOLT, t.rules_showdown(), t.picker_showdown_about()))
            } else {
                None
            },
            pegs.and_then(|rules| {
                self.tile(scene, "pegs", rules, (Icon::PEGS, t.rules_pegs(), t.picker_pegs_about()))
            }),
        ];
        let custom = scene.settings.custom.unwrap_or(Preset::Classic.rules());

        let custom = self.length().and_then(|length| custom.with_length(length)).unwrap_or(custom);
        let view = RulesView {
            family: self.game.title(scene.cx).family,
            usual: usual.into_iter().flatten().collect(),
            others: others.into_iter().flatten().collect(),
            custom,
            custom_route: self.route(custom),
            has_fixed_length: self.length().is_some(),
            settings: scene.settings.clone(),
        };
        screen::rules(scene.texts(), view)
    }
}
