//! The reader of version 1. It is frozen: it turns that version's values into documents, and uses none of
//! today's types to do so.

mod convert;
mod migrate;
mod types;

pub use migrate::keep_order;
use serde_json::{Map, Value};

use super::decode::decode_or_blame;
use super::document::Document;
use super::kinds::read_imported;

/// A stored value is `{"version":1,"entry":"HEX"}`, where the hex is an entry in postcard.
pub fn read_stored(key: &str, fields: &Map<String, Value>) -> Option<Document> {
    let bytes = hex::decode(fields.get("entry")?.as_str()?).ok()?;
    let document = convert::entry(postcard::from_bytes(&bytes).ok()?, key);
    // Nothing later wrote this version, so what does not read is damaged.
    read_imported(&document)?.is_ok_and(|reading| reading.key == key).then_some(document)
}

/// The error is the field at fault.
pub fn read_exported(json: &Value) -> Result<Document, String> {
    let within = |path: String| path.split_once('.').map_or(String::new(), |(_, field)| field.to_owned());
    let entry = match decode_or_blame(json).map_err(within)? {
        types::Exported::Record(record) => types::Entry::Record(record),
        types::Exported::Totals(totals) => types::Entry::Totals(totals),
        types::Exported::SetAside(aside) => types::Entry::SetAside(aside),
    };
    Ok(convert::entry(entry, ""))
}
