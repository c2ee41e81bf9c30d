//! What every kind of stored value says about itself.

use std::fmt::Display;

use baseball_rules::SplitMix;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::Fields;

pub trait Entry: PartialEq + Serialize + DeserializeOwned + 'static {
    /// Its name in a stored value, and the start of its key.
    const KIND: &'static str;

    /// The kind, and where there can be several of that kind, a colon and which one this is.
    fn key(&self) -> String {
        Self::KIND.into()
    }

    fn key_for(which: impl Display) -> String {
        format!("{}:{which}", Self::KIND)
    }

    fn check(&self) -> Result<(), Flaw> {
        Ok(())
    }

    /// Whether `next`, under the same key, is a later state of the same thing. What a later release added
    /// to one game must not pass to another.
    fn is_continued_by(&self, _next: &Self) -> bool {
        true
    }

    /// Rewrites what an earlier release stored in another shape, before it is read.
    fn upgrade(_stored: &mut Fields) {}

    /// Drops what cannot be read, where the rest is worth having without it.
    fn salvage(_stored: &mut Fields) {}
}

/// Text that could not be read, kept for export.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub key: String,
    pub text: String,
}

impl Entry for SetAside {
    const KIND: &str = "aside";

    fn key(&self) -> String {
        format!("aside:{:016x}", hash(&format!("{}{}", self.key, self.text)))
    }
}

/// The field that breaks a rule which the types cannot state.
pub type Flaw = &'static str;

/// `Ok` if `rule` holds of `field`.
pub fn require(field: Flaw, rule: bool) -> Result<(), Flaw> {
    if rule { Ok(()) } else { Err(field) }
}

pub fn kind_of(key: &str) -> &str {
    key.split(':').next().unwrap_or(key)
}

pub fn holds_results(key: &str) -> bool {
    matches!(kind_of(key), "record" | "archive" | "totals" | "told")
}

pub fn is_of_career(key: &str) -> bool {
    holds_results(key) || matches!(kind_of(key), "earned" | "me" | "circle" | "settings" | "sheet")
}

/// Ids go into keys and routes.
pub fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Stored keys and links depend on its exact output.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| SplitMix(hash ^ u64::from(byte)).word())
}
