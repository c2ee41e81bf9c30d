//! The installed app's name, in each language.

use std::{fs, path::Path};

use number_baseball::{i18n::Texts, store::Language};
use serde_json::Value;

use crate::Result;

/// `assets/shell.js` links the one for the page's language.
pub fn write(site: &Path) -> Result<()> {
    let mut manifest: Value = serde_json::from_slice(&fs::read(site.join("manifest.webmanifest"))?)?;
    for t in Language::ALL.map(Texts::of) {
        let tag = t.language.tag();
        for (field, words) in [
            ("lang", tag),
            ("name", t.app.title),
            ("short_name", t.app.title),
            ("description", t.home.tagline),
        ] {
            manifest[field] = words.into();
        }
        fs::write(site.join(format!("manifest.{tag}.webmanifest")), manifest.to_string())?;
    }
    Ok(())
}
