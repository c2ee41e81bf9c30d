//! Where the program is cut into parts. Whatever only one of these functions leads to, data included, is in a file of
//! its own. Only `scripts/build` makes the cuts: in any other build the functions return at once.

use futures::future::join;

use super::requests::{self, NewDevices};
use crate::app;
use crate::reducer::{FirstPart, LaterPart, Loaded, Route};
use crate::store::Language;

/// `assets/load.js` knows the parts by these names.
macro_rules! parts {
    ($($name:ident: $type:ty = $value:expr;)*) => {$(
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(split))]
        async fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
    )*};
}

pub(super) use parts;

parts! { circle_link: &'static FirstPart = &app::FIRST_PART_BY_LINK;
    later: (&'static LaterPart, NewDevices) = (&app::LATER_PART, requests::new_devices);

}

/// If the download for a circle's link fails, the later part opens that link.
pub async fn first_part(route: &Route) -> &'static FirstPart {
    let by_link = if route.path().starts_with("g/") { circle_link().await.ok() } else { None };
    by_link.unwrap_or(&app::FIRST_PART)
}

/// `None` if a download failed. What has come is not downloaded again.
pub async fn later_part(language: Language) -> Option<(Loaded, NewDevices)> {
    let (code, texts) = join(later(), super::texts::load(language)).await;
    let (part, new_devices) = code.ok()?;
    Some((Loaded { part, texts: texts? }, new_devices))
}
