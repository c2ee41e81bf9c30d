//! The one place where anything changes: a message in, a changed model and effects out.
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
pub use message::{Effect, Key, Msg, OnlineMsg, RefereeMsg, Shared};
pub use model::{Clock, Confirm, Environment, Model, News, Notice};
pub use online::RoomProblem;
pub use table::{Table, Task};

use crate::store::Entry;

pub fn update(model: &mut Model, msg: Msg, clock: Clock, dice: Dice) -> Vec<Effect> {
    (model.clock, model.dice) = (clock, dice);
    if msg.is_from_player() {
        (model.screen.notice, model.screen.news) = (None, None);
    }
    if let Err(notice) = model.apply(msg) {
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
    fn apply(&mut self, msg: Msg) -> Result<(), Notice> {
        match msg {
            Msg::Opened(route) => self.open(route),
            Msg::Loaded(snapshot) => self.store.load(snapshot),
            Msg::Saving(works) => self.saving_fails = !works,
            Msg::Tick => self.tell_running_room(Input::Tick),
            Msg::ReleaseReady => self.release_ready = true,
            Msg::Solver(reply) => self.hear_solver(reply),
            Msg::Online(msg) => self.online(msg)?,
            Msg::Shared(shared) => self.shared(shared),
            Msg::Imported(file) => {
                let games = file.and_then(|bytes| self.store.import(&bytes)).map_err(Notice::Import)?;
                self.screen.news = Some(News::Imported(games));
                self.effects.push(Effect::KeepStorage);
            }

            Msg::Key(key) => self.press(key)?,
            Msg::Paste(text) => self.paste(&text)?,
            Msg::ToggleNotes => (self.screen.noting, self.screen.cursor) = (!self.screen.noting, None),
            Msg::UndoNote => self.undo_note()?,
            Msg::ClearNotes => self.write_notes(Default::default()),
            Msg::Peek(held) => self.screen.peeking = held,
            Msg::DrawSecret => self.draw_secret()?,
            Msg::Continue => self.screen.handing_over = false,
            Msg::Ask(confirm) => self.ask(confirm),
            Msg::Confirm => self.confirm(),
            Msg::Dismiss => self.dismiss(),
            Msg::NewGame => self.new_game()?,
            Msg::Hint => self.hint(),
            Msg::RetryFrom(clue) => self.retry_from(clue)?,
            Msg::Referee(msg) => self.referee(msg),

            Msg::Configure(settings) => self.store.put(Entry::Settings(*settings)),
            Msg::ShowMonth(month) => self.screen.month = Some(month),
            Msg::ShowRecords(kind, rules) => self.screen.records = Some((kind, rules)),
            Msg::Share(text) => self.effects.push(Effect::Share(text)),
            Msg::Export => {
                let name = format!("number-baseball-{}.json", self.clock.today);
                self.effects.push(Effect::Download { name, text: self.store.export() });
            }
            Msg::ApplyRelease => self.effects.push(Effect::ApplyRelease),
        }
        Ok(())
    }

    /// Whatever the message was, and whichever tab caused it, this does what follows from the new state.
    fn settle(&mut self) {
        if let Err(notice) = self.ensure_board() {
            self.screen.notice = Some(notice);
        }
        self.yield_seat_to_newer_tab();
        self.consult_solver();
        self.mark_assisted();
        self.record_if_over();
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
