use std::str::FromStr;

use baseball_rules::serde_as_text;
use baseball_rules::text_form::Malformed;
use derive_more::Display;

/// An MQTT broker that carries rooms, by its WebSocket address.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub struct Broker(String);

impl Broker {
    pub const MAX_BYTES: usize = 200;
    /// How many one room uses at once.
    pub const MOST: usize = 3;

    /// The first [`Broker::MOST`] different ones.
    pub fn few(brokers: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut few = Vec::new();
        for broker in brokers {
            if few.len() < Self::MOST && !few.contains(&broker) {
                few.push(broker);
            }
        }
        few
    }

    /// Reads an entry of a site's list: a whole address, or a path such as `/mqtt` on the site's own host.
    pub fn on_site(site: &str, entry: &str) -> Option<Self> {
        if !entry.starts_with('/') {
            return entry.parse().ok();
        }
        let origin: Vec<&str> = site.strip_prefix("http")?.split('/').take(3).collect();
        format!("ws{}{entry}", origin.join("/")).parse().ok()
    }

    /// A page that is served over HTTPS can reach no other kind.
    pub fn is_secure(&self) -> bool {
        self.0.starts_with("wss://")
    }

    pub fn url(&self) -> &str {
        &self.0
    }

    /// The host and port, which is what a guest is shown.
    pub fn name(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl FromStr for Broker {
    type Err = Malformed;

    /// The name may hold nothing that could make it read as another host than the one it reaches.
    fn from_str(text: &str) -> Result<Self, Malformed> {
        let text = text.trim();
        let is_url = text.len() <= Self::MAX_BYTES
            && (text.starts_with("wss://") || text.starts_with("ws://"))
            && text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#');
        let broker = is_url.then(|| Self(text.to_owned())).ok_or(Malformed)?;
        let name = broker.name().as_bytes();
        let is_plain = name.iter().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(byte));
        (is_plain && !name.is_empty()).then_some(broker).ok_or(Malformed)
    }
}

serde_as_text!(Broker);
