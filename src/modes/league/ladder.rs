//! The page that shows how far up the league the player is.

use std::cmp::Ordering;
use std::convert::Infallible;

use baseball_solver::protocol::Opponent;
use yew::Html;

use super::screen::{self, LadderView};
use crate::career::{LEAGUE_RULES, Ladder};
use crate::components::{Icon, TileView};
use crate::present::characters;
use crate::reducer::{Page, Route, Scene};
use crate::routes;

pub struct LadderPage;

impl Page for LadderPage {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, ladder) = (scene.texts(), Ladder::of(&scene.cx.store));
        let [won, lost] = ladder.series.wins;
        let rung = |step: usize, face, name: &str, about: &str, friendly: Route| {
            let (tag, route) = match step.cmp(&ladder.steps) {
                Ordering::Less => (Some(format!("✓ {}", t.league.ranks[step + 1])), friendly),
                Ordering::Equal => (Some(format!("{} {won} : {lost}", t.league.up_next)), ladder.next_game()),
                Ordering::Greater => (None, friendly),
            };
            TileView { tag, ..TileView::new(Icon::Face(face), name, about, route).id("rung") }
        };
        let opponents = Opponent::ALL.into_iter().enumerate().map(|(step, one)| {
            let friendly = Route::new(format_args!("league/friendly/{}", one.id()));
            rung(step, characters::of(one).head, t.opponent_name(one), t.opponent_about(one), friendly)
        });
        let last = rung(
            Opponent::ALL.len(),
            characters::DODGER.head,
            t.dodger.name,
            t.league.dodger_rung,
            routes::dodge(LEAGUE_RULES),
        );
        let view = LadderView {
            rank: t.league.ranks[ladder.steps],
            next_name: ladder.next().map_or(t.dodger.name, |opponent| t.opponent_name(opponent)),
            next_game: ladder.next_game(),
            rungs: opponents.chain([last]).collect(),
        };
        screen::ladder(t, view)
    }
}
