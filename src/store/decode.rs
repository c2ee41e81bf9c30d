//! Reads JSON as a type.

use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn decode<T: DeserializeOwned>(json: &Value) -> Option<T> {
    T::deserialize(json).ok()
}

/// For an import, whose error is the path of the field at fault, as in `card.rows[2]`.
pub fn decode_or_blame<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        // The path ends at the object that lacks a field, which only the message names.
        let (path, message) = (error.path().to_string(), error.inner().to_string());
        let missing = message.strip_prefix("missing field `").map(|field| field.trim_end_matches('`'));
        missing.map_or(path.clone(), |field| format!("{path}.{field}")).trim_start_matches('.').to_owned()
    })
}
