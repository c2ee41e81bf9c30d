//! Stores what the room saves, carries what it sends, and keeps what it shows.

use baseball_room::protocol::{Line, Output};

use super::{RoomLine, RoomProblem, fail, relays, start_afresh, take_seat};
use crate::{
    message::{Effect, Notice},
    store::{Entry, SavedRoom},
    world::World,
};

/// The error is the room's refusal of a move.
pub fn hear(world: &mut World, response: Option<Vec<Output>>) -> Result<(), Notice> {
    let mut result = Ok(());
    match response {
        _ if !world.room.is_running => {}
        Some(outputs) => {
            for output in outputs {
                result = result.and(carry_out(world, output));
            }
        }
        None => fail(world, RoomProblem::NotLoaded),
    }
    result
}

fn carry_out(world: &mut World, output: Output) -> Result<(), Notice> {
    match output {
        _ if !world.room.is_running => {}
        Output::Save { invite, saved } => {
            let (route, has_place) = (world.room.route.clone(), world.room.has_a_place());
            if world.store.room(&route).is_none() {
                take_seat(world);
            }
            world.store.put(Entry::Room(SavedRoom {
                route,
                invite,
                saved,
                touched: world.clock.now,
                has_place,
            }));
        }
        Output::Connect { attempt, relay } => world.effects.push(Effect::Connect(attempt, relay)),
        Output::Send { relay, bytes } => world.effects.push(Effect::Send(relay, bytes)),
        Output::TickIn(millis) => world.effects.push(Effect::TickIn(millis)),
        Output::Surroundings(around) => world.room.around = around,
        Output::Show(view) => show(world, |room| room.view = Some(*view)),
        Output::ShowParty(view) => show(world, |room| room.party = Some(*view)),
        Output::Refused(refusal) if world.room.is_in_front => return Err(refusal.into()),
        Output::Refused(_) => {}
        Output::Failed(failure) => fail(world, RoomProblem::Failed(failure)),
    }
    Ok(())
}

fn show(world: &mut World, change: impl FnOnce(&mut RoomLine)) {
    let room = &mut world.room;
    let (is_first, had_a_place) = (room.line().is_none(), room.has_a_place());
    change(room);
    room.wants_new_room |= is_first && room.is_hosted() && room.is_closed();
    if room.wants_new_room && room.closing_is_published() {
        return start_afresh(world);
    }
    if is_first || had_a_place != room.has_a_place() {
        remember_place(world);
    }
    if world.room.line() == Some(Line::Open) {
        relays::remember_typed(world);
    }
}

/// Only a room with a place for this player is worth coming back to.
pub(super) fn remember_place(World { room, store, .. }: &mut World) {
    let has_place = room.has_a_place();
    if let Some(saved) = store.room(&room.route) {
        store.put(Entry::Room(SavedRoom { has_place, ..saved.clone() }));
    }
    if has_place && room.is_in_front {
        store.put(Entry::Last(room.route.clone()));
    } else if !has_place && store.last_route() == Some(&room.route) {
        store.forget_last_route();
    }
}
