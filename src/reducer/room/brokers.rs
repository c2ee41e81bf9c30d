//! Which brokers a new room is on.

use baseball_room::Broker;
use baseball_room::protocol::Line;
use serde_json::Value;

use super::LiveRoom;
use crate::reducer::{Context, Handled, Notice};

#[derive(Default)]
pub struct Brokers {
    pub listing: Listing,
    /// An address that the player has typed, until it has answered.
    pub typed: Option<Broker>,
}

#[derive(Default)]
pub enum Listing {
    #[default]
    Awaited,
    Unavailable,
    Listed(BrokerList),
}

/// What `relay.json` holds.
#[derive(Clone, Default)]
pub struct BrokerList {
    /// The site's own.
    pub brokers: Vec<Broker>,
    /// Someone else's, which is dialled only once the player has agreed.
    pub public: Vec<Broker>,
}

#[derive(Clone, PartialEq)]
pub enum BrokerChoice {
    Site,
    Public,
    Typed(String),
}

impl BrokerList {
    /// An entry that is no address is passed over.
    fn read(text: &str, site: &str) -> Option<Self> {
        let file: Value = serde_json::from_str(text).ok()?;
        let list = |name: &str| {
            let entries = file[name].as_array().into_iter().flatten();
            entries.filter_map(|entry| Broker::on_site(site, entry.as_str()?)).collect()
        };
        Some(Self { brokers: list("relays"), public: list("public") })
    }
}

impl Brokers {
    pub fn is_awaited(&self) -> bool {
        matches!(self.listing, Listing::Awaited)
    }

    /// Empty until it has come.
    pub fn list(&self) -> BrokerList {
        if let Listing::Listed(list) = &self.listing { list.clone() } else { BrokerList::default() }
    }

    pub(super) fn receive(&mut self, text: Option<&str>, site: &str) {
        self.listing =
            text.and_then(|text| BrokerList::read(text, site)).map_or(Listing::Unavailable, Listing::Listed);
    }

    pub(super) fn choose(&mut self, cx: &mut Context, choice: BrokerChoice) -> Handled {
        self.typed = match &choice {
            BrokerChoice::Typed(text) => {
                Some(text.parse().map_err(|_| Notice::says(cx.texts().room_bad_broker()))?)
            }
            BrokerChoice::Site | BrokerChoice::Public => None,
        };
        cx.store.configure(|settings| {
            settings.broker = None;
            settings.public_brokers =
                if choice == BrokerChoice::Public { self.list().public } else { Vec::new() };
        });
        Ok(())
    }

    pub(super) fn for_new_room(&self, cx: &Context) -> Vec<Broker> {
        let (settings, list) = (cx.store.settings(), self.list());
        match self.typed.clone().or(settings.broker) {
            Some(own) => vec![own],
            None if list.brokers.is_empty() => {
                Broker::few(list.public.into_iter().filter(|broker| settings.public_brokers.contains(broker)))
            }
            None => Broker::few(list.brokers),
        }
    }

    /// An address is kept for the next room only once it has answered.
    pub(super) fn remember_typed(&mut self, cx: &mut Context, room: &LiveRoom) {
        if room.line() == Some(Line::Open)
            && let Some(broker) = self.typed.take_if(|typed| room.around.brokers.contains(typed))
        {
            cx.store.configure(|settings| settings.broker = Some(broker));
        }
    }
}
