//! Starting, moving and ending this tab's session with the room's worker.

use baseball_room::protocol::{Action, Input, Line};
use baseball_room::{Broker, party};
use baseball_rules::Name;

use super::{Entrance, LiveRoom, RoomProblem};
use crate::reducer::{Context, Request, Worker};
use crate::routes;
use crate::store::Holder;

impl LiveRoom {
    pub(super) fn enter(&mut self, cx: &mut Context, route: &str, entrance: Entrance) {
        cx.request(Request::FetchBrokers);
        let stored = cx.store.room(route);
        let (saved, is_taken) =
            (stored.map(|room| room.saved.clone()), stored.is_some_and(|room| room.has_place));
        if self.is_running && (self.route == route || !is_taken && self.move_lobby(cx, route, &entrance)) {
            self.is_in_front = true;
            return self.remember_place(cx);
        }
        self.leave(cx);
        *self = Self::at(route.into(), entrance.clone());
        if let Some(saved) = saved {
            self.take_seat(cx);
            self.start(cx, Input::Resume(saved));
        } else if let Entrance::Guest(token) = entrance {
            self.start(cx, Input::Visit(token));
        }
    }

    /// The player has gone to another page. A room with no place for them is hung up on, and stays stored.
    pub(super) fn step_out(&mut self, cx: &mut Context) {
        self.is_in_front = false;
        if !std::mem::take(&mut self.is_awaited_at_route) && !self.has_a_place() {
            self.leave(cx);
        }
    }

    /// A host who changes the rules takes the lobby along, so that a link which was sent still leads to it.
    fn move_lobby(&mut self, cx: &mut Context, route: &str, entrance: &Entrance) -> bool {
        match (&self.entrance, entrance) {
            _ if !self.is_in_lobby() => return false,
            (Some(Entrance::Host(_)), Entrance::Host(new)) => {
                self.tell(cx, Input::Act(Action::SetUp(*new)));
            }
            (Some(Entrance::PartyHost(_)), &Entrance::PartyHost(rules)) => {
                self.tell_party(cx, party::Action::Change(party::Change::Rules(rules)));
            }
            _ => return false,
        }
        cx.store.forget_room(&self.route);
        cx.store.forget_room(route);
        self.route = route.into();
        self.entrance = Some(entrance.clone());
        true
    }

    /// Goes from a party whose host has gone into the new one, as its host or as a guest.
    pub(super) fn enter_sequel(&mut self, cx: &mut Context) {
        let Some(party::View { sequel: Some(sequel), options: Some(options), .. }) = self.party.clone()
        else {
            return;
        };
        let party::Sequel { code, host, is_mine, .. } = sequel;
        let (brokers, name) = (self.around.brokers.clone(), cx.store.settings().name());
        let (route, entrance, entry) = if is_mine {
            (
                routes::party(options.rules),
                Entrance::PartyHost(options.rules),
                party::Entry::Sequel { code, options, brokers, name },
            )
        } else {
            let (caption, draws_names) = (Some((host, options.rules)), options.draws_names);
            let invitation =
                party::Invitation { code: code.clone(), brokers: brokers.clone(), caption, draws_names };
            (
                routes::party_invite(&invitation.to_token()),
                Entrance::PartyGuest,
                party::Entry::Join { code, brokers, name },
            )
        };
        let left = self.leave(cx);
        cx.store.forget_room(&left.route);
        // The route opens the room that is running here, once the page has gone there.
        *self = Self { is_awaited_at_route: true, ..Self::at(route.path().into(), entrance) };
        self.start(cx, Input::EnterParty(entry));
        self.take_seat(cx);
        cx.redirect = Some(route);
    }

    /// Opens the room of a host who has none yet.
    pub(super) fn host_on(&mut self, cx: &mut Context, brokers: Vec<Broker>) {
        let (name, has_no_broker) = (cx.store.settings().name(), brokers.is_empty());
        let input = match self.entrance {
            _ if self.is_running || self.problem.is_some() => return,
            Some(Entrance::Host(setup)) => Input::Host { setup, brokers, name },
            Some(Entrance::PartyHost(rules)) => {
                Input::EnterParty(party::Entry::Host { rules, brokers, name })
            }
            Some(Entrance::Guest(_) | Entrance::PartyGuest) | None => return,
        };
        if has_no_broker {
            self.problem = Some(RoomProblem::NoBroker);
        } else {
            self.take_seat(cx);
            self.start(cx, input);
        }
    }

    pub(super) fn start(&mut self, cx: &mut Context, input: Input) {
        self.is_running = true;
        cx.request(Request::StayAwake(true));
        self.tell(cx, input);
    }

    pub(super) fn tell(&self, cx: &mut Context, input: Input) {
        if self.is_running {
            cx.post(Worker::Room, &input);
        }
    }

    pub(super) fn tell_party(&self, cx: &mut Context, action: party::Action) {
        self.tell(cx, Input::ActInParty(action));
    }

    /// A name can be changed until its owner has a board.
    pub(super) fn rename(&self, cx: &mut Context, name: Name) {
        match &self.party {
            Some(party) if party.inning.as_ref().is_none_or(|inning| inning.card.is_none()) => {
                self.tell_party(cx, party::Action::Rename(name))
            }
            None if self.is_in_lobby() => self.tell(cx, Input::Act(Action::Rename(name))),
            _ => {}
        }
    }

    /// Yields to a newer tab, and otherwise keeps the worker's clock going.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        if !self.is_running {
            return;
        }
        if cx.store.holder(&self.route).is_some_and(|tab| tab != cx.environment.tab) {
            return self.fail(cx, RoomProblem::OtherTab);
        }
        cx.tick_each_second();
        if self.extra_tick_at > cx.clock.now {
            cx.tick_in(self.extra_tick_at - cx.clock.now);
        }
    }

    /// Opens a new room in this one's place. It waits for the closing to be published, unless the broker is out of reach.
    pub(super) fn replace(&mut self, cx: &mut Context) {
        match self.line() {
            Some(Line::Open | Line::Connecting) if !self.closing_is_published() => self.wants_new_room = true,
            _ => self.start_afresh(cx),
        }
    }

    pub(super) fn start_afresh(&mut self, cx: &mut Context) {
        cx.store.forget_room(&self.route);
        self.enter_again(cx);
    }

    pub(super) fn enter_again(&mut self, cx: &mut Context) {
        let Self { route, entrance, .. } = self.leave(cx);
        if let Some(entrance) = entrance {
            self.enter(cx, &route, entrance);
        }
    }

    pub(super) fn take_seat(&self, cx: &mut Context) {
        cx.store.put(Holder { route: self.route.clone(), tab: cx.environment.tab.clone() });
    }

    pub(super) fn fail(&mut self, cx: &mut Context, problem: RoomProblem) {
        if let Self { route, entrance: Some(entrance), is_in_front: true, .. } = self.leave(cx) {
            *self = Self { problem: Some(problem), ..Self::at(route, entrance) };
        }
    }

    /// Returns the room as it was.
    fn leave(&mut self, cx: &mut Context) -> Self {
        if self.is_running {
            cx.request(Request::Stop(Worker::Room));
            cx.request(Request::CloseSockets);
            cx.request(Request::StayAwake(false));
        }
        std::mem::take(self)
    }
}
