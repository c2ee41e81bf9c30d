//! What an invite holds, and the sealing of messages under its key.

use baseball_rules::{
    Dice,
    link::{self, LinkError},
};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use serde::{Deserialize, Serialize};

use crate::{Relay, wire::VERSION};

const NONCE_BYTES: usize = 24;
/// A larger message is dropped unread. It is room for some thousands of rows.
pub const MAX_MESSAGE_BYTES: usize = 32 * 1024;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    pub room: [u8; 8],
    key: [u8; 32],
    pub relay: Relay,
}

impl Invite {
    pub fn new(relay: Relay, dice: &mut Dice) -> Option<Self> {
        Some(Self { room: dice.bytes()?, key: dice.bytes()?, relay })
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        postcard::from_bytes(&link::unpack(VERSION, token)?).map_err(|_| LinkError::Damaged)
    }

    pub fn to_token(&self) -> String {
        link::pack(VERSION, &postcard::to_allocvec(self).unwrap_or_default())
    }

    pub fn room_id(&self) -> String {
        format!("{:016x}", u64::from_be_bytes(self.room))
    }

    pub fn host_topic(&self) -> String {
        format!("number-baseball/{}/host", self.room_id())
    }

    pub fn guest_topic(&self, guest: &str) -> String {
        format!("number-baseball/{}/guest/{guest}", self.room_id())
    }

    /// `nonce, ciphertext`. The topic names the room and the seat, and is authenticated with the message.
    pub fn seal(&self, topic: &str, message: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
        let nonce: [u8; NONCE_BYTES] = dice.bytes()?;
        let sealed =
            self.cipher().encrypt(&nonce.into(), Payload { msg: message, aad: topic.as_bytes() }).ok()?;
        Some([&nonce[..], &sealed].concat())
    }

    pub fn open(&self, topic: &str, sealed: &[u8]) -> Option<Vec<u8>> {
        let (&nonce, msg) =
            sealed.split_first_chunk::<NONCE_BYTES>().filter(|_| sealed.len() <= MAX_MESSAGE_BYTES)?;
        self.cipher().decrypt(&nonce.into(), Payload { msg, aad: topic.as_bytes() }).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.key.into())
    }
}
