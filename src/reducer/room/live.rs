//! What is known of the live room.

use baseball_room::party;
use baseball_room::protocol::{Failure, Line, Round, Seating, Surroundings, View};
use baseball_rules::{Format, Seat};

use super::Entrance;
use crate::routes::Route;

#[derive(Default)]
pub struct LiveRoom {
    /// What a room for two shows.
    pub pair: Option<View>,
    /// What a party shows.
    pub party: Option<party::View>,
    pub around: Surroundings,
    pub problem: Option<RoomProblem>,
    /// The route that the room is stored under.
    pub route: String,
    /// The player is on that route, and not on another page.
    pub is_in_front: bool,
    pub is_running: bool,
    pub(super) entrance: Option<Entrance>,
    /// The room was entered before its route was opened, so leaving the old route must not end it.
    pub(super) is_awaited_at_route: bool,
    /// A closed room is to be replaced, as soon as the broker knows that it is closed.
    pub(super) wants_new_room: bool,
    /// The time of a tick that the worker has asked for, besides those of each second.
    pub(super) extra_tick_at: u64,
}

/// Why this tab has no room to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomProblem {
    NoBroker,
    OtherTab,
    /// The worker could not be fetched.
    NotLoaded,
    Failed(Failure),
}

impl LiveRoom {
    pub(super) fn at(route: String, entrance: Entrance) -> Self {
        Self { route, entrance: Some(entrance), is_in_front: true, ..Self::default() }
    }

    pub fn is_at(&self, route: &Route) -> bool {
        self.entrance.is_some() && self.route == route.path()
    }

    pub fn is_hosted(&self) -> bool {
        matches!(self.entrance, Some(Entrance::Host(_) | Entrance::PartyHost(_)))
    }

    pub fn round(&self) -> Option<(&View, &Round)> {
        let view = self.pair.as_ref()?;
        Some((view, view.round.as_ref()?))
    }

    pub fn line(&self) -> Option<Line> {
        self.pair.as_ref().map(|view| view.line).or(self.party.as_ref().map(|party| party.line))
    }

    /// Whether the room waits for this player.
    pub fn is_calling(&self) -> bool {
        let in_pair = self.round().is_some_and(|(view, round)| {
            let must_choose = round.card.format == Format::Duel && round.own_secret.is_none();
            let can_throw =
                round.started && round.waiting.is_none() && round.card.check_turn(view.seat).is_ok();
            let is_asked_again = round.rematch[view.seat.other()] && !round.rematch[view.seat];
            view.seating == Seating::Seated && (must_choose || can_throw || is_asked_again)
        });
        let card = self.party.as_ref().and_then(|party| party.inning.as_ref()?.card.as_ref());
        in_pair || card.is_some_and(|card| card.check_turn(Seat::First).is_ok())
    }

    pub fn has_a_place(&self) -> bool {
        let awaits_a_guest = |view: &View| view.seating == Seating::GuestLeft && view.seat == Seat::First;
        // Between two releases, the place is kept for when the older has been reloaded.
        let is_kept =
            |view: &View| matches!(view.seating, Seating::Lobby | Seating::Seated | Seating::OtherVersion);
        self.pair.as_ref().is_some_and(|view| is_kept(view) || awaits_a_guest(view))
            || self.party.as_ref().is_some_and(|party| party.admission == party::Admission::Inside)
    }

    pub fn is_in_lobby(&self) -> bool {
        self.pair.as_ref().is_some_and(|view| view.seating == Seating::Lobby)
            || self
                .party
                .as_ref()
                .is_some_and(|party| party.admission == party::Admission::Inside && party.inning.is_none())
    }

    pub(super) fn is_closed(&self) -> bool {
        self.pair.as_ref().is_some_and(|view| view.seating == Seating::Closed)
            || self.party.as_ref().is_some_and(|party| party.admission == party::Admission::Closed)
    }

    pub(super) fn closing_is_published(&self) -> bool {
        self.pair.as_ref().is_some_and(|view| view.closing_is_published)
            || self.party.as_ref().is_some_and(|party| party.closing_is_published)
    }
}
