//! Compiles the texts in `locales/`, and marks the app for cutting into parts if `scripts/build` asks for that.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use baseball_texts::compile::Locales;

fn main() {
    if let Err(error) = write_texts() {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
    // A module with cuts in it does not run as it is, so no other build has them.
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-env-changed=BASEBALL_SPLIT");
        if env::var_os("BASEBALL_SPLIT").is_some() {
            println!("cargo::rustc-cfg=split");
            println!("cargo::rustc-link-arg-bins=--emit-relocs");
        }
    }
}

fn write_texts() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let (locales, folder) = (Locales::read(Path::new("locales"))?, env::var("OUT_DIR")?);
    let folder = Path::new(&folder);
    let (mut names, mut catalogs) = (Vec::new(), Vec::new());
    for (tag, catalog) in &locales.languages {
        fs::write(folder.join(tag), catalog.to_bytes()?)?;
        names.push((tag, locales.text("language-name", catalog)?));
        catalogs.push(format!("texts_{} {tag:?}", tag.replace('-', "_").to_lowercase()));
    }
    fs::write(folder.join("languages.rs"), format!("&{names:?}"))?;
    fs::write(folder.join("catalogs.rs"), format!("catalogs! {{ {} }}", catalogs.join(", ")))?;
    Ok(fs::write(folder.join("messages.rs"), locales.accessors())?)
}
