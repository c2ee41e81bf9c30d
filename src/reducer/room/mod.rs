//! The page's side of a room. One is live at a time, and it stays so while other pages are looked at.

mod brokers;
mod live;
mod outputs;
mod session;

use baseball_room::party;
use baseball_room::protocol::{Action, Failure, Input, Setup, SocketEvent};
use baseball_rules::Rules;
pub use brokers::{BrokerChoice, Brokers, Listing};
pub use live::{LiveRoom, RoomProblem};

use super::backoff::Backoff;
use super::{Context, Handled, Model, boards, records};
use crate::routes::Route;

/// A room that has not changed for this long is forgotten. Brokers forget it after a day.
const ROOM_LIFE_MS: u64 = 30 * 24 * 60 * 60 * 1000;

/// Long enough to hear of a friend who asked for a new party at the same moment.
const SEQUEL_WAIT_MS: u64 = 1_500;

#[derive(Default)]
pub struct Room {
    pub live: LiveRoom,
    pub brokers: Brokers,
    /// The route of the live room, while it waits for this player.
    pub calling: Option<Route>,
    /// The party that is being opened is a class's, so this screen will only show it.
    pub is_for_a_projector: bool,
    /// When this player asked to open a new party.
    sequel_asked_at: Option<u64>,
    backoff: Backoff,
    /// A party that the player asked to join, until the worker has answered.
    joining: Option<party::Entry>,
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
    /// Goes to the route of another game, and the lobby goes too.
    MoveLobby(Route),
    /// Leaves a party for the one that follows it.
    FollowParty,
    /// Hosts a new room on other brokers.
    Use(BrokerChoice),
    /// Starts the room again in this tab.
    Reopen,
}

pub enum RoomEvent {
    Player(RoomMsg),
    Renamed,
    Tick,
    Wake,
    /// The text of `relay.json`, or `None` if it could not be fetched.
    Brokers(Option<String>),
    Socket(u32, SocketEvent),
    /// A message from the room's worker, or `None` if the worker failed.
    Reply(Option<Vec<u8>>),
    /// The player is leaving one route for another.
    Left,
    /// The model may have changed.
    Settle,
}

/// Leads to [`update`], once the rooms' part has come.
pub(super) fn tell(model: &mut Model, event: RoomEvent) -> Handled {
    let Some(part) = model.cx.parts.rooms else { return Ok(()) };
    let is_news = matches!(event, RoomEvent::Reply(_));
    let result = (part.update)(model, event);
    if is_news {
        (part.keep_results)(&mut model.cx);
    }
    result
}

pub fn update(Model { cx, route, .. }: &mut Model, event: RoomEvent) -> Handled {
    let is_news = matches!(event, RoomEvent::Reply(_));
    if matches!(event, RoomEvent::Left) {
        forget_old_rooms(cx, route);
    }
    with_room(cx, |room, cx| room.update(event, cx))?;
    if is_news && cx.room.live.is_running && !cx.room.live.is_in_front {
        follow_from_elsewhere(cx);
    }
    Ok(())
}

/// Goes into the room at `route`, or back into it.
pub fn enter(cx: &mut Context, route: &Route, entrance: Entrance) {
    with_room(cx, |room, cx| room.live.enter(cx, route.path(), entrance));
}

/// For a move that comes from the pad.
pub fn send(cx: &mut Context, msg: RoomMsg) -> Handled {
    with_room(cx, |room, cx| room.handle(msg, cx))
}

/// The context has an empty room for as long as `change` runs.
fn with_room<R>(cx: &mut Context, change: impl FnOnce(&mut Room, &mut Context) -> R) -> R {
    let mut room = std::mem::take(&mut cx.room);
    let result = change(&mut room, cx);
    cx.room = room;
    result
}

impl Room {
    fn update(&mut self, event: RoomEvent, cx: &mut Context) -> Handled {
        match event {
            RoomEvent::Player(msg) => self.handle(msg, cx)?,
            RoomEvent::Renamed => self.live.rename(cx, cx.store.settings().name()),
            RoomEvent::Tick => self.live.tell(cx, Input::Tick),
            RoomEvent::Wake => self.live.tell(cx, Input::Wake),
            RoomEvent::Socket(attempt, event) => self.live.tell(cx, Input::Socket { attempt, event }),
            RoomEvent::Brokers(text) => {
                self.brokers.receive(text.as_deref(), &cx.environment.address);
                // A host with no room yet was waiting for this list.
                self.live.host_on(cx, self.brokers.for_new_room(cx));
            }
            RoomEvent::Reply(message) => {
                match message {
                    Some(_) => (self.backoff, self.joining) = Default::default(),
                    None => self.backoff.fail(cx.clock.now),
                }
                let result =
                    self.live.carry_out(cx, message.and_then(|bytes| postcard::from_bytes(&bytes).ok()));
                self.brokers.remember_typed(cx, &self.live);
                result?;
            }
            RoomEvent::Left => {
                (self.is_for_a_projector, self.joining) = (false, None);
                self.live.step_out(cx);
            }
            RoomEvent::Settle => {
                // A party that was closed is shown first, and then replaced.
                let is_open = self.live.party.is_some() && !self.live.is_closed();
                if is_open && std::mem::take(&mut self.is_for_a_projector) {
                    self.live.tell_party(cx, party::Action::Change(party::Change::HostPlays(false)));
                }
                self.open_own_sequel(cx);
                self.start_worker_again(cx);
                self.live.settle(cx);
                self.calling = self.live.is_calling().then(|| Route::new(&self.live.route));
            }
        }
        Ok(())
    }

    fn start_worker_again(&mut self, cx: &mut Context) {
        if self.live.problem != Some(RoomProblem::NotLoaded) {
            return;
        }
        if let Some(wait) = self.backoff.wait_left(cx.clock.now) {
            return cx.tick_in(wait);
        }
        self.live.enter_again(cx);
        if let (Some(entry), false) = (self.joining.clone(), self.live.is_running) {
            self.live.start(cx, Input::EnterParty(entry));
        }
    }

    fn open_own_sequel(&mut self, cx: &mut Context) {
        let is_mine =
            self.live.party.as_ref().and_then(|party| party.sequel.as_ref()).is_some_and(|one| one.is_mine);
        self.sequel_asked_at = is_mine.then(|| self.sequel_asked_at.unwrap_or(cx.clock.now));
        match self.sequel_asked_at.map(|then| SEQUEL_WAIT_MS.saturating_sub(cx.clock.now.abs_diff(then))) {
            Some(0) => self.live.enter_sequel(cx),
            Some(left) => cx.tick_in(left),
            None => {}
        }
    }

    fn handle(&mut self, msg: RoomMsg, cx: &mut Context) -> Handled {
        let live = &mut self.live;
        match msg {
            RoomMsg::Act(action) => live.tell(cx, Input::Act(action)),
            RoomMsg::ActInParty(action) => live.tell_party(cx, action),
            RoomMsg::JoinParty(_) if live.is_running => {}
            RoomMsg::JoinParty(entry) => {
                self.joining = Some(entry.clone());
                live.start(cx, Input::EnterParty(entry));
            }
            RoomMsg::MoveLobby(route) => cx.redirect = Some(route),
            RoomMsg::FollowParty => live.enter_sequel(cx),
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
}

/// Follows the live room's game while the player is on another page, and records its end.
fn follow_from_elsewhere(cx: &mut Context) {
    let Some(game) = cx.parts.game_at(&cx.room.live.route) else { return };
    let stored = cx.store.board(&game.setup.board).and_then(|board| game.restore(board));
    let dealt = boards::deal_if_due(&game, stored.as_ref(), cx).unwrap_or_default();
    if let Some(mut open) = dealt.or(stored) {
        open.advance(cx);
        records::keep(&mut open, cx);
        if let Some(board) = open.to_store() {
            cx.store.put(board);
        }
    }
}

fn forget_old_rooms(cx: &mut Context, route: &Route) {
    let others = cx.store.rooms().filter(|room| room.route != route.path());
    let old = others.filter(|room| cx.clock.now.saturating_sub(room.touched) > ROOM_LIFE_MS);
    for route in old.map(|room| room.route.clone()).collect::<Vec<_>>() {
        cx.store.forget_room(&route);
    }
}
