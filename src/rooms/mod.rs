//! The page's side of an online room or party. One is live at a time, and it stays so while other pages are looked at.

mod brokers;
mod gate;
mod live;
mod outputs;
mod screen;
mod session;

use std::sync::LazyLock;

use baseball_room::party;
use baseball_room::protocol::{Action, Failure, Input, Setup};
use baseball_rules::{Name, Rules, Seat};
pub use brokers::{BrokerChoice, Brokers};
pub use gate::{
    broker_form, dead_end, invitation, knocking, knocking_by_code, line_trouble, problem, unreachable_lobby,
};
pub use live::{LiveRoom, RoomProblem};
pub use screen::{
    BrokerFormView, Gate, GateView, InviteLink, OtherWays, WayOn, broker_choice, invite, invite_button,
    other_ways, reaction, reaction_buttons,
};

use crate::reducer::{
    AnyMsg, Context, Event, Model, Msg, Notice, Request, Route, Service, Worker, background,
};

/// A room that has not changed for this long is forgotten. Brokers forget it after a day.
const ROOM_LIFE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Rooms {
    pub live: LiveRoom,
    pub brokers: Brokers,
}

/// How a player comes into a room.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    Host(Setup),
    /// With an invite's token.
    Guest(String),
    PartyHost(Rules),
    /// Nothing starts until the player presses Join.
    PartyGuest,
}

#[derive(Clone, PartialEq)]
pub enum RoomMsg {
    Act(Action),
    ActInParty(party::Action),
    JoinParty(party::Entry),
    /// Hosts a new room on other brokers.
    Use(BrokerChoice),
    /// Starts the room again in this tab.
    Reopen,
}

impl Rooms {
    pub fn of(cx: &Context) -> &Self {
        static UNUSED: LazyLock<Rooms> = LazyLock::new(Rooms::default);
        cx.service_state().unwrap_or(&UNUSED)
    }

    fn with<R>(cx: &mut Context, change: impl FnOnce(&mut Self, &mut Context) -> R) -> R {
        cx.with_service_state(change)
    }

    fn handle(&mut self, msg: RoomMsg, cx: &mut Context) -> Result<(), Notice> {
        let live = &mut self.live;
        match msg {
            RoomMsg::Act(action) => live.tell(cx, Input::Act(action)),
            RoomMsg::ActInParty(action) => live.tell_party(cx, action),
            RoomMsg::JoinParty(_) if live.is_running => {}
            RoomMsg::JoinParty(entry) => live.start(cx, Input::Party(party::Input::Enter(entry))),
            RoomMsg::Use(choice) => {
                self.brokers.choose(cx, choice)?;
                if !live.is_running || self.brokers.for_new_room(cx) != live.around.brokers {
                    // Closed first, so that a friend who has the old link is told.
                    live.tell(cx, Input::Act(Action::Leave));
                    live.tell_party(cx, party::Action::Leave);
                    live.replace(cx);
                }
            }
            RoomMsg::Reopen => match live.problem {
                None | Some(RoomProblem::Failed(Failure::UnreadableSave)) => live.replace(cx),
                Some(_) => live.enter_again(cx),
            },
        }
        Ok(())
    }

    fn on_event(&mut self, event: &Event, cx: &mut Context) -> Result<(), Notice> {
        match event {
            Event::Tick => self.live.tell(cx, Input::Tick),
            Event::Wake => self.live.tell(cx, Input::Wake),
            Event::Socket(attempt, event) => {
                self.live.tell(cx, Input::Socket { attempt: *attempt, event: event.clone() })
            }
            Event::Player(Msg::Rename(Seat::First, name)) => self.live.rename(cx, Name::new(name)),
            Event::Brokers(text) => {
                self.brokers.receive(text.as_deref());
                // A host with no room yet was waiting for this list.
                self.live.host_on(cx, self.brokers.for_new_room(cx));
            }
            Event::Reply(Worker::Room, message) => {
                let outputs = message.as_ref().and_then(|bytes| postcard::from_bytes(bytes).ok());
                let result = self.live.carry_out(cx, outputs);
                self.brokers.remember_typed(cx, &self.live);
                return result;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Goes into the room at `route`, or back into it.
pub fn enter(cx: &mut Context, route: &Route, entrance: Entrance) {
    Rooms::with(cx, |rooms, cx| rooms.live.enter(cx, route.path(), entrance));
}

/// For a move that comes from the pad.
pub fn send(cx: &mut Context, msg: RoomMsg) -> Result<(), Notice> {
    Rooms::with(cx, |rooms, cx| rooms.handle(msg, cx))
}

pub fn fetch_brokers(cx: &mut Context) {
    cx.request(Request::FetchBrokers);
}

pub struct RoomService;

impl Service for RoomService {
    fn handle(&self, msg: &AnyMsg, model: &mut Model) -> Result<(), Notice> {
        msg.downcast().map_or(Ok(()), |msg| send(&mut model.cx, msg))
    }

    fn on_event(&self, event: &Event, model: &mut Model) -> Result<(), Notice> {
        Rooms::with(&mut model.cx, |rooms, cx| rooms.on_event(event, cx))?;
        let live = &Rooms::of(&model.cx).live;
        match event {
            Event::Reply(Worker::Room, _) if live.is_running && !live.is_in_front => {
                background::advance(model, &live.route.clone());
            }
            Event::Opened(_) | Event::Loaded(_) => forget_old_rooms(model),
            _ => {}
        }
        Ok(())
    }

    fn on_leave(&self, cx: &mut Context) {
        Rooms::with(cx, |rooms, cx| rooms.live.step_out(cx));
    }

    fn settle(&self, model: &mut Model) -> Result<(), Notice> {
        model.calling = Rooms::with(&mut model.cx, |Rooms { live, .. }, cx| {
            live.settle(cx);
            live.is_calling().then(|| Route::new(&live.route))
        });
        Ok(())
    }
}

fn forget_old_rooms(Model { cx, route, .. }: &mut Model) {
    let others = cx.store.rooms().filter(|room| room.route != route.path());
    let old = others.filter(|room| cx.clock.now.saturating_sub(room.touched) > ROOM_LIFE_MS);
    for route in old.map(|room| room.route.clone()).collect::<Vec<_>>() {
        cx.store.forget_room(&route);
    }
}
