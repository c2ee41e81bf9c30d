//! Going from one route to another.

use super::{Model, Screen, boards};
use crate::{
    message::Effect,
    modes::{self, Address, OpenBoard},
    route::{Page, Route},
    store::{Board, Entry},
    table::Task,
    world::{World, room},
};

/// A room that has not changed for this long is forgotten. Brokers forget it after a day.
const ROOM_LIFE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

pub fn open(model: &mut Model, asked: Route) {
    let world = &mut model.world;
    asked.address().into_iter().for_each(|address| address.arrive(world));
    let route = resolve(world, &asked);
    let is_link = route != asked && asked.address().is_some_and(|address| address.setup().board.is_none());
    // A messenger's own "open in browser" hands over the address, which must still be the whole link.
    let keeps_link = is_link && world.environment.messenger.is_some();
    if route != asked && !keeps_link && !matches!(route, Route::Broken(_)) {
        world.effects.push(Effect::ReplaceRoute(route.clone()));
    }
    if model.route != Route::Resume {
        world.effects.push(Effect::Focus);
    }
    world.solver.retry();
    let setup = route.address().map(Address::setup).unwrap_or_default();
    tidy(world, setup.board.as_deref());
    world.effects.extend(setup.wants_relays.then_some(Effect::FetchRelays));
    room::step_out(world);
    match setup.room {
        Some(entrance) => room::enter(world, route.to_string(), entrance),
        None if setup.board.is_some() => world.store.put(Entry::Last(route.to_string())),
        None => {}
    }
    model.route = route;
    model.screen = Screen { arrived_by: is_link.then_some(asked), ..Screen::default() };
    model.open = boards::load(model);
    note_visit(model);
}

pub fn note_visit(model: &mut Model) {
    if model.board_name().is_some() {
        model.world.store.put(Entry::Visit(model.world.clock.today));
    }
}

/// The address then names one game, so that a reload after midnight stays on it.
fn resolve(world: &World, route: &Route) -> Route {
    match route {
        Route::Resume => match world.last_board() {
            Some(last) if is_stale(world, &last) => Page::Home.into(),
            last => last.map_or_else(modes::first_game, Route::Game),
        },
        Route::Game(address) => address.resolve(world),
        Route::Picker(_) | Route::Versus(_) | Route::Review(..) | Route::Page(_) | Route::Broken(_) => {
            route.clone()
        }
    }
}

/// Whether a board is from an earlier day, with no game under way on it.
fn is_stale(world: &World, address: &Address) -> bool {
    let setup = address.setup();
    let board = setup.board.and_then(|name| world.store.board(&name));
    let seen = world
        .store
        .last_visit()
        .or(setup.fixed.and_then(|fixed| fixed.day))
        .or(board.and_then(|board| Some(board.began?.day)));
    let is_under_way = |board: &Board| {
        let table = OpenBoard::restore(address, board).and_then(|open| open.play.table(world));
        table.is_some_and(|table| {
            table.task != Task::Over && !(board.is_untouched() && table.card.rows.is_empty())
        })
    };
    seen.is_some_and(|day| day < world.clock.today) && !board.is_some_and(is_under_way)
}

/// Removes what can be dealt again or is long abandoned, so that storage grows only by records.
fn tidy(world: &mut World, current: Option<&str>) {
    let store = &world.store;
    let is_spare = |board: &&Board| {
        let setup = board.route.parse().map(|address: Address| address.setup()).unwrap_or_default();
        let is_blank = board.is_untouched() && !board.assisted;
        setup.is_scratch
            || setup.fixed.is_some()
                && (is_blank || board.recorded || store.recent_record(&board.id).is_some())
    };
    let boards = store.boards().filter(is_spare).map(|board| &board.name);
    let rooms = store.rooms().filter(|room| world.clock.now.saturating_sub(room.touched) > ROOM_LIFE_MS);
    let spare: Vec<String> = boards.chain(rooms.map(|room| &room.route)).cloned().collect();
    for name in spare.iter().filter(|&name| Some(name.as_str()) != current) {
        world.store.forget(name);
    }
}
