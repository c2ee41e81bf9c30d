//! The season: a map of parks, and their stages.

mod cost;
mod drill;
mod map;
mod moments;
mod opponents;
mod outing;
mod screen;
mod stage_view;
mod stored_duel;
mod whole_game;

use baseball_rules::Rules;
use baseball_solver::protocol::Opponent;
use drill::Drill;
use opponents::ThreeSaves;
use outing::Outing;
use stored_duel::OrDuel;
use whole_game::Whole;

use super::common::chase::Chase;
use super::common::closing::Closing;
use super::common::position::Position;
use crate::career::season::{Park, Play, Stage, next_stage};
use crate::i18n::Texts;
use crate::reducer::{Context, Destination, Title, path};
use crate::routes;
use crate::routes::Route;

pub fn open(path: &str) -> Option<Destination> {
    if let Some(rest) = path::after(path, "league") {
        return Some(by_opponent(rest));
    }
    let pieces: Vec<&str> = path::after(path, "season")?.split('/').collect();
    let park = pieces[0].parse().ok().and_then(Park::numbered);
    let stage = |number: &str| park?.stages().find(|stage| number.parse() == Ok(stage.number()));
    let destination = match pieces[..] {
        [""] => Some(the_map(None, false)),
        ["locked"] => Some(the_map(None, true)),
        ["next"] => Some(Destination::depends(|cx| Destination::Elsewhere(next_stage(&cx.store).new_try()))),
        [_] => park.map(|park| the_map(Some(park), false)),
        [_, number] => stage(number).map(board),
        [_, number, "new"] => stage(number).map(|stage| Destination::afresh(stage.route())),
        _ => None,
    };
    Some(destination.unwrap_or_else(|| Destination::broken(Texts::season_no_such_stage)))
}

/// `league/OPPONENT` is that opponent's stage, and `league/friendly/OPPONENT` a duel outside the season.
fn by_opponent(path: &str) -> Destination {
    if let Some(opponent) = path::after(path, "friendly").and_then(Opponent::with_id) {
        return Destination::Elsewhere(routes::against("duel", Rules::ROOKIE, opponent));
    }
    let park =
        Park::first_season().find(|park| park.plan().opponent.is_some_and(|one| one.into_str() == path));
    park.map_or_else(|| the_map(None, false), |park| board(park.boss()))
}

fn the_map(park: Option<Park>, was_turned_back: bool) -> Destination {
    Destination::screen(move |scene| map::view(scene, park, was_turned_back))
}

fn board(stage: Stage) -> Destination {
    let is_on_saves = stage.play().lesson().is_some_and(|lesson| lesson.skill().is_none());
    match (stage.play(), stage.park.plan().opponent) {
        (Play::Save(_), _) => Drill::<Closing>::open(stage),
        _ if is_on_saves => Drill::<Closing>::open(stage),
        (Play::Lesson(_) | Play::Practice(_) | Play::Puzzle(_), _) => Drill::<Position>::open(stage),
        (Play::Game(_), _) => Whole::<Outing>::open(stage),
        (Play::Boss(_), Some(Opponent::Ace)) => Whole::<OrDuel<ThreeSaves>>::open(stage),
        (Play::Boss(_), Some(_)) => Whole::<OrDuel<Outing>>::open(stage),
        (Play::Boss(_), None) => Whole::<Chase>::open(stage),
    }
}

fn title(stage: Stage, cx: &Context) -> Title {
    let t = cx.texts();
    let title =
        Title::new(&format!("{}-{}", stage.park.place() + 1, stage.number()), stage.words(t, cx.scoring()).0);
    title.leading_to(stage.park.route(), t.season_name())
}

/// A stage that has not been reached leads to the map.
fn redirect(stage: Stage, cx: &Context) -> Option<Destination> {
    (!stage.is_open(&cx.store)).then(|| Destination::Elsewhere(Route::new("season/locked")))
}

/// The first release with a season had other stages. A try at one that is no longer there gives way to a new one.
fn forget_former_try(stage: Stage, cx: &mut Context) {
    let name = stage.route();
    let Some(state) = cx.store.board(name.path()).map(|board| &board.state) else { return };
    let (was_a_drill, is_a_game) =
        (state.get("hints").is_some(), matches!(stage.play(), Play::Game(_) | Play::Boss(_)));
    if was_a_drill || !is_a_game && state.get("game").is_some() {
        cx.store.forget_board(name.path());
    }
}
