//! The hashes by which a browser tells one release's files from another's.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

use crate::{Result, files_under};

pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(bytes)))
}

/// Of every file under `folder`, by its path from there.
pub fn integrities(folder: &Path) -> Result<BTreeMap<String, String>> {
    let hashed = |path: String| Ok((path.clone(), integrity(&fs::read(folder.join(path))?)));
    files_under(folder)?.into_iter().map(hashed).collect()
}

pub fn fingerprint(files: &BTreeMap<String, String>) -> String {
    Sha256::digest(format!("{files:?}")).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
