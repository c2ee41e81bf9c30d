//! Finishes the site that Trunk wrote: the app's parts, the first screens, the security policy, the offline
//! file list and the compressed copies.

mod compressed;
mod first_screens;
mod hashes;

mod minify;
mod parts;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use hashes::{fingerprint, integrities, integrity};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// The broker list must never be stale, and the others are of no use offline.
const NOT_CACHED: [&str; 3] = ["relay.json", "sw.js", "icons/preview.png"];

fn main() -> Result<()> {
    let [site, program] =
        <[_; 2]>::try_from(std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>())
            .map_err(|_| "usage: baseball-site FOLDER PROGRAM.wasm")?;
    remove_uncut_app(&site)?;

    let part_list = parts::write(&program, &site.join("modules/app"))?;

    minify::scripts(&site.join("modules"))?;

    // Trunk does not hash these files' names. With a hashed folder, a page can only load its own.
    let modules = format!("modules-{}", fingerprint(&integrities(&site.join("modules"))?));
    fs::rename(site.join("modules"), site.join(&modules))?;

    let mut page = minify::page(&fs::read_to_string(site.join("index.html"))?)?;
    page = replace_tag(&page, "name=modules", &format!(r#"<meta name="modules" content="{modules}">"#))?;
    page = replace_tag(&page, "name=app", &app_tags(&modules))?;
    page = replace_tag(&page, "name=parts", &format!("<meta name=\"parts\" content='{part_list}'>"))?;
    page = replace_tag(&page, "content=first-boards", &first_screens::templates())?;
    page = replace_tag(&page, "content=policy", &policy(&page))?;
    if let Some(address) = std::env::var("SITE_URL").ok().filter(|address| !address.is_empty()) {
        page = replace_tag(&page, "property=og:image", &preview_tags(&address)?)?;
    }
    let mut files = integrities(&site)?;
    files.insert("index.html".into(), integrity(page.as_bytes()));
    files.retain(|path, _| !NOT_CACHED.contains(&path.as_str()));
    let id = fingerprint(&files);
    // A host may add scripts to the page, so it is known by the release that it names and not by its hash.
    page = replace_tag(&page, "name=release-id", &format!(r#"<meta name="release-id" content="{id}">"#))?;
    fs::write(site.join("index.html"), page)?;
    files.remove("index.html");
    let release = serde_json::json!({ "id": id, "files": files });
    let service_worker = include_str!("../../../assets/sw.js");
    let (before, after) = service_worker.split_once("(null)").ok_or("sw.js has no RELEASE to fill in")?;
    fs::write(site.join("sw.js"), format!("{before}({release}){after}"))?;
    compressed::write(&site)
}

/// Every file under `folder`, by its path from there.
fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?.iter().map(|path| format!("{name}/{path}")));
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

/// Trunk's copy of the app has the marks for the cuts in it, and does not run.
fn remove_uncut_app(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with("number-baseball") {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

/// The app's script imports the loader, which would otherwise cost one more round trip.
fn app_tags(modules: &str) -> String {
    let (app, loader) = (parts::APP, parts::LOADER);
    format!(
        r#"<meta name="app" content="{modules}/app/{app}.js"><link rel="modulepreload" href="{modules}/app/{loader}">"#
    )
}

/// Replaces the `<meta>` tag that has `attribute`, which is given with no quotes.
fn replace_tag(page: &str, attribute: &str, replacement: &str) -> Result<String> {
    let mut tags =
        page.match_indices("<meta").filter_map(|(start, _)| page[start..].split_inclusive('>').next());
    let tag =
        tags.find(|tag| tag.replace('"', "").contains(attribute)).ok_or(format!("no tag has {attribute}"))?;
    Ok(page.replacen(tag, replacement, 1))
}

fn policy(page: &str) -> String {
    let scripts = page.split("<script>").skip(1).filter_map(|rest| Some(rest.split_once("</script>")?.0));
    let hashes: String = scripts.map(|script| format!(" '{}'", integrity(script.as_bytes()))).collect();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'unsafe-inline'; \
         img-src 'self' data:; font-src data:; connect-src 'self' ws: wss:; object-src 'none'; base-uri 'none'; form-action 'none'"
    );
    format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#)
}

fn preview_tags(address: &str) -> Result<String> {
    if !address.starts_with("http") || address.contains(['"', '<', '>', '&', ' ']) {
        return Err("SITE_URL must be the site's plain address, as in https://example.org/baseball/".into());
    }
    let address = address.trim_end_matches('/');
    Ok(format!(r#"<meta property="og:image" content="{address}/icons/preview.png">"#))
}
