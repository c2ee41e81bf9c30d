//! The hashes by which a browser tells one release's files from another's.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

use crate::Result;

pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(bytes)))
}

/// Every file under `folder`, by its path from there.
pub fn integrities(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(
                integrities(&entry.path())?.into_iter().map(|(path, hash)| (format!("{name}/{path}"), hash)),
            );
        } else {
            files.insert(name, integrity(&fs::read(entry.path())?));
        }
    }
    Ok(files)
}

pub fn fingerprint(files: &BTreeMap<String, String>) -> String {
    Sha256::digest(format!("{files:?}")).iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}
