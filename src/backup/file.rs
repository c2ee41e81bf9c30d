//! Export and import.

use crate::{
    reducer::{Context, Notice, Request},
    store::{ImportError, MAX_IMPORT_BYTES},
};

pub fn export(cx: &mut Context) {
    // A messenger's browser ignores a download.
    if cx.environment.messenger.is_some() {
        return copy(cx);
    }
    let name = format!("number-baseball-{}.json", cx.clock.today);
    cx.request(Request::Download { name, text: cx.store.export() });
}

pub fn copy(cx: &mut Context) {
    cx.request(Request::Copy(cx.store.export()));
}

/// A copy from a chat can have the sender's name and the time around it.
pub fn file_within(pasted: &str) -> Result<&str, ImportError> {
    let (start, end) = (pasted.find('{').unwrap_or(0), pasted.rfind('}').map_or(pasted.len(), |end| end + 1));
    let file = pasted.get(start..end).unwrap_or(pasted);
    if file.len() as u64 <= MAX_IMPORT_BYTES { Ok(file) } else { Err(ImportError::TooLarge) }
}

/// Returns how many games were new.
pub fn import(cx: &mut Context, file: Result<&str, ImportError>) -> Result<u32, Notice> {
    let games = file.and_then(|text| cx.store.import(text));
    let games = games.map_err(|error| Notice::says(cx.texts().import_error(&error)))?;
    cx.save_whole();
    cx.keep_storage_quietly();
    Ok(games)
}
