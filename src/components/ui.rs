//! What every component finds in its context: the language, and the way to the reducer.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::Surroundings;
use crate::i18n::Texts;
use crate::reducer::Msg;

#[derive(PartialEq)]
pub struct Ui {
    pub t: &'static Texts,
    pub wiring: Wiring,
    pub surroundings: Surroundings,
}

#[derive(Clone, Default, PartialEq)]
pub struct Wiring {
    pub send: Callback<Msg>,
    /// Takes a file that the player picked, which only the platform can read.
    pub read_file: Callback<File>,
    /// Is told of each control as it is drawn, with its `data-testid`. That is how a test with no browser presses it.
    pub observer: Option<Callback<(Option<String>, Control)>>,
}

#[derive(Clone)]
pub enum Control {
    Button(Msg),
    /// Makes the message for what was typed.
    Field(Callback<String, Msg>),
}

impl Ui {
    /// The listener of a control that sends `msg`.
    pub fn on_press<E: 'static>(&self, id: Option<&str>, msg: Msg) -> Callback<E> {
        if let Some(observer) = &self.wiring.observer {
            observer.emit((id.map(Into::into), Control::Button(msg.clone())));
        }
        self.wiring.send.reform(move |_| msg.clone())
    }

    /// The listener of a control that sends what was typed.
    pub fn on_text(&self, id: Option<&str>, message: Callback<String, Msg>) -> Callback<String> {
        if let Some(observer) = &self.wiring.observer {
            observer.emit((id.map(Into::into), Control::Field(message.clone())));
        }
        self.wiring.send.reform(move |text| message.emit(text))
    }
}

#[hook]
pub fn use_ui() -> Rc<Ui> {
    use_context().expect("every screen is drawn inside the app's root, which provides this")
}

#[hook]
pub fn use_texts() -> &'static Texts {
    use_ui().t
}
