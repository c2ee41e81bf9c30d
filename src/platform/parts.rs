//! Where the program is cut into parts. Whatever only one of these functions leads to, data included, is in a file of
//! its own. Only `scripts/build` makes the cuts: in any other build the functions return at once.

use super::devices::{self, SetUp};
use crate::app;
use crate::reducer::{Downloaded, Part};

/// `crates/site` and `assets/load.js` know the parts by these names.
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

/// A part, and if it has screens of its own or makes requests, what readies the page for it.
pub type Loaded = (Downloaded, Option<SetUp>);

const DEVICES: Option<SetUp> = Some(devices::set_up);

parts! {
    records: Loaded = (Downloaded::Records(&app::RECORDS), None);
    arrivals: Loaded = (Downloaded::Arrivals(&app::ARRIVALS), None);
    home: Loaded = (Downloaded::Home(&app::HOME), DEVICES);
    pages: Loaded = (Downloaded::Pages(&app::PAGES), DEVICES);
    coach: Loaded = (Downloaded::Coach(&app::COACH), DEVICES);
    links: Loaded = (Downloaded::Links(&app::LINKS), DEVICES);
    rooms: Loaded = (Downloaded::Rooms(&app::ROOMS), DEVICES);
    career: Loaded = (Downloaded::Career(&app::CAREER), DEVICES);
}

/// `None` if a download failed. What has come is not downloaded again.
pub async fn load(part: Part) -> Option<Loaded> {
    let loaded = match part {
        Part::Records => records().await,
        Part::Arrivals => arrivals().await,
        Part::Home => home().await,
        Part::Pages => pages().await,
        Part::Coach => coach().await,
        Part::Links => links().await,
        Part::Rooms => rooms().await,
        Part::Career => career().await,
    };
    loaded.ok()
}
