//! Going from one route to another.

use super::coach::CoachEvent;
use super::{
    Context, Destination, Effect, GameRoute, Model, Part, Place, RouteError, Screen, Task, boards, coach,
    room,
};
use crate::routes;
use crate::routes::Route;
use crate::store::Board;

/// Stored routes lead to one another, and damaged ones could do so in a circle.
const MOST_REDIRECTS: usize = 8;

pub fn open(model: &mut Model, asked: Route) {
    coach::tell(model, CoachEvent::Left);
    // Leaving refuses nothing.
    let _ = room::tell(model, room::RoomEvent::Left);
    let cx = &mut model.cx;
    cx.downloads.hurry();
    cx.backup.enter_history();
    let Arrival { route, place, is_by_link } = follow(cx, &asked);
    let arrived_by = (is_by_link && route != asked).then(|| asked.clone());
    // A messenger's own "open in browser" hands over the address, which must still be the whole link.
    let keeps_link = arrived_by.is_some() && cx.environment.in_app.is_some();
    if route != asked && !keeps_link && !matches!(place, Place::Broken(_)) {
        cx.effects.push(Effect::ReplaceRoute(route.clone()));
    }
    if !matches!(model.place, Place::Awaited(_)) {
        cx.effects.push(Effect::Focus);
    }
    if model.route != asked {
        model.early_input.clear();
    }
    model.screen = Screen { arrived_by, ..Screen::default() };
    move_to(model, route, place);
    model.open = boards::load(model);
    boards::edit(model, |board| board.is_dismissed = false);
    note_visit(model);
}

fn move_to(model: &mut Model, route: Route, place: Place) {
    let left_board = model.game().map(|game| game.setup.board.clone());
    (model.route, model.place) = (route, place);
    let cx = &mut model.cx;
    match &mut model.place {
        Place::Game(game) => {
            tidy(cx, left_board, Some(&game.setup.board));
            // A room makes itself the last board once it has a place for the player.
            if !game.setup.is_in_room {
                cx.store.set_last_route(model.route.path().into());
            }
            game.mode.on_open(cx);
        }
        Place::Page(page) => {
            tidy(cx, left_board, None);
            page.on_open(cx);
        }
        Place::Awaited(_) | Place::Broken(_) => {}
    }
}

pub fn note_visit(model: &mut Model) {
    if model.game().is_some() {
        model.cx.store.set_last_visit(model.cx.clock.today);
    }
}

struct Arrival {
    /// It names one game, so that a reload after midnight stays on that game.
    route: Route,
    place: Place,
    is_by_link: bool,
}

fn follow(cx: &mut Context, asked: &Route) -> Arrival {
    let mut arrival =
        Arrival { route: asked.clone(), place: Place::Awaited(Part::Career), is_by_link: false };
    if !cx.parts.is_complete() && cx.store.awaits_migration() {
        return arrival;
    }
    if cx.store.awaits_reader() {
        return Arrival { place: Place::Awaited(Part::Records), ..arrival };
    }
    let mut next = Destination::Elsewhere(asked.clone());
    for _ in 0..MOST_REDIRECTS {
        next = match next {
            Destination::Elsewhere(route) => {
                arrival.route = route;
                let found = match arrival.route.path() {
                    "" => Some(resume(cx)),
                    path => cx.parts.look_up(path),
                };
                let Some(found) = found else { break };
                found
            }
            Destination::Depends(follow) => follow(cx),
            Destination::Link(follow) => {
                arrival.is_by_link = true;
                follow(cx)
            }
            Destination::Game(game) => match game.mode.redirect(cx) {
                Some(other) => other,
                None => {
                    return Arrival { route: game.setup.route.clone(), place: Place::Game(game), ..arrival };
                }
            },
            Destination::Page(page) => return Arrival { place: Place::Page(page), ..arrival },
            Destination::Broken(error) => return Arrival { place: Place::Broken(error), ..arrival },
            Destination::Awaited(part) => return Arrival { place: Place::Awaited(part), ..arrival },
        };
    }
    Arrival { place: Place::Broken(RouteError::unknown(&arrival.route)), ..arrival }
}

/// Where the bare address leads.
fn resume(cx: &Context) -> Destination {
    if let Some(awaited @ Destination::Awaited(_)) =
        cx.store.last_route().and_then(|last| cx.parts.look_up(last))
    {
        return awaited;
    }
    Destination::Elsewhere(match cx.last_game() {
        Some(last) if is_stale(cx, &last) => Route::home(),
        Some(last) => last.setup.route.clone(),
        None => routes::first_game(),
    })
}

impl Context {
    /// The last board played, if it can still be opened.
    pub fn last_game(&self) -> Option<GameRoute> {
        let last = self.store.last_route()?;
        let game = self.parts.game_at(last)?;
        if game.setup.is_in_room && self.store.room(last).is_none() {
            return None;
        }
        match game.mode.redirect(self) {
            None => Some(game),
            Some(Destination::Game(other)) => Some(other),
            Some(Destination::Elsewhere(route)) => self.parts.game_at(route.path()),
            Some(_) => None,
        }
    }
}

/// Whether a board is from an earlier day, with no game under way on it.
fn is_stale(cx: &Context, game: &GameRoute) -> bool {
    let board = cx.store.board(&game.setup.board);
    let own_day = game.setup.fixed.as_ref().and_then(|fixed| fixed.day);
    let seen = cx.store.last_visit().or(own_day).or(board.and_then(|board| Some(board.began?.day)));
    let is_under_way = |board: &Board| {
        let table = game.restore(board).and_then(|open| open.table(cx));
        table.is_some_and(|table| {
            table.task != Task::Over && !(board.is_untouched() && table.card.rows.is_empty())
        })
    };
    seen.is_some_and(|day| day < cx.clock.today) && !board.is_some_and(is_under_way)
}

/// Removes the boards that can be dealt again, so that storage grows only by records.
fn tidy(cx: &mut Context, left: Option<String>, current: Option<&str>) {
    let is_spare = |board: &&Board| {
        let Some(GameRoute { setup, .. }) = cx.parts.game_at(&board.route) else { return false };
        let is_blank = board.is_untouched() && !board.assisted;
        let is_recorded = board.recorded || cx.store.recent_record(&board.id).is_some();
        // Another tab may have a scratch board open.
        let is_abandoned = left.as_ref() == Some(&board.name)
            || board.began.is_none_or(|start| start.day.next() < Some(cx.clock.today));
        // A page, such as its review, may still need it.
        setup.is_scratch && is_abandoned && current.is_some()
            || setup.fixed.is_some() && (is_blank || is_recorded)
    };
    let others = cx.store.boards().filter(|board| Some(board.name.as_str()) != current);
    for name in others.filter(is_spare).map(|board| board.name.clone()).collect::<Vec<_>>() {
        cx.store.forget_board(&name);
    }
}
