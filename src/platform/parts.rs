//! Where the program is cut into parts. Whatever only one of these functions leads to, data included, is in a file of
//! its own. Only `scripts/build` makes the cuts: in any other build the functions return at once.

use super::devices::{self, SetUp};
use crate::app;
use crate::reducer::{Context, Part};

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

/// What adds a part to the context, and if it has screens of its own or makes requests, what readies the page for it.
pub type Loaded = (fn(&mut Context), Option<SetUp>);

const DEVICES: Option<SetUp> = Some(devices::set_up);

parts! {
    records: Loaded = (app::parts::add_records, None);
    arrivals: Loaded = (app::parts::add_arrivals, None);
    home: Loaded = (app::parts::add_home, DEVICES);
    pages: Loaded = (app::parts::add_pages, DEVICES);
    coach: Loaded = (app::parts::add_coach, DEVICES);
    links: Loaded = (app::parts::add_links, DEVICES);
    rooms: Loaded = (app::parts::add_rooms, DEVICES);
    career: Loaded = (app::parts::add_career, DEVICES);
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
