//! Export to a file, and import that merges. The JSON is written and read in a worker of its own, which
//! keeps the parser out of the first download and a large file off the page's thread.

use serde::{Deserialize, Serialize};

use super::{
    Entry, Kind, Store,
    entry::{SetAside, VERSION},
};

pub const MAX_IMPORT_BYTES: usize = 10_000_000;
const APP: &str = "number-baseball";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    TooLarge,
    NotOurs,
    Damaged,
    LaterVersion,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Write(Vec<Entry>),
    Read(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub enum Response {
    Written(String),
    /// All of a file, or none of it.
    Read(Result<Vec<Entry>, ImportError>),
}

impl Request {
    pub fn answer(self) -> Response {
        match self {
            Self::Write(entries) => Response::Written(write(&entries)),
            Self::Read(bytes) => Response::Read(read(&bytes)),
        }
    }
}

/// The part of a file that every version has.
#[derive(Deserialize)]
struct Header {
    app: String,
    version: u32,
}

#[derive(Deserialize)]
struct File {
    entries: Vec<Entry>,
}

impl Store {
    /// Records, totals, and whatever could not be read. Rooms stay behind, since they hold keys.
    pub fn exportable(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = self.entries().filter(|entry| travels(entry)).cloned().collect();
        for slot in self.slots.iter().filter(|slot| slot.locked) {
            entries.push(Entry::SetAside(SetAside { key: slot.key.clone(), text: slot.text.clone() }));
        }
        entries
    }

    /// Takes in the entries of a file, and returns how many games were new.
    pub fn merge(&mut self, entries: Vec<Entry>) -> u32 {
        let played = |store: &Self| {
            Kind::ALL.iter().fold(0u32, |sum, &kind| sum.saturating_add(store.total(kind).played))
        };
        let before = played(self);
        for entry in entries.into_iter().filter(travels) {
            // A daily played on two devices keeps its first result.
            let is_news = match (self.get(&entry.key()), &entry) {
                (Some(Entry::Record(mine)), Entry::Record(theirs)) => {
                    !mine.kind.folds() && theirs.ended < mine.ended
                }
                (known, _) => known.is_none(),
            };
            if is_news {
                self.put(entry);
            }
        }
        Kind::ALL.into_iter().for_each(|kind| self.fold(kind));
        played(self).saturating_sub(before)
    }
}

fn travels(entry: &Entry) -> bool {
    matches!(entry, Entry::Record(_) | Entry::Totals(_) | Entry::SetAside(_))
}

fn write(entries: &[Entry]) -> String {
    let lines: Vec<String> = entries.iter().filter_map(|entry| serde_json::to_string(entry).ok()).collect();
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"entries\":[\n{}\n]}}\n", lines.join(",\n"))
}

fn read(bytes: &[u8]) -> Result<Vec<Entry>, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(bytes).ok_or(ImportError::NotOurs)?;
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.app != APP => Err(ImportError::NotOurs),
        Ok(header) if header.version > VERSION => Err(ImportError::LaterVersion),
        Ok(header) => {
            let entries = serde_json::from_str(text).ok().map(|file: File| file.entries);
            entries
                .filter(|entries| header.version == VERSION && entries.iter().all(Entry::is_sound))
                .ok_or(ImportError::Damaged)
        }
        Err(_) if text.contains(APP) => Err(ImportError::Damaged),
        Err(_) => Err(ImportError::NotOurs),
    }
}

/// UTF-8, or UTF-16 with a byte order mark, as some editors save it.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(str::to_owned),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair))).collect::<Result<_, _>>().ok()
}
