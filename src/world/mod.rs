//! Everything around the game that a mode may consult or use.

mod messenger;
pub mod room;
mod solver;

use baseball_room::Relay;
use baseball_rules::{Code, Date, Dice, Rules, player::Id};
pub use messenger::Messenger;
pub use solver::SolverLine;

use crate::{
    i18n::Texts,
    message::{Effect, Notice},
    modes::Address,
    route::Route,
    store::{Entry, Language, Me, Store},
};

/// What stays the same for as long as the page is open.
#[derive(Clone, Default)]
pub struct Environment {
    /// The page's address, with no query and no fragment.
    pub address: String,
    pub language: Language,
    /// The app whose own browser this is.
    pub messenger: Option<Messenger>,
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

#[derive(Default)]
pub struct World {
    pub environment: Environment,
    pub clock: Clock,
    pub dice: Dice,
    pub store: Store,
    pub solver: SolverLine,
    pub room: room::RoomLine,
    pub listing: room::Listing,
    /// An address that the player has typed, until it has answered.
    pub typed_relay: Option<Relay>,
    pub works_offline: bool,
    pub effects: Vec<Effect>,
    /// A route to open before this event is done, so that no key is lost on the way.
    pub redirect: Option<Route>,
}

impl World {
    pub fn texts(&self) -> &'static Texts {
        Texts::of(self.store.settings().language.unwrap_or(self.environment.language))
    }

    pub fn link_to(&self, route: &Route) -> String {
        format!("{}{}", self.environment.address, route.href())
    }

    /// The last board played, if it can still be opened.
    pub fn last_board(&self) -> Option<Address> {
        let last = self.store.last_route()?;
        let address: Address = last.parse().ok()?;
        let is_there = address.setup().room.is_none() || self.store.room(last).is_some();
        address.resolve(self).address().filter(|_| is_there).cloned()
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
    pub fn meet_me(&mut self) -> Result<Me, Notice> {
        if let Some(me) = self.store.me() {
            return Ok(me.clone());
        }
        let me = Me::new(Id(self.draw_bytes()?), Id(self.draw_bytes()?));
        self.store.put(Entry::Me(me.clone()));
        Ok(me)
    }

    fn no_randomness(&self) -> Notice {
        Notice::Says(self.texts().no_randomness)
    }
}
