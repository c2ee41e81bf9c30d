//! A room's topics, and the sealing of messages under its key.

use baseball_rules::Dice;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const NONCE_BYTES: usize = 24;
/// A larger message is dropped unread. It is room for some thousands of rows.
pub const MAX_MESSAGE_BYTES: usize = 32 * 1024;

/// What a broker carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub topic: String,
    pub payload: Vec<u8>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub room: [u8; 8],
    pub key: [u8; 32],
}

impl Channel {
    pub fn room_id(&self) -> String {
        format!("{:016x}", u64::from_be_bytes(self.room))
    }

    pub fn host_topic(&self) -> String {
        format!("number-baseball/{}/host", self.room_id())
    }

    pub fn guest_topic(&self, guest: &str) -> String {
        format!("number-baseball/{}/guest/{guest}", self.room_id())
    }

    /// The id of the guest whose topic this is.
    pub fn guest_at<'a>(&self, topic: &'a str) -> Option<&'a str> {
        topic.strip_prefix(&self.guest_topic("")).filter(|id| id.len() == 16)
    }

    /// The same on every connection, so that a new one takes the old one over. A stranger cannot work it out.
    pub fn client_id(&self, topic: &str) -> String {
        let hash = Sha256::new().chain_update(b"number-baseball client").chain_update(self.key);
        let digits: String =
            hash.chain_update(topic).finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect();
        format!("nb{digits}")
    }

    /// `nonce, ciphertext`. The topic names the room and the seat, and is authenticated with the message.
    pub fn seal(&self, topic: &str, message: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
        let nonce: [u8; NONCE_BYTES] = dice.bytes()?;
        let sealed =
            self.cipher().encrypt(&nonce.into(), Payload { msg: message, aad: topic.as_bytes() }).ok()?;
        Some([&nonce[..], &sealed].concat())
    }

    pub fn post(&self, topic: String, contents: &impl Serialize, dice: &mut Dice) -> Option<Message> {
        let payload = self.seal(&topic, &postcard::to_allocvec(contents).ok()?, dice)?;
        Some(Message { topic, payload })
    }

    pub fn open(&self, topic: &str, sealed: &[u8]) -> Option<Vec<u8>> {
        if sealed.len() > MAX_MESSAGE_BYTES {
            return None;
        }
        let (&nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher().decrypt(&nonce.into(), Payload { msg, aad: topic.as_bytes() }).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.key.into())
    }
}
