//! Everything around the game that a mode or a page may consult or use.

use baseball_rules::player::Id;
use baseball_rules::{Code, Date, Dice, Rules};
use serde::Serialize;

use super::backup::Backup;
use super::coach::Coach;
use super::room::Room;
use super::{Downloads, Effect, FirstPart, InAppBrowser, Notice, Parts, Request, Worker};
use crate::i18n::{Scoring, Texts};
use crate::routes::Route;
use crate::store::{Language, Me, Store};

/// What stays the same for as long as the page is open.
#[derive(Clone, Default)]
pub struct Environment {
    /// The page's address, with no query and no fragment.
    pub address: String,
    pub language: Language,
    pub in_app: Option<InAppBrowser>,
    /// It was started from the home screen.
    pub is_installed: bool,
    /// What the tab had kept of the career when the page opened.
    pub tab_copy: Vec<u8>,
    /// The browser asks the player before it agrees to keep storage.
    pub prompts_to_keep_storage: bool,
    pub can_vibrate: bool,
    pub tab: String,
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// Milliseconds since 1970.
    pub now: u64,
    pub today: Date,
    pub seconds_to_midnight: u32,
}

pub struct Context {
    pub environment: Environment,
    pub parts: Parts,
    pub downloads: Downloads,
    /// In the language last downloaded, until the player's choice has come.
    pub(super) texts: &'static Texts,
    pub clock: Clock,
    pub dice: Dice,
    pub store: Store,
    pub coach: Coach,
    pub room: Room,
    pub backup: Backup,
    pub works_offline: bool,
    pub effects: Vec<Effect>,
    /// A route to open before this event is done, so that no key is lost on the way.
    pub redirect: Option<Route>,
    next_tick_ms: u32,
}

impl Context {
    pub(super) fn new(environment: Environment, first: &'static FirstPart, texts: &'static Texts) -> Self {
        Self {
            environment,
            parts: Parts::new(first),
            downloads: Downloads::default(),
            texts,
            clock: Clock::default(),
            dice: Dice::default(),
            store: Store::without_reader(),
            coach: Coach::default(),
            room: Room::default(),
            backup: Backup::default(),
            works_offline: false,
            effects: Vec::new(),
            redirect: None,
            next_tick_ms: 0,
        }
    }

    pub(super) fn begin_event(&mut self, clock: Clock, dice: Dice) {
        self.clock = clock;
        self.dice = dice;
        // With no clock on screen, nothing changes by itself until the date does.
        self.next_tick_ms = clock.seconds_to_midnight.max(1).saturating_mul(1000);
    }

    /// Saving goes first: nothing is published that a reload could forget.
    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        let changes = self.store.take_changes();
        if !changes.is_empty() {
            effects.insert(0, Effect::Save(changes));
        }
        effects.push(Effect::TickIn(self.next_tick_ms));
        effects
    }

    pub fn language(&self) -> Language {
        self.store.settings().language.unwrap_or(self.environment.language)
    }

    /// Away from a preset's own game.
    pub fn scoring(&self) -> Scoring {
        Scoring::new(self.texts(), self.store.settings().wording, None)
    }

    pub fn texts(&self) -> &'static Texts {
        self.texts
    }

    /// The request holds for this event only, so whatever waits for a time asks each time that it advances.
    pub fn tick_in(&mut self, millis: u64) {
        self.next_tick_ms = self.next_tick_ms.min(millis.try_into().unwrap_or(u32::MAX));
    }

    pub fn tick_each_second(&mut self) {
        self.tick_in(1000);
    }

    pub fn tick_each_minute(&mut self) {
        self.tick_in(60_000 - self.clock.now % 60_000);
    }

    pub fn request(&mut self, request: Request) {
        self.effects.push(Effect::Request(request));
    }

    pub fn post(&mut self, worker: Worker, message: &impl Serialize) {
        // Postcard refuses only sequences of unknown length, which no message has.
        if let Ok(bytes) = postcard::to_allocvec(message) {
            self.request(Request::Post(worker, bytes));
        }
    }

    /// An in-app browser ignores a download, so there the text is copied.
    pub fn save_file(&mut self, name: String, text: String) {
        let is_in_app = self.environment.in_app.is_some();
        self.request(if is_in_app { Request::CopyToKeep(text) } else { Request::SaveFile { name, text } });
    }

    /// Has the changes so far saved all together, or not at all.
    pub fn save_whole(&mut self) {
        let changes = self.store.take_changes();
        if !changes.is_empty() {
            self.effects.push(Effect::SaveWhole(changes));
        }
    }

    /// Asks the browser to keep the records, where that shows no prompt.
    pub fn keep_storage_quietly(&mut self) {
        if !self.environment.prompts_to_keep_storage {
            self.effects.push(Effect::KeepStorage);
        }
    }

    pub fn link_to(&self, route: &Route) -> String {
        format!("{}{}", self.environment.address, route.href())
    }

    pub fn draw_secret(&mut self, rules: Rules) -> Result<Code, Notice> {
        rules.draw(&mut self.dice).ok_or_else(|| self.no_randomness())
    }

    pub fn draw_id(&mut self) -> Result<String, Notice> {
        self.dice.id().ok_or_else(|| self.no_randomness())
    }

    pub fn draw_bytes<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], Notice> {
        self.dice.bytes().ok_or_else(|| self.no_randomness())
    }

    /// Who this player is in links. The first call decides it.
    pub fn ensure_me(&mut self) -> Result<Me, Notice> {
        if let Some(me) = self.store.me() {
            return Ok(me.clone());
        }
        let me = Me::new(Id(self.draw_bytes()?), Id(self.draw_bytes()?));
        self.store.put(me.clone());
        Ok(me)
    }

    fn no_randomness(&self) -> Notice {
        Notice::says(self.texts().app_no_randomness())
    }
}
