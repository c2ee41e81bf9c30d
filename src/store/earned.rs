//! What a player has been told that they earned. It is written once, and never worked out again.

use serde::{Deserialize, Serialize};

use super::entry::{Flaw, require};
use super::{Entry, Store};

/// The value is part of the key, so no tab can write a lower one over a higher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earned {
    pub name: String,
    /// More is better.
    pub value: i64,
}

impl Entry for Earned {
    const KIND: &str = "earned";

    fn key(&self) -> String {
        format!("earned:{}:{}", self.name, self.value)
    }

    fn check(&self) -> Result<(), Flaw> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-.".contains(&byte);
        require("name", (1..=128).contains(&self.name.len()) && self.name.bytes().all(is_allowed))
    }
}

impl Store {
    pub fn earned(&self, name: &str) -> Option<i64> {
        self.values_of(name).map(|earned| earned.value).max()
    }

    pub fn has_earned_any(&self, start_of_name: &str) -> bool {
        self.earned_under(start_of_name).next().is_some()
    }

    pub fn earned_under(&self, start_of_name: &str) -> impl Iterator<Item = &Earned> + use<'_> {
        self.keys_under(&format!("earned:{start_of_name}")).filter_map(|key| self.get(key))
    }

    /// Returns whether it is more than has been earned before. Otherwise it does nothing.
    pub fn earn(&mut self, name: &str, value: i64) -> bool {
        let is_more = self.earned(name) < Some(value);
        if is_more {
            let lower: Vec<String> = self.values_of(name).map(Entry::key).collect();
            self.put(Earned { name: name.into(), value });
            for key in lower {
                self.remove::<Earned>(&key);
            }
        }
        is_more
    }

    fn values_of(&self, name: &str) -> impl Iterator<Item = &Earned> {
        self.earned_under(&format!("{name}:"))
    }
}
