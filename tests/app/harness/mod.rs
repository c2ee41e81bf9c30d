//! What the tests play with.

mod broker;
pub mod disk;
mod page;
mod player;
mod tab;

use std::sync::LazyLock;

use futures::executor::block_on;
use number_baseball::i18n::Texts;
use number_baseball::platform::load_texts;
use number_baseball::store::Language;
pub use page::Page;
pub use player::{KINDS, device, old_export, play};
pub use tab::Tab;

pub fn language(tag: &str) -> Language {
    tag.parse::<Language>().unwrap()
}

pub fn texts(language: Language) -> &'static Texts {
    static ALL: LazyLock<Vec<&Texts>> =
        LazyLock::new(|| Language::all().map(|language| block_on(load_texts(language)).unwrap()).collect());
    ALL.iter().find(|texts| texts.language == language).unwrap()
}

/// A message of one line, as its file has it.
pub fn message(language: Language, id: &str) -> String {
    let file = std::fs::read_to_string(format!("locales/{}.ftl", language.tag())).unwrap();
    file.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).unwrap().into()
}
