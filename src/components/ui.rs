use web_sys::File;
use yew::prelude::*;

use crate::{i18n::Texts, message::Msg, store::Language};

/// The language, and the way to the reducer. Every component finds it in its context.
#[derive(Clone, PartialEq)]
pub struct Ui {
    pub t: &'static Texts,
    pub send: Callback<Msg>,
    /// Takes a file that the player picked, which only the platform can read.
    pub import: Callback<File>,
}

impl Ui {
    /// A listener that sends `msg`.
    pub fn sends<E: 'static>(&self, msg: Msg) -> Callback<E> {
        self.send.reform(move |_| msg.clone())
    }
}

#[hook]
pub fn use_ui() -> Ui {
    let detached =
        || Ui { t: Texts::of(Language::default()), send: Callback::noop(), import: Callback::noop() };
    use_context().unwrap_or_else(detached)
}
