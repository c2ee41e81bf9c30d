//! The page that shows how far up the league the player is.

use std::{cmp::Ordering, convert::Infallible};

use baseball_solver::protocol::Opponent;
use yew::Html;

use super::screen::{self, LadderView};
use crate::{
    career::{DODGER, LEAGUE_RULES, Ladder},
    components::{Icon, TileView},
    reducer::{Page, Route, Scene},
    routes,
};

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
            rung(step, one.id(), t.opponent_name(one), t.opponent_about(one), friendly)
        });
        let last = rung(
            Opponent::ALL.len(),
            DODGER,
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
