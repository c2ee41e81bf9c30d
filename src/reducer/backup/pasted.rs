//! Finding an export or a link in whatever was pasted.

use percent_encoding::percent_decode_str;

use crate::career::earnings;
use crate::reducer::{Context, Destination};
use crate::routes::Route;
use crate::store::{ImportError, MAX_IMPORT_BYTES};

/// As much of a pasted text as is searched for a link.
const MOST_LINKS: usize = 10;
const MOST_LINES: usize = 60;

pub fn is_export(text: &str) -> bool {
    text.contains("entries") && text.contains('{')
}

/// The first link in a text that leads somewhere, or else the first that is damaged, whose page will say so.
pub fn link(text: &str, cx: &Context) -> Option<Route> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let mut routes = text.split("#/").skip(1).map(|after| {
        // A chat or a mail may have wrapped the link, so each further word is tried as more of it.
        let joined = after.split_whitespace().take(MOST_LINES).scan(String::new(), |fragment, word| {
            fragment.push_str(word);
            Some(Route::from_fragment(fragment))
        });
        joined.collect::<Vec<Route>>()
    });
    let opens =
        |route: &Route| !matches!(cx.parts.look_up(route.path()), None | Some(Destination::Broken(_)));
    routes.clone().take(MOST_LINKS).flatten().find(opens).or_else(|| routes.next()?.into_iter().next())
}

/// The export in a copy from a chat, which may have wrapped its lines, curled its quotes, and put a name and a time
/// around it.
pub fn export(pasted: &str) -> Result<String, ImportError> {
    if pasted.len() as u64 > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let unwrapped = pasted.replace(['\n', '\r'], "").replace('\u{a0}', " ");
    let straightened = |text: &str| text.replace(['“', '”', '„'], "\"");
    let respaced = pasted.replace("\r\n", " ").replace(['\n', '\r', '\u{a0}'], " ");
    let readings = [pasted.to_owned(), straightened(&unwrapped), unwrapped, straightened(&respaced)];
    let files: Vec<&str> = readings.iter().filter_map(|text| outermost_object(text)).collect();
    let is_whole = |file: &&&str| earnings::read_alone(file, Default::default()).is_ok();
    // Where none imports, the first is the one to name the fault in.
    Ok(files.iter().find(is_whole).or(files.first()).map_or(pasted, |file| file).to_owned())
}

/// From the brace before the export's first key to the one that closes it, or else to the end.
fn outermost_object(text: &str) -> Option<&str> {
    let first_key =
        [r#""app""#, r#""version""#, r#""entries""#].into_iter().filter_map(|key| text.find(key)).min()?;
    let rest = &text[text[..first_key].rfind('{')?..];
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<serde::de::IgnoredAny>();
    Some(if matches!(values.next(), Some(Ok(_))) { &rest[..values.byte_offset()] } else { rest })
}
