//! Going from one route to another.

use super::{Effect, Model};
use crate::{
    route::{Mode, Route, RouteError},
    store::{Board, Entry},
};

/// A room that has not changed for this long is forgotten. Brokers forget it after a day.
const ROOM_LIFE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

impl Model {
    pub(super) fn open(&mut self, asked: Route) {
        let route = self.resolve(&asked);
        if route != asked && !matches!(route, Route::Broken(_)) {
            self.effects.push(Effect::ReplaceRoute(route.clone()));
        }
        if self.route != Route::Home {
            self.effects.push(Effect::Focus);
        }
        self.close_room();
        (self.route, self.screen, self.coach.failed) = (route, Default::default(), false);
        // Drawn now, so that two tabs that finish their first games together agree on it.
        self.device();
        self.tidy();
        if self.route.is_online() {
            self.open_room();
        } else if self.route.board_name().is_some() {
            self.store.put(Entry::Last(self.route.clone()));
        }
    }

    /// The address then names one game, so that a reload after midnight stays on it.
    fn resolve(&self, route: &Route) -> Route {
        let today = self.clock.today;
        match route {
            Route::Home => match self.store.last_route() {
                Some(&Route::Daily(rules, Some(date))) if date > today => Route::Daily(rules, Some(today)),
                Some(Route::Retry) => self.resolve(&Route::Retry),
                Some(last) if !last.is_online() || self.store.room(last).is_some() => last.clone(),
                _ => Mode::Solo.default_route(),
            },
            Route::Daily(rules, None) => Route::Daily(*rules, Some(today)),
            Route::Daily(_, Some(date)) if *date > today => Route::Broken(RouteError::FutureDay),
            Route::Retry if self.store.board(route).is_none() => Mode::Solo.default_route(),
            // A host who opens their own invite goes back to hosting.
            Route::Join(token) => self
                .store
                .rooms()
                .find(|room| room.invite == *token)
                .map_or(route, |room| &room.route)
                .clone(),
            _ => route.clone(),
        }
    }

    /// Removes what can be dealt again or is long abandoned, so that storage grows only by records.
    fn tidy(&mut self) {
        let is_spare = |board: &&Board| {
            board.route.fixed_game_id().is_some()
                && (board.began.is_none() || self.store.record(&board.id).is_some())
        };
        let boards = self.store.boards().filter(is_spare).map(|board| &board.route);
        let rooms =
            self.store.rooms().filter(|room| self.clock.now.saturating_sub(room.touched) > ROOM_LIFE_MS);
        let spare: Vec<Route> = boards.chain(rooms.map(|room| &room.route)).cloned().collect();
        for route in spare {
            if route.board_name() != self.route.board_name() {
                self.store.forget(&route);
            }
        }
    }
}
