//! The page's side of an online room: it stores what the room saves, and carries what it sends.

use baseball_room::{
    Relay,
    protocol::{Action, Failure, Input, Line, Output, Qr, Request, Response, Setup, Stage, View},
};
use baseball_rules::{Format, Seat};

use super::{Effect, Model, Notice, OnlineMsg};
use crate::{
    route::{Mode, Route},
    store::{Board, Entry, Holder, Play, Record, SavedRoom, Settings},
};

#[derive(Default)]
pub struct Online {
    pub view: Option<View>,
    pub qr: Option<Qr>,
    pub problem: Option<RoomProblem>,
    /// The site's own brokers, once `relay.json` has answered.
    pub relays: Option<Vec<Relay>>,
    running: bool,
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

impl Model {
    pub(super) fn open_room(&mut self) {
        self.effects.push(Effect::FetchRelays);
        if let Some(room) = self.store.room(&self.route) {
            let resume = Input::Resume(room.saved.clone());
            self.take_seat();
            self.tell_room(resume);
        } else if let Route::Join(token) = &self.route {
            self.tell_room(Input::Visit(token.clone()));
        }
    }

    pub(super) fn close_room(&mut self) {
        if std::mem::take(&mut self.online).running {
            self.effects.push(Effect::StopRoom);
        }
    }

    pub(super) fn yield_seat_to_newer_tab(&mut self) {
        if self.online.running
            && self.store.holder(&self.route).is_some_and(|tab| tab != self.environment.tab)
        {
            self.fail(RoomProblem::OtherTab);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.tell_running_room(Input::Act(action));
    }

    pub(super) fn online(&mut self, msg: OnlineMsg) -> Result<(), Notice> {
        match msg {
            OnlineMsg::Act(action) => {
                if let Action::Join(name) | Action::Rename(name) = &action {
                    let mut settings = self.store.settings();
                    settings.names[Seat::First] = name.clone();
                    self.store.put(Entry::Settings(settings));
                }
                self.act(action);
            }
            OnlineMsg::EditRelay(text) => self.screen.relay_text = Some(text),
            OnlineMsg::UseRelay(text) => {
                let relay = (!text.trim().is_empty())
                    .then(|| text.parse())
                    .transpose()
                    .map_err(|_| Notice::BadRelay)?;
                let is_in_use =
                    self.online.view.as_ref().is_some_and(|view| Some(&view.relay) == relay.as_ref());
                self.store.put(Entry::Settings(Settings { relay, ..self.store.settings() }));
                if !is_in_use {
                    // Closed first, so that a friend who has the old link is told.
                    self.act(Action::Leave);
                    self.replace_room();
                }
            }
            OnlineMsg::Reopen => self.reopen(),
        }
        Ok(())
    }

    pub(super) fn hear_room(&mut self, response: Option<Response>) {
        match response {
            _ if !self.online.running => {}
            None => self.fail(RoomProblem::NotLoaded),
            Some(Response::Qr(qr)) => self.online.qr = Some(qr),
            Some(Response::Session(outputs)) => outputs.into_iter().for_each(|output| self.carry_out(output)),
        }
    }

    fn reopen(&mut self) {
        if self.online.view.is_some()
            || self.online.problem == Some(RoomProblem::Failed(Failure::UnreadableSave))
        {
            self.replace_room();
        } else {
            self.close_room();
            self.open_room();
        }
    }

    /// Waits for the closing to be published, unless the broker is out of reach.
    fn replace_room(&mut self) {
        match &self.online.view {
            Some(view) if !view.closing_is_published && view.line != Line::Unreachable => {
                self.online.wants_new_room = true
            }
            _ => self.host_afresh(),
        }
    }

    fn host_afresh(&mut self) {
        self.close_room();
        self.store.forget(&self.route);
        self.open_room();
    }

    /// A host with no room yet was waiting for this list.
    pub(super) fn take_relays(&mut self, listed: Option<Vec<String>>) {
        let relays: Vec<Relay> = listed.iter().flatten().filter_map(|text| text.parse().ok()).collect();
        let Settings { relay, names: [name, _], .. } = self.store.settings();
        let relay = relay.or(relays.first().cloned());
        self.online.relays = Some(relays);
        let setup = match self.route {
            _ if self.online.running || self.online.problem.is_some() => return,
            Route::Play(Mode::OnlineRace, rules) => Setup { rules, format: Format::OpenRace },
            Route::Play(Mode::OnlineDuel, rules) => Setup { rules, format: Format::Duel },
            _ => return,
        };
        match relay {
            Some(relay) => {
                self.take_seat();
                self.tell_room(Input::Host { setup, relay, name });
            }
            None if listed.is_some() => self.online.problem = Some(RoomProblem::NoRelay),
            None => self.online.problem = Some(RoomProblem::NotLoaded),
        }
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            _ if !self.online.running => {}
            Output::Save { invite, saved } => {
                if self.store.room(&self.route).is_none() {
                    self.take_seat();
                }
                self.store.put(Entry::Room(SavedRoom {
                    route: self.route.clone(),
                    invite,
                    saved,
                    touched: self.clock.now,
                }));
            }
            Output::Connect { attempt, relay } => self.effects.push(Effect::Connect(attempt, relay)),
            Output::Send(bytes) => self.effects.push(Effect::Send(bytes)),
            Output::Show(view) => self.show(*view),
            Output::Refused(refusal) => self.screen.notice = Some(refusal.into()),
            Output::Failed(failure) => self.fail(RoomProblem::Failed(failure)),
        }
    }

    fn show(&mut self, view: View) {
        if self.online.view.is_none() && view.seat == Seat::First {
            self.online.wants_new_room = view.stage == Stage::Closed;
            self.effects.push(Effect::Room(Request::Qr(self.link_to(&Route::Join(view.invite.clone())))));
        }
        if self.online.wants_new_room && view.closing_is_published {
            return self.host_afresh();
        }
        if matches!(view.stage, Stage::Lobby | Stage::Seated) {
            if self.online.view.as_ref().map(|old| old.stage) != Some(view.stage) {
                self.store.put(Entry::Last(self.route.clone()));
            }
        } else if self.store.last_route() == Some(&self.route) {
            self.store.forget_last_route();
        }
        if let Some(round) = &view.round {
            if self.board().is_none_or(|board| board.id != round.id) {
                self.screen = Default::default();
                self.save_board(Board::new(self.route.clone(), round.id.clone(), Play::Online));
            }
            // A secret can arrive after the result, and the host has the last word on a guest's giving up.
            if let Some(record) = self.store.record(&round.id).filter(|_| round.card.is_over()) {
                let (card, secrets) = (round.card.clone(), round.revealed);
                self.store.put(Entry::Record(Record { card, secrets, ..record.clone() }));
            }
        }
        self.online.view = Some(view);
    }

    fn take_seat(&mut self) {
        self.store
            .put(Entry::Holder(Holder { route: self.route.clone(), tab: self.environment.tab.clone() }));
    }

    fn fail(&mut self, problem: RoomProblem) {
        self.close_room();
        self.online.problem = Some(problem);
    }

    fn tell_room(&mut self, input: Input) {
        self.online.running = true;
        self.effects.push(Effect::Room(Request::Session(input)));
    }

    pub(super) fn tell_running_room(&mut self, input: Input) {
        if self.online.running {
            self.tell_room(input);
        }
    }
}
