//! The one place where anything changes: an event in, a changed model and effects out.
//!
//! It is pure. It knows no browser, and gets the time and its randomness as data.

mod coach;
mod deal;
mod message;
mod model;
mod navigation;
mod online;
mod referee;
mod table;
mod turns;
mod typing;

use baseball_room::protocol::Input;
use baseball_rules::Dice;

pub use coach::HintStep;
pub use message::{Effect, Event, Key, Msg, OnlineMsg, RefereeMsg, Shared};
pub use model::{Clock, Confirm, Environment, Model, News, Notice};
pub use online::RoomProblem;
pub use table::{Table, Task};

use crate::store::{
    Entry,
    transfer::{Request, Response},
};

pub fn update(model: &mut Model, event: Event, clock: Clock, dice: Dice) -> Vec<Effect> {
    (model.clock, model.dice) = (clock, dice);
    if let Err(notice) = model.handle(event) {
        model.screen.notice = Some(notice);
    }
    model.settle();

    // Saving goes first: nothing is published that a reload could forget.
    let changes = model.store.take_changes();
    let mut effects = std::mem::take(&mut model.effects);
    if !changes.is_empty() {
        effects.insert(0, Effect::Save(changes));
    }
    effects
}

impl Model {
    fn handle(&mut self, event: Event) -> Result<(), Notice> {
        match event {
            Event::Player(msg) => self.obey(msg)?,
            Event::Opened(route) => self.open(route),
            Event::Loaded(snapshot) => self.store.load(snapshot),
            Event::Saving(works) => self.saving_fails = !works,
            Event::ReleaseReady => self.release_ready = true,
            Event::Shared(shared) => self.shared(shared),
            Event::Solver(reply) => self.hear_solver(reply),
            Event::Tick => self.tell_running_room(Input::Tick),
            Event::Wake => self.tell_running_room(Input::Wake),
            Event::FileRead(file) => {
                (self.screen.notice, self.screen.news) = (None, None);
                self.effects.push(Effect::Transfer(Request::Read(file.map_err(Notice::Import)?)));
            }
            Event::Relays(addresses) => self.take_relays(addresses),
            Event::Socket(attempt, event) => self.tell_running_room(Input::Socket { attempt, event }),
            Event::Room(response) => self.hear_room(response),
            Event::Transfer(response) => self.transferred(response.ok_or(Notice::TransferFailed)?)?,
        }
        Ok(())
    }

    fn obey(&mut self, msg: Msg) -> Result<(), Notice> {
        // A notice stays up until the player does something else.
        (self.screen.notice, self.screen.news) = (None, None);
        match msg {
            Msg::Key(key) => self.press(key)?,
            Msg::Paste(text) => self.paste(&text)?,
            Msg::ToggleNotes => (self.screen.noting, self.screen.cursor) = (!self.screen.noting, None),
            Msg::ClearNotes => self.write_notes(Default::default()),
            Msg::Ask(confirm) => self.ask(confirm),
            Msg::Confirm => self.confirm(),
            Msg::Dismiss => self.dismiss(),
            Msg::NewGame => self.new_game()?,
            Msg::Hint if self.hint_costs_a_streak() => self.ask(Confirm::Hint),
            Msg::Hint => self.hint(),
            Msg::Share(text) => self.effects.push(Effect::Share(text)),
            Msg::ApplyRelease => self.effects.push(Effect::ApplyRelease),
            Msg::Peek(held) => self.screen.peeking = held,
            Msg::DrawSecret => self.draw_secret()?,
            Msg::Continue => self.screen.handing_over = false,
            Msg::ResetSeries => self.reset_series(),
            Msg::RetryFrom(clue) => self.retry_from(clue)?,
            Msg::Referee(msg) => self.referee(msg),
            Msg::Online(msg) => self.online(msg)?,
            Msg::Configure(settings) => self.store.put(Entry::Settings(*settings)),
            Msg::ShowMonth(month) => self.screen.month = Some(month),
            Msg::ShowRecords(kind, rules) => self.screen.records = Some((kind, rules)),
            Msg::Export => self.effects.push(Effect::Transfer(Request::Write(self.store.exportable()))),
        }
        Ok(())
    }

    /// Whatever the event was, and whichever tab caused it, this does what follows from the new state.
    fn settle(&mut self) {
        if let Err(notice) = self.ensure_board() {
            self.screen.notice = Some(notice);
        }
        self.yield_seat_to_newer_tab();
        self.consult_solver();
        self.mark_assisted();
        self.record_if_over();
    }

    fn transferred(&mut self, response: Response) -> Result<(), Notice> {
        match response {
            Response::Written(text) => {
                let name = format!("number-baseball-{}.json", self.clock.today);
                self.effects.push(Effect::Download { name, text });
            }
            Response::Read(entries) => {
                self.screen.news = Some(News::Imported(self.store.merge(entries.map_err(Notice::Import)?)));
                self.effects.push(Effect::KeepStorage);
            }
        }
        Ok(())
    }

    fn shared(&mut self, shared: Shared) {
        match shared {
            Shared::Copied => self.screen.news = Some(News::Copied),
            Shared::ByHand(text) => {
                self.screen.text_to_copy = Some(text);
                self.effects.push(Effect::Focus);
            }
        }
    }

    fn dismiss(&mut self) {
        let screen = &mut self.screen;
        (screen.confirm, screen.hint, screen.text_to_copy, screen.noting, screen.cursor) = Default::default();
        screen.scoring = Default::default();
    }
}
