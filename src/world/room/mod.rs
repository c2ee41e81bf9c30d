//! The page's side of an online room or party. One is live at a time, and it stays so while other pages are looked at.

mod line;
mod outputs;
mod relays;

use baseball_room::{
    party,
    protocol::{Action, Failure, Input, Line, Setup},
};
use baseball_rules::{Format, Name, Rules, Seat};
pub use line::{RoomLine, RoomProblem};
pub use outputs::hear;
pub use relays::{Listing, RelayChoice, RelayList};

use super::World;
use crate::{
    message::{Effect, Notice, RoomMsg},
    store::{Entry, Holder},
};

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

pub fn enter(world: &mut World, route: String, entrance: Entrance) {
    world.effects.push(Effect::FetchRelays);
    let is_known = world.store.room(&route).is_some();
    if world.room.is_running
        && (world.room.route == route || !is_known && move_lobby(world, &route, &entrance))
    {
        world.room.is_in_front = true;
        return outputs::remember_place(world);
    }
    leave(world);
    world.room = RoomLine::at(route, entrance.clone());
    if let Some(saved) = world.store.room(&world.room.route) {
        let resume = Input::Resume(saved.saved.clone());
        take_seat(world);
        start(world, resume);
    } else if let Entrance::Guest(token) = entrance {
        start(world, Input::Visit(token));
    }
}

/// The player has gone to another page. A room with no place for them is hung up on, and stays stored.
pub fn step_out(world: &mut World) {
    world.room.is_in_front = false;
    if !world.room.has_a_place() {
        leave(world);
    }
}

/// A host who changes the rules takes the lobby along, so that a link which was sent still leads to it.
fn move_lobby(world: &mut World, route: &str, entrance: &Entrance) -> bool {
    let is_duel = |setup: &Setup| setup.format == Format::Duel;
    let options = world.room.party.as_ref().and_then(|party| party.options);
    let change = match (&world.room.entrance, entrance, options) {
        _ if !world.room.is_in_lobby() => return false,
        (Some(Entrance::Host(old)), Entrance::Host(new), _) if is_duel(old) == is_duel(new) => {
            Input::Act(Action::SetUp(*new))
        }
        (Some(Entrance::PartyHost(_)), &Entrance::PartyHost(rules), Some(options)) => {
            Input::Party(party::Input::Act(party::Action::Configure(party::Options { rules, ..options })))
        }
        _ => return false,
    };
    world.store.forget(&std::mem::replace(&mut world.room.route, route.to_owned()));
    world.room.entrance = Some(entrance.clone());
    tell(world, change);
    true
}

fn leave(world: &mut World) {
    if std::mem::take(&mut world.room).is_running {
        world.effects.push(Effect::StopRoom);
    }
}

pub fn tell(world: &mut World, input: Input) {
    if world.room.is_running {
        world.effects.push(Effect::Room(input));
    }
}

pub fn act(world: &mut World, action: Action) {
    tell(world, Input::Act(action));
}

pub fn act_in_party(world: &mut World, action: party::Action) {
    tell(world, Input::Party(party::Input::Act(action)));
}

/// A name can be changed for as long as its owner is in a lobby.
pub fn rename(world: &mut World, name: Name) {
    match &world.room.party {
        _ if !world.room.is_in_lobby() => {}
        Some(_) => act_in_party(world, party::Action::Rename(name)),
        None => act(world, Action::Rename(name)),
    }
}

pub fn obey(world: &mut World, msg: RoomMsg) -> Result<(), Notice> {
    match msg {
        RoomMsg::Act(action) => act(world, action),
        RoomMsg::ActInParty(action) => act_in_party(world, action),
        RoomMsg::JoinParty(entry) if !world.room.is_running => {
            start(world, Input::Party(party::Input::Enter(entry)));
        }
        RoomMsg::JoinParty(_) => {}
        RoomMsg::Use(choice) => {
            if relays::choose(world, choice)? {
                // Closed first, so that a friend who has the old link is told.
                act(world, Action::Leave);
                act_in_party(world, party::Action::Leave);
                replace(world);
            }
        }
        RoomMsg::Reopen => match world.room.problem {
            None | Some(RoomProblem::Failed(Failure::UnreadableSave)) => replace(world),
            Some(_) => enter_again(world),
        },
    }
    Ok(())
}

/// A host with no room yet was waiting for this list.
pub fn take_relays(world: &mut World, list: Option<RelayList>) {
    world.listing = list.map_or(Listing::Unavailable, Listing::Listed);
    let (relays, name) = (relays::for_new_room(world), world.store.settings().names[Seat::First].clone());
    let has_none = relays.is_empty();
    let input = match world.room.entrance {
        _ if world.room.is_running || world.room.problem.is_some() => return,
        Some(Entrance::Host(setup)) => Input::Host { setup, relays, name },
        Some(Entrance::PartyHost(rules)) => {
            Input::Party(party::Input::Enter(party::Entry::Host { rules, relays, name }))
        }
        Some(Entrance::Guest(_) | Entrance::PartyGuest) | None => return,
    };
    if has_none {
        world.room.problem = Some(RoomProblem::NoRelay);
    } else {
        take_seat(world);
        start(world, input);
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
    let (route, entrance) = (world.room.route.clone(), world.room.entrance.clone());
    leave(world);
    entrance.into_iter().for_each(|entrance| enter(world, route.clone(), entrance));
}

/// Waits for the closing to be published, unless the broker is out of reach.
fn replace(world: &mut World) {
    match world.room.line() {
        Some(Line::Open | Line::Connecting) if !world.room.closing_is_published() => {
            world.room.wants_new_room = true
        }
        _ => start_afresh(world),
    }
}

fn start_afresh(world: &mut World) {
    world.store.forget(&world.room.route);
    enter_again(world);
}

fn take_seat(world: &mut World) {
    let (route, tab) = (world.room.route.clone(), world.environment.tab.clone());
    world.store.put(Entry::Holder(Holder { route, tab }));
}

fn fail(world: &mut World, problem: RoomProblem) {
    let RoomLine { route, entrance, is_in_front, .. } = &world.room;
    let line =
        entrance.clone().filter(|_| *is_in_front).map(|entrance| RoomLine::at(route.clone(), entrance));
    leave(world);
    if let Some(line) = line {
        world.room = RoomLine { problem: Some(problem), ..line };
    }
}
