//! Each language's compiled texts, which are a download of their own.

use super::parts::parts;
use crate::i18n::Texts;
use crate::store::Language;

macro_rules! catalogs {
    ($($part:ident $tag:literal),*) => {
        parts! {
            $($part: &'static [u8] = include_bytes!(concat!(env!("OUT_DIR"), "/", $tag));)*
        }

        /// `None` if the download failed.
        pub async fn load(language: Language) -> Option<&'static Texts> {
            let compiled = match language.tag() {
                $($tag => $part().await.ok()?,)*
                _ => return None,
            };
            Texts::read(language, compiled)
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/catalogs.rs"));
