//! Which brokers a new room is on.

use baseball_room::Relay;
use serde_json::Value;

use crate::{message::Notice, world::World};

/// What `relay.json` holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RelayList {
    /// The site's own.
    pub relays: Vec<Relay>,
    /// Someone else's, which is dialled only once the player has agreed.
    pub public: Vec<Relay>,
}

impl RelayList {
    /// An entry that is no address is passed over.
    pub fn read(text: &str) -> Option<Self> {
        let file: Value = serde_json::from_str(text).ok()?;
        let list = |name: &str| {
            let entries = file[name].as_array().into_iter().flatten();
            entries.filter_map(|entry| entry.as_str()?.parse().ok()).collect()
        };
        Some(Self { relays: list("relays"), public: list("public") })
    }
}

#[derive(Default)]
pub enum Listing {
    #[default]
    Awaited,
    Unavailable,
    Listed(RelayList),
}

impl Listing {
    pub fn list(&self) -> Option<&RelayList> {
        if let Self::Listed(list) = self { Some(list) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RelayChoice {
    Site,
    Public,
    Typed(String),
}

/// Returns whether a room must be opened on other brokers than the present one's.
pub(super) fn choose(world: &mut World, choice: RelayChoice) -> Result<bool, Notice> {
    let public = world.listing.list().map(|list| list.public.clone()).unwrap_or_default();
    world.typed_relay = match &choice {
        RelayChoice::Typed(text) => Some(text.parse().map_err(|_| Notice::Says(world.texts().bad_relay))?),
        RelayChoice::Site | RelayChoice::Public => None,
    };
    world.store.configure(|settings| {
        settings.relay = None;
        settings.public_relays = if choice == RelayChoice::Public { public } else { Vec::new() };
    });
    Ok(!world.room.is_running || for_new_room(world) != world.room.around.relays)
}

pub(super) fn for_new_room(world: &World) -> Vec<Relay> {
    let settings = world.store.settings();
    match (world.typed_relay.clone().or(settings.relay), world.listing.list()) {
        (Some(own), _) => vec![own],
        (None, Some(list)) if list.relays.is_empty() => {
            Relay::few(list.public.iter().filter(|relay| settings.public_relays.contains(relay)).cloned())
        }
        (None, list) => Relay::few(list.into_iter().flat_map(|list| list.relays.clone())),
    }
}

/// An address is kept for the next room only once it has answered.
pub(super) fn remember_typed(world: &mut World) {
    if let Some(relay) = world.typed_relay.take_if(|typed| world.room.around.relays.contains(typed)) {
        world.store.configure(|settings| settings.relay = Some(relay));
    }
}
