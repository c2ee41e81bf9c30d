//! The one picker of rules, for every mode: 3 digits, 4 digits, and more.

mod screen;

use baseball_rules::{Digits, Format, Preset, Rules};
use yew::Html;

use crate::components::{Icon, TileView};
use crate::reducer::{Destination, GameRoute, RouteError, Scene, path};
use crate::routes;
use crate::routes::Route;

pub fn open(path: &str) -> Option<Destination> {
    let (asked, route) = (path::after(path, "rules")?, Route::new(path));
    let (stem, rest) = asked.split_once("/keeping").unwrap_or((asked, ""));
    let (stem, rest) = (stem.to_owned(), rest.to_owned());
    Some(Destination::depends(move |cx| match cx.parts.look_up(&stem) {
        Some(awaited @ Destination::Awaited(_)) => awaited,
        Some(Destination::Game(game)) if game.setup.stem.as_ref() == Some(&stem) => {
            let page = RulesPage { game, stem, rest };
            Destination::screen(move |scene| page.view(scene))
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

    fn view(&self, scene: &Scene) -> Html {
        let (t, is_race) = (scene.t, matches!(self.game.setup.format, Format::Race | Format::OpenRace));
        let tile = |id, rules: Rules, icon, title: &str, about| {
            let route = self.route(rules);
            let is_under_way =
                scene.store.board(route.path()).is_some_and(|board| !board.is_untouched() && !board.recorded);
            let tag = is_under_way.then(|| t.app_in_progress().into());
            let fits = self.length().is_none_or(|length| length == rules.length());
            fits.then(|| TileView { tag, ..TileView::new(icon, title, about, route).id(id) })
        };
        let preset =
            |one: Preset, icon, title: &str, about| tile(one.into_str(), one.rules(), icon, title, about);
        let usual = [
            preset(Preset::Rookie, Icon::CAP, &t.rules_digit_count(3), t.picker_rookie_about()),
            preset(Preset::Classic, Icon::BALL, &t.rules_digit_count(4), t.picker_classic_about()),
        ];
        let showdown = preset(Preset::Showdown, Icon::BOLT, t.rules_showdown(), t.picker_showdown_about());
        let pegs = Rules::new(4, Digits::OneToSix, true, true, Some(10)).ok();
        let others = [
            preset(Preset::Pro, Icon::BAT, t.rules_pro(), t.picker_pro_about()),
            if is_race { showdown } else { None },
            pegs.and_then(|rules| tile("pegs", rules, Icon::PEGS, t.rules_pegs(), t.picker_pegs_about())),
        ];
        let custom = scene.settings.custom.unwrap_or(Rules::CLASSIC);
        let custom = self.length().and_then(|length| custom.with_length(length)).unwrap_or(custom);
        let form = screen::custom_form(
            t,
            custom,
            self.route(custom),
            self.length().is_some(),
            scene.settings.clone(),
        );
        let (usual, others) =
            (Vec::from_iter(usual.into_iter().flatten()), Vec::from_iter(others.into_iter().flatten()));
        screen::rules(t, &self.game.title(scene.cx).family, &usual, &others, form)
    }
}
