//! A stored value as JSON, with whatever this release does not understand still in it.

use serde_json::{Map, Value};

use super::Entry;
use super::decode::{decode, decode_or_blame};

pub const VERSION: u64 = 2;

pub type Fields = Map<String, Value>;

/// Reads a stored value of version 1, given its key.
pub type OldReader = fn(&str, &Fields) -> Option<Document>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// No release wrote it.
    Damaged,
    /// Well formed, so a later release may have meant something by it.
    Later,
}

/// `{"KIND": BODY}`, and in storage the version as well.
#[derive(Clone, PartialEq)]
pub struct Document(pub Fields);

impl Document {
    pub fn new(kind: &str, body: Value) -> Self {
        let mut fields = Fields::new();
        fields.insert(kind.to_owned(), body);
        Self(fields)
    }

    /// `None` if JSON cannot hold it.
    pub fn of<T: Entry>(entry: &T) -> Option<Self> {
        Some(Self::new(T::KIND, serde_json::to_value(entry).ok()?))
    }

    /// With no `old_reader`, a value of version 1 is left alone as a later release's is.
    pub fn parse(key: &str, text: &str, old_reader: Option<OldReader>) -> Result<Self, Unreadable> {
        let Ok(Value::Object(mut fields)) = serde_json::from_str(text) else {
            return Err(Unreadable::Damaged);
        };
        match (fields.remove("version").and_then(|version| version.as_u64()), old_reader) {
            (Some(1), Some(read)) => read(key, &fields).ok_or(Unreadable::Damaged),
            (Some(VERSION), _) => Ok(Self(fields)),
            (Some(1..), _) => Err(Unreadable::Later),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn text(self) -> String {
        let fields = Value::Object(self.0).to_string();
        format!(r#"{{"version":{VERSION},{}"#, &fields[1..])
    }

    /// The entry that belongs under `key`.
    pub fn entry<T: Entry>(mut self, key: &str) -> Result<T, Unreadable> {
        if let Some(body) = self.body_mut(T::KIND) {
            T::upgrade(body);
        }
        let read = |document: &Self| decode::<T>(document.0.get(T::KIND)?);
        let entry = read(&self).or_else(|| {
            T::salvage(self.body_mut(T::KIND)?);
            read(&self)
        });
        entry.filter(|entry| entry.check().is_ok() && entry.key() == key).ok_or(Unreadable::Later)
    }

    /// The error is the path of the field at fault.
    pub fn read<T: Entry>(&self) -> Result<T, String> {
        let entry: T = decode_or_blame(self.0.get(T::KIND).unwrap_or(&Value::Null))?;
        entry.check()?;
        Ok(entry)
    }

    fn body_mut(&mut self, kind: &str) -> Option<&mut Fields> {
        self.0.get_mut(kind)?.as_object_mut()
    }

    /// This document with the edits that turned `before` into `after`, and nothing else changed.
    pub fn edited(mut self, before: &Self, after: Self) -> Self {
        edit_fields(&mut self.0, Some(&before.0), after.0);
        self
    }

    /// Whether this holds anything that `reading` has lost.
    pub fn says_more_than(&self, reading: &impl Entry) -> bool {
        has_more(&self.0, Self::of(reading).as_ref().map(|understood| &understood.0))
    }
}

fn edit_fields(stored: &mut Fields, before: Option<&Fields>, after: Fields) {
    for (name, new) in after {
        let old = before.and_then(|before| before.get(&name));
        match (stored.get_mut(&name), new) {
            (Some(_), new) if old == Some(&new) => {}
            (Some(Value::Object(kept)), Value::Object(new)) => {
                edit_fields(kept, old.and_then(Value::as_object), new)
            }
            (_, new) => drop(stored.insert(name, new)),
        }
    }
}

fn has_more(stored: &Fields, understood: Option<&Fields>) -> bool {
    stored.iter().any(|(name, value)| match (value, understood.and_then(|known| known.get(name))) {
        (Value::Object(inner), Some(known)) => has_more(inner, known.as_object()),
        (_, known) => known.is_none(),
    })
}
