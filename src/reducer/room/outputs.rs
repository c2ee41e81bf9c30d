//! Stores what the room saves, carries what it sends, and keeps what it shows.

use baseball_room::protocol::{Output, Surroundings};

use super::{LiveRoom, RoomProblem};
use crate::reducer::{Context, Handled, Request};
use crate::store::SavedRoom;

impl LiveRoom {
    /// `outputs` is `None` if the worker failed. The error is the room's refusal of a move.
    pub(super) fn carry_out(&mut self, cx: &mut Context, outputs: Option<Vec<Output>>) -> Handled {
        let mut result = Ok(());
        if self.is_running && outputs.is_none() {
            self.fail(cx, RoomProblem::NotLoaded);
        }
        for output in outputs.into_iter().flatten() {
            match output {
                _ if !self.is_running => break,
                Output::Save { invite, saved } => self.save(cx, invite, saved),
                Output::Connect { attempt, broker } => cx.request(Request::Connect(attempt, broker)),
                Output::Send { broker, bytes } => cx.request(Request::Send(broker, bytes)),
                Output::TickIn(millis) => self.extra_tick_at = cx.clock.now + u64::from(millis),
                Output::Show(view, around) => self.show(cx, around, |room| room.pair = Some(*view)),
                Output::ShowParty(view, around) => self.show(cx, around, |room| room.party = Some(*view)),
                Output::Refused(refusal) if self.is_in_front => result = result.and(Err(refusal.into())),
                Output::Refused(_) => {}
                Output::Failed(failure) => self.fail(cx, RoomProblem::Failed(failure)),
            }
        }
        result
    }

    fn save(&self, cx: &mut Context, invite: String, saved: Vec<u8>) {
        if cx.store.room(&self.route).is_none() {
            self.take_seat(cx);
        }
        let (route, has_place) = (self.route.clone(), self.has_a_place());
        cx.store.put(SavedRoom { route, invite, saved, touched: cx.clock.now, has_place });
    }

    fn show(&mut self, cx: &mut Context, around: Surroundings, change: impl FnOnce(&mut Self)) {
        let (is_first, had_a_place) = (self.line().is_none(), self.has_a_place());
        change(self);
        self.around = around;
        self.wants_new_room |= is_first && self.is_hosted() && self.is_closed();
        if self.wants_new_room && self.closing_is_published() {
            self.start_afresh(cx);
        } else if is_first || had_a_place != self.has_a_place() {
            self.remember_place(cx);
        }
    }

    /// Only a room with a place for this player is worth coming back to.
    pub(super) fn remember_place(&self, Context { store, .. }: &mut Context) {
        let has_place = self.has_a_place();
        if let Some(saved) = store.room(&self.route) {
            store.put(SavedRoom { has_place, ..saved.clone() });
        }
        if has_place && self.is_in_front {
            store.set_last_route(self.route.clone());
        } else if !has_place && store.last_route() == Some(&self.route) {
            store.forget_last_route();
        }
    }
}
