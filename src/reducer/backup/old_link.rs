//! Reads the backup links of token version 4, and the copies that tabs kept in the same form: an export, deflated.

use baseball_rules::link::{self, LinkError};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::career::standing::LeftBehind;
use crate::store::MAX_IMPORT_BYTES;

const VERSION: u8 = 4;
const MAX_TOKEN_CHARS: usize = 3_400;

pub fn read_token(token: &str) -> Result<(String, LeftBehind), LinkError> {
    read(&link::unpack_up_to(MAX_TOKEN_CHARS, VERSION, token)?).ok_or(LinkError::Damaged)
}

pub(super) fn read(bytes: &[u8]) -> Option<(String, LeftBehind)> {
    let (_player, games, export): ([u8; 3], u32, &[u8]) = postcard::from_bytes(bytes).ok()?;
    let export =
        String::from_utf8(decompress_to_vec_with_limit(export, MAX_IMPORT_BYTES as usize).ok()?).ok()?;
    Some((export, LeftBehind { games, calendar_before: None }))
}
