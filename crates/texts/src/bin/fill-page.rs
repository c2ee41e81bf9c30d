//! Puts the words and wordmarks of `locales/` into the page that Trunk has staged, and writes a manifest for each
//! language. `Trunk.toml` runs it after every build.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use baseball_texts::compile::Locales;
use serde_json::{Map, Value, json};

/// A search engine or a link's preview gets one title, whoever reads it.
const TITLE_LANGUAGES: [&str; 2] = ["ko", "en"];

fn main() -> Result<(), Box<dyn Error>> {
    let (site, folder) = (env::var("TRUNK_STAGING_DIR")?, Path::new("locales"));
    let (site, locales) = (Path::new(&site), Locales::read(folder)?);
    let page = fs::read_to_string(site.join("index.html"))?;
    let mut manifest: Value = serde_json::from_str(include_str!("../../../../assets/manifest.webmanifest"))?;
    let (mut words, mut wordmarks) = (Map::new(), String::new());
    for (tag, catalog) in &locales.languages {
        let (title, tagline) = (locales.text("app-title", catalog)?, locales.text("home-tagline", catalog)?);
        let mut own = json!({ "title": title, "tagline": tagline });
        for (name, text) in locales.texts_under("page.", catalog) {
            if name != "noscript" && !page.contains(&format!("words().{name}")) {
                return Err(format!("{tag}.ftl: nothing says page.{name}").into());
            }
            own[name] = text.into();
        }
        words.insert(tag.clone(), own);

        let drawing = fs::read_to_string(folder.join(format!("{tag}.svg")))
            .map_err(|error| format!("{tag}.svg: {error}"))?;
        wordmarks += &drawing
            .replacen(
                r#"<svg xmlns="http://www.w3.org/2000/svg""#,
                &format!(r#"<symbol id="wordmark-{tag}""#),
                1,
            )
            .replace("</svg>", "</symbol>");

        for (field, text) in
            [("lang", tag.as_str()), ("name", title), ("short_name", title), ("description", tagline)]
        {
            manifest[field] = text.into();
        }
        fs::write(site.join(format!("manifest.{tag}.webmanifest")), manifest.to_string())?;
    }

    let in_each = |name: &str, tags: &[&str], between: &str| {
        let texts: Vec<&str> = tags.iter().filter_map(|tag| words.get(*tag)?[name].as_str()).collect();
        escaped(&texts.join(between))
    };
    let others = words.keys().map(String::as_str).filter(|tag| !TITLE_LANGUAGES.contains(tag));
    let description =
        [in_each("tagline", &TITLE_LANGUAGES, " · "), in_each("title", &others.collect::<Vec<_>>(), " · ")];
    let page = page
        .replace("{{title}}", &in_each("title", &TITLE_LANGUAGES, " "))
        .replace("{{description}}", &description.join(" · "))
        .replace(
            "{{noscript}}",
            &in_each("noscript", &words.keys().map(String::as_str).collect::<Vec<_>>(), " "),
        )
        .replace("{{wordmarks}}", &wordmarks)
        .replace("{{words}}", &Value::Object(words).to_string().replace('<', "\\u003c"));
    Ok(fs::write(site.join("index.html"), page)?)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
