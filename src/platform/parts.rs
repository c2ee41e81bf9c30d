//! Where the program is cut into parts. Whatever only one of these functions leads to, data included, is in a file of
//! its own. Only `scripts/build` makes the cuts: in any other build the functions return at once.

use futures::future::join;
use wasm_split_helpers::SplitLoaderError;

use super::requests::{self, NewDevices};
use crate::{
    app,
    i18n::{FirstTexts, Texts, en, ja, ko, zh},
    reducer::{FirstPart, LaterPart, Loaded, Route},
    store::Language,
};

/// `assets/load.js` knows the parts by these names.
macro_rules! parts {
    ($($name:ident: $type:ty = $value:expr;)*) => {$(
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(split))]
        async fn $name() -> Result<$type, SplitLoaderError> {
            Ok($value)
        }
    )*};
}

parts! {
    circle_link: &'static FirstPart = &app::FIRST_PART_BY_LINK;
    later: (&'static LaterPart, NewDevices) = (&app::LATER_PART, requests::new_devices);
    first_en: &'static FirstTexts = &en::FIRST;
    first_ko: &'static FirstTexts = &ko::FIRST;
    first_ja: &'static FirstTexts = &ja::FIRST;
    first_zh: &'static FirstTexts = &zh::FIRST;
    later_en: &'static Texts = &en::ALL;
    later_ko: &'static Texts = &ko::ALL;
    later_ja: &'static Texts = &ja::ALL;
    later_zh: &'static Texts = &zh::ALL;
}

/// If the download for a circle's link fails, the later part opens that link.
pub async fn first_part(route: &Route) -> &'static FirstPart {
    let by_link = if route.path().starts_with("g/") { circle_link().await.ok() } else { None };
    by_link.unwrap_or(&app::FIRST_PART)
}

/// `None` if the download failed.
pub async fn first_texts(language: Language) -> Option<&'static FirstTexts> {
    match language {
        Language::English => first_en().await.ok(),
        Language::Korean => first_ko().await.ok(),
        Language::Japanese => first_ja().await.ok(),
        Language::Chinese => first_zh().await.ok(),
    }
}

async fn all_texts(language: Language) -> Option<&'static Texts> {
    match language {
        Language::English => later_en().await.ok(),
        Language::Korean => later_ko().await.ok(),
        Language::Japanese => later_ja().await.ok(),
        Language::Chinese => later_zh().await.ok(),
    }
}

/// `None` if a download failed. What has come is not downloaded again.
pub async fn later_part(language: Language) -> Option<(Loaded, NewDevices)> {
    let (code, texts) = join(later(), all_texts(language)).await;
    let (part, new_devices) = code.ok()?;
    Some((Loaded { part, texts: texts? }, new_devices))
}
