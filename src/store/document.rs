//! A stored value as JSON, with whatever this release does not understand still in it.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    Entry,
    entry::{SETTINGS, kind_of},
    v1,
};

pub const VERSION: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// No release wrote it.
    Damaged,
    /// Well formed, so a later release may have meant something by it.
    Later,
}

/// `{"KIND": BODY}`, and in storage the version as well.
#[derive(Clone, PartialEq)]
pub struct Document(pub Map<String, Value>);

/// Reads JSON as a type. The error is the path of the field at fault, as in `card.rows[2]`.
pub fn decode<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let message = error.inner().to_string();
        let missing = message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
        let path = [&error.path().to_string(), missing.unwrap_or_default()].join(".");
        path.trim_matches('.').to_owned()
    })
}

impl Document {
    pub fn of(entry: &Entry) -> Self {
        match serde_json::to_value(entry) {
            Ok(Value::Object(fields)) => Self(fields),
            _ => Self(Map::new()),
        }
    }

    pub fn parse(key: &str, text: &str) -> Result<Self, Unreadable> {
        let Ok(Value::Object(mut fields)) = serde_json::from_str(text) else {
            return Err(Unreadable::Damaged);
        };
        match fields.remove("version").and_then(|version| version.as_u64()) {
            Some(1) => v1::read_stored(key, &fields).ok_or(Unreadable::Damaged),
            Some(VERSION) => Ok(Self(fields)),
            Some(3..) => Err(Unreadable::Later),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// The version comes first, which is where a version 1 tab looks for it.
    pub fn text(self) -> String {
        let fields = Value::Object(self.0).to_string();
        format!(r#"{{"version":{VERSION},{}"#, &fields[1..])
    }

    /// The entry that belongs under `key`.
    pub fn entry(mut self, key: &str) -> Result<Entry, Unreadable> {
        let kind = kind_of(key);
        loop {
            match self.read(kind) {
                Ok(entry) => return (entry.key() == key).then_some(entry).ok_or(Unreadable::Later),
                // One setting with an unknown value takes its default, and does not cost the others.
                Err(path) if kind == SETTINGS && self.drop_field(kind, &path) => {}
                Err(_) => return Err(Unreadable::Later),
            }
        }
    }

    /// The error is the path of the field at fault.
    pub fn read(&self, kind: &str) -> Result<Entry, String> {
        let body = self.0.get(kind).cloned().unwrap_or_default();
        let tagged = Value::Object(Map::from_iter([(kind.to_owned(), body)]));
        let within =
            |path: String| path.strip_prefix(kind).unwrap_or(&path).trim_start_matches('.').to_owned();
        let entry: Entry = decode(&tagged).map_err(within)?;
        entry.check()?;
        Ok(entry)
    }

    fn drop_field(&mut self, kind: &str, path: &str) -> bool {
        let field = path.split(['.', '[']).next().unwrap_or(path);
        self.0.get_mut(kind).and_then(Value::as_object_mut).and_then(|body| body.remove(field)).is_some()
    }

    /// This document with the edits that turned `before` into `after`, and nothing else changed.
    pub fn edited(mut self, before: &Self, after: Self) -> Self {
        edit_fields(&mut self.0, Some(&before.0), after.0);
        self
    }

    /// Whether this holds anything that `understood`, its reading, has lost.
    pub fn says_more_than(&self, understood: &Self) -> bool {
        has_more(&self.0, Some(&understood.0))
    }
}

type Fields = Map<String, Value>;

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
