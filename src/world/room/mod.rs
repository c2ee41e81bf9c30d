//! The page's side of an online room: it stores what the room saves, and carries what it sends.

use baseball_room::{
    Relay,
    protocol::{Action, Failure, Input, Line, Output, Qr, Request, Response, Round, Setup, Stage, View},
};
use baseball_rules::{Name, Seat};

use super::World;
use crate::{
    message::{Effect, Notice, RoomMsg},
    store::{Entry, Holder, SavedRoom},
};

/// How a player comes into a room.
#[derive(Clone, Debug, PartialEq)]
pub enum Entrance {
    /// `invite_path` comes before the token in the route of an invite.
    Host { setup: Setup, invite_path: &'static str },
    /// With an invite's token, which only the room can read.
    Guest(String),
}

#[derive(Default)]
pub struct RoomLine {
    pub view: Option<View>,
    pub qr: Option<Qr>,
    pub problem: Option<RoomProblem>,
    /// The site's own brokers, once `relay.json` has answered.
    pub relays: Option<Vec<Relay>>,
    /// The route that the room is stored under.
    route: String,
    entrance: Option<Entrance>,
    is_running: bool,
    /// A closed room is to be replaced, as soon as the broker knows that it is closed.
    wants_new_room: bool,
}

/// Why this tab has no room to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomProblem {
    NoRelay,
    OtherTab,
    /// The worker or the list of brokers could not be fetched.
    NotLoaded,
    Failed(Failure),
}

impl RoomLine {
    pub fn round(&self) -> Option<(&View, &Round)> {
        let view = self.view.as_ref()?;
        Some((view, view.round.as_ref()?))
    }

    pub fn is_at(&self, route: &str) -> bool {
        self.entrance.is_some() && self.route == route
    }
}

pub fn enter(world: &mut World, route: String, entrance: Entrance) {
    leave(world);
    world.effects.push(Effect::FetchRelays);
    world.room = RoomLine { route, entrance: Some(entrance.clone()), ..RoomLine::default() };
    if let Some(saved) = world.store.room(&world.room.route) {
        let resume = Input::Resume(saved.saved.clone());
        take_seat(world);
        start(world, resume);
    } else if let Entrance::Guest(token) = entrance {
        start(world, Input::Visit(token));
    }
}

/// Hangs up. The room stays stored, and can be entered again.
pub fn leave(world: &mut World) {
    if std::mem::take(&mut world.room).is_running {
        world.effects.push(Effect::StopRoom);
    }
}

pub fn tell(world: &mut World, input: Input) {
    if world.room.is_running {
        world.effects.push(Effect::Room(Request::Session(input)));
    }
}

pub fn act(world: &mut World, action: Action) {
    tell(world, Input::Act(action));
}

/// A host can change their name for as long as they wait.
pub fn rename(world: &mut World, name: Name) {
    if world.room.view.as_ref().is_some_and(|view| view.stage == Stage::Lobby) {
        act(world, Action::Rename(name));
    }
}

pub fn obey(world: &mut World, msg: RoomMsg) -> Result<(), Notice> {
    match msg {
        RoomMsg::Act(action) => act(world, action),
        RoomMsg::UseRelay(text) => {
            let typed = (!text.trim().is_empty()).then(|| text.parse());
            let relay = typed.transpose().map_err(|_| Notice::Says(world.texts().bad_relay))?;
            let is_in_use = world.room.view.as_ref().is_some_and(|view| Some(&view.relay) == relay.as_ref());
            world.store.configure(|settings| settings.relay = relay);
            if !is_in_use {
                // Closed first, so that a friend who has the old link is told.
                act(world, Action::Leave);
                replace(world);
            }
        }
        RoomMsg::Reopen => match (&world.room.view, world.room.problem) {
            (Some(_), _) | (_, Some(RoomProblem::Failed(Failure::UnreadableSave))) => replace(world),
            _ => enter_again(world),
        },
    }
    Ok(())
}

/// The error is the room's refusal of a move.
pub fn hear(world: &mut World, response: Option<Response>) -> Result<(), Notice> {
    match response {
        _ if !world.room.is_running => {}
        None => fail(world, RoomProblem::NotLoaded),
        Some(Response::Qr(qr)) => world.room.qr = Some(qr),
        Some(Response::Session(outputs)) => {
            let results: Vec<_> = outputs.into_iter().map(|output| carry_out(world, output)).collect();
            return results.into_iter().collect();
        }
    }
    Ok(())
}

/// A host with no room yet was waiting for this list.
pub fn take_relays(world: &mut World, listed: Option<Vec<String>>) {
    let relays: Vec<Relay> = listed.iter().flatten().filter_map(|text| text.parse().ok()).collect();
    let settings = world.store.settings();
    let relay = settings.relay.or(relays.first().cloned());
    let room = &mut world.room;
    room.relays = Some(relays);
    let Some(Entrance::Host { setup, .. }) = room.entrance else { return };
    match relay {
        _ if room.is_running || room.problem.is_some() => {}
        Some(relay) => {
            take_seat(world);
            start(world, Input::Host { setup, relay, name: settings.names[Seat::First].clone() });
        }
        None if listed.is_some() => room.problem = Some(RoomProblem::NoRelay),
        None => room.problem = Some(RoomProblem::NotLoaded),
    }
}

pub fn yield_to_newer_tab(world: &mut World) {
    let holder = world.store.holder(&world.room.route);
    if world.room.is_running && holder.is_some_and(|tab| tab != world.environment.tab) {
        fail(world, RoomProblem::OtherTab);
    }
}

fn start(world: &mut World, input: Input) {
    world.room.is_running = true;
    tell(world, input);
}

fn enter_again(world: &mut World) {
    if let Some(entrance) = world.room.entrance.clone() {
        enter(world, world.room.route.clone(), entrance);
    }
}

/// Waits for the closing to be published, unless the broker is out of reach.
fn replace(world: &mut World) {
    match &world.room.view {
        Some(view) if !view.closing_is_published && view.line != Line::Unreachable => {
            world.room.wants_new_room = true
        }
        _ => host_afresh(world),
    }
}

fn host_afresh(world: &mut World) {
    world.store.forget(&world.room.route);
    enter_again(world);
}

fn carry_out(world: &mut World, output: Output) -> Result<(), Notice> {
    match output {
        _ if !world.room.is_running => {}
        Output::Save { invite, saved } => {
            let route = world.room.route.clone();
            if world.store.room(&route).is_none() {
                take_seat(world);
            }
            world.store.put(Entry::Room(SavedRoom { route, invite, saved, touched: world.clock.now }));
        }
        Output::Connect { attempt, relay } => world.effects.push(Effect::Connect(attempt, relay)),
        Output::Send(bytes) => world.effects.push(Effect::Send(bytes)),
        Output::Show(view) => show(world, *view),
        Output::Refused(refusal) => return Err(refusal.into()),
        Output::Failed(failure) => fail(world, RoomProblem::Failed(failure)),
    }
    Ok(())
}

fn show(world: &mut World, view: View) {
    let World { room, store, effects, environment, .. } = world;
    if let (None, Some(Entrance::Host { invite_path, .. })) = (&room.view, &room.entrance) {
        room.wants_new_room = view.stage == Stage::Closed;
        let link = format!("{}#/{invite_path}/{}", environment.address, view.invite);
        effects.push(Effect::Room(Request::Qr(link)));
    }
    if room.wants_new_room && view.closing_is_published {
        return host_afresh(world);
    }
    // Only a room with a place for this player is worth coming back to.
    if !matches!(view.stage, Stage::Lobby | Stage::Seated) {
        if store.last_route() == Some(&room.route) {
            store.forget_last_route();
        }
    } else if room.view.as_ref().map(|old| old.stage) != Some(view.stage) {
        store.put(Entry::Last(room.route.clone()));
    }
    room.view = Some(view);
}

fn take_seat(world: &mut World) {
    let (route, tab) = (world.room.route.clone(), world.environment.tab.clone());
    world.store.put(Entry::Holder(Holder { route, tab }));
}

fn fail(world: &mut World, problem: RoomProblem) {
    let (route, entrance) = (world.room.route.clone(), world.room.entrance.clone());
    leave(world);
    world.room = RoomLine { route, entrance, problem: Some(problem), ..RoomLine::default() };
}
