//! Going from one route to another.

use super::{Model, Screen, boards};
use crate::{
    message::Effect,
    modes::{self, Address},
    route::Route,
    store::{Board, Entry},
    world::{World, room},
};

/// A room that has not changed for this long is forgotten. Brokers forget it after a day.
const ROOM_LIFE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

pub fn open(model: &mut Model, asked: Route) {
    let world = &mut model.world;
    let route = resolve(world, &asked);
    if route != asked && !matches!(route, Route::Broken(_)) {
        world.effects.push(Effect::ReplaceRoute(route.clone()));
    }
    if model.route != Route::Resume {
        world.effects.push(Effect::Focus);
    }
    room::leave(world);
    world.solver.retry();
    let setup = route.address().map(Address::setup).unwrap_or_default();
    tidy(world, setup.board.as_deref());
    match setup.room {
        Some(entrance) => room::enter(world, route.to_string(), entrance),
        None if setup.board.is_some() => world.store.put(Entry::Last(route.to_string())),
        None => {}
    }
    model.route = route;
    model.screen = Screen::default();
    model.open = boards::load(model);
}

/// The address then names one game, so that a reload after midnight stays on it.
fn resolve(world: &World, route: &Route) -> Route {
    match route {
        Route::Resume => last_board(world).unwrap_or_else(modes::first_game),
        Route::Game(address) => address.resolve(world),
        Route::Picker(_) | Route::Review(..) | Route::Page(_) | Route::Broken(_) => route.clone(),
    }
}

fn last_board(world: &World) -> Option<Route> {
    let last = world.store.last_route()?;
    let address: Address = last.parse().ok()?;
    let is_there = address.setup().room.is_none() || world.store.room(last).is_some();
    Some(address.resolve(world)).filter(|route| is_there && route.address().is_some())
}

/// Removes what can be dealt again or is long abandoned, so that storage grows only by records.
fn tidy(world: &mut World, current: Option<&str>) {
    let store = &world.store;
    let is_spare = |board: &&Board| {
        let is_fixed = board.route.parse().is_ok_and(|address: Address| address.setup().fixed.is_some());
        is_fixed && (board.is_untouched() || board.recorded || store.recent_record(&board.id).is_some())
    };
    let boards = store.boards().filter(is_spare).map(|board| &board.name);
    let rooms = store.rooms().filter(|room| world.clock.now.saturating_sub(room.touched) > ROOM_LIFE_MS);
    let spare: Vec<String> = boards.chain(rooms.map(|room| &room.route)).cloned().collect();
    for name in spare.iter().filter(|&name| Some(name.as_str()) != current) {
        world.store.forget(name);
    }
}
