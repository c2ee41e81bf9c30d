//! Alone, against a secret that the computer draws.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Format, Game, Preset, Rules};
use screen::SoloView;
use yew::Html;

use super::common::{judged, sharing};
use crate::career::kind;
use crate::present::{self, BoardConfig};
use crate::reducer::{BoardScene, Context, Deal, Destination, GameMode, Notice, Setup, Table, Title, path};
use crate::routes;
use crate::routes::Route;

const STEM: &str = "solo";

pub fn open(path: &str) -> Option<Destination> {
    if let Some(rules) = path::rules_after(path, "solo/new", Preset::Rookie) {
        return Some(Destination::of(rules, |rules| Destination::afresh(routes::solo(rules))));
    }
    Some(Destination::of(path::rules_after(path, STEM, Preset::Rookie)?, |rules| {
        Destination::game(Solo(rules))
    }))
}

pub fn first_game() -> Route {
    routes::solo(Preset::Rookie.rules())
}

struct Solo(Rules);

impl GameMode for Solo {
    type State = Game;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        Setup {
            kind: Some(kind::SOLO),
            keeps_preset_wording: true,
            ..Setup::under(STEM, self.0, Format::Solo)
        }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        Title {
            family: t.rules_solo().into(),
            ..Title::new(t.rules_name(self.0), &t.rules_digit_count(self.0.length()))
        }
    }

    fn deal(&self, _: Deal<Game>, cx: &mut Context) -> Result<Option<Game>, Notice> {
        Ok(Some(Game::solo(self.0, cx.draw_secret(self.0)?)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0, Format::Solo)
    }

    fn table(&self, game: &Game, cx: &Context) -> Option<Table> {
        Some(Table { allows_hard_mode: true, ..judged::table(game, cx) })
    }

    fn view(&self, game: &Game, scene: &BoardScene) -> Html {
        let view = SoloView {
            board: present::board(scene, BoardConfig::default()),
            next: scene.remarks().next_step,
            // A beginner's first screen teaches the rules, and nothing else.
            settings: (!scene.cx.store.is_new()).then(|| scene.settings.clone()),
            sharing: sharing(scene, game, false),
        };
        screen::solo(scene.texts(), view)
    }
}
