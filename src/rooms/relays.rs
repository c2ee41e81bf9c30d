//! Which brokers a new room is on.

use baseball_room::Relay;
use baseball_room::protocol::Line;
use serde_json::Value;

use super::LiveRoom;
use crate::reducer::{Context, Notice};

#[derive(Default)]
pub struct Relays {
    pub listing: Listing,
    /// An address that the player has typed, until it has answered.
    pub typed: Option<Relay>,
}

#[derive(Default)]
pub enum Listing {
    #[default]
    Awaited,
    Unavailable,
    Listed(RelayList),
}

/// What `relay.json` holds.
#[derive(Clone, Default)]
pub struct RelayList {
    /// The site's own.
    pub relays: Vec<Relay>,
    /// Someone else's, which is dialled only once the player has agreed.
    pub public: Vec<Relay>,
}

#[derive(Clone, PartialEq)]
pub enum RelayChoice {
    Site,
    Public,
    Typed(String),
}

impl RelayList {
    /// An entry that is no address is passed over.
    fn read(text: &str) -> Option<Self> {
        let file: Value = serde_json::from_str(text).ok()?;
        let list = |name: &str| {
            let entries = file[name].as_array().into_iter().flatten();
            entries.filter_map(|entry| entry.as_str()?.parse().ok()).collect()
        };
        Some(Self { relays: list("relays"), public: list("public") })
    }
}

impl Relays {
    pub fn is_awaited(&self) -> bool {
        matches!(self.listing, Listing::Awaited)
    }

    /// Empty until it has come.
    pub fn list(&self) -> RelayList {
        if let Listing::Listed(list) = &self.listing { list.clone() } else { RelayList::default() }
    }

    pub(super) fn receive(&mut self, text: Option<&str>) {
        self.listing = text.and_then(RelayList::read).map_or(Listing::Unavailable, Listing::Listed);
    }

    pub(super) fn choose(&mut self, cx: &mut Context, choice: RelayChoice) -> Result<(), Notice> {
        self.typed = match &choice {
            RelayChoice::Typed(text) => {
                Some(text.parse().map_err(|_| Notice::says(cx.texts().room_bad_relay()))?)
            }
            RelayChoice::Site | RelayChoice::Public => None,
        };
        cx.store.configure(|settings| {
            settings.relay = None;
            settings.public_relays =
                if choice == RelayChoice::Public { self.list().public } else { Vec::new() };
        });
        Ok(())
    }

    pub(super) fn for_new_room(&self, cx: &Context) -> Vec<Relay> {
        let (settings, list) = (cx.store.settings(), self.list());
        match self.typed.clone().or(settings.relay) {
            Some(own) => vec![own],
            None if list.relays.is_empty() => {
                Relay::few(list.public.into_iter().filter(|relay| settings.public_relays.contains(relay)))
            }
            None => Relay::few(list.relays),
        }
    }

    /// An address is kept for the next room only once it has answered.
    pub(super) fn remember_typed(&mut self, cx: &mut Context, room: &LiveRoom) {
        if room.line() == Some(Line::Open)
            && let Some(relay) = self.typed.take_if(|typed| room.around.relays.contains(typed))
        {
            cx.store.configure(|settings| settings.relay = Some(relay));
        }
    }
}
