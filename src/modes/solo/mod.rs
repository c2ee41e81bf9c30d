//! Alone, against a secret that the computer draws.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Format, Game, Rules};
use yew::Html;

use super::common::{judged, sharing};
use crate::career::kind;
use crate::present::BoardConfig;
use crate::reducer::{BoardScene, Context, Deal, Destination, GameMode, Notice, Setup, Table, Title, path};
use crate::{present, routes};

const STEM: &str = "solo";

pub fn open(path: &str) -> Option<Destination> {
    if let Some(rules) = path::rules_after(path, "solo/new", Rules::ROOKIE) {
        return Some(Destination::of(rules, |rules| Destination::afresh(routes::solo(rules))));
    }
    Destination::game_under(path, STEM, Rules::ROOKIE, Solo)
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
        let board = present::board(scene, BoardConfig::default());
        // A beginner's first screen teaches the rules, and nothing else.
        let hard_mode = (!scene.store.is_new()).then_some(&scene.settings);
        screen::solo(scene.t, board, hard_mode, scene.remarks().next_step, sharing(scene, game, false))
    }
}
