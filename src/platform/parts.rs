//! Where the program is cut into parts. Whatever only one of these functions leads to, data included, is in a file of
//! its own. Only `scripts/build` makes the cuts: in any other build the functions return at once.

use futures::future::join;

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

parts! {
    devices: SetUp = devices::set_up;
    home: Downloaded = Downloaded::Home(&app::HOME);
    coach: Downloaded = Downloaded::Coach(&app::COACH);
    links: Downloaded = Downloaded::Links(&app::LINKS);
    rooms: Downloaded = Downloaded::Rooms(&app::ROOMS);
    career: Downloaded = Downloaded::Career(&app::CAREER);
}

/// `None` if a download failed. What has come is not downloaded again.
pub async fn load(part: Part) -> Option<(Downloaded, SetUp)> {
    let code = async {
        match part {
            Part::Home => home().await,
            Part::Coach => coach().await,
            Part::Links => links().await,
            Part::Rooms => rooms().await,
            Part::Career => career().await,
        }
    };
    let (code, set_up) = join(code, devices()).await;
    code.ok().zip(set_up.ok())
}
