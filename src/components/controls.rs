//! Buttons, links and fields: the only elements that send messages.

use web_sys::HtmlInputElement;
use yew::{Callback, Event, Html, TargetCast, html};

use super::{
    Icon,
    markup::{element, group, list, text, with},
};
use crate::{i18n::Texts, reducer::Msg, route::Route};

/// The language, and the way to the reducer.
#[derive(Clone, PartialEq)]
pub struct Ui {
    pub t: &'static Texts,
    pub send: Callback<Msg>,
    /// Takes a change of a file input, which only the platform can read.
    pub read_file: Callback<Event>,
}

/// A label, whether it is the current choice, and the message that makes it so.
pub type Choice = (String, bool, Msg);

impl Ui {
    pub fn button_with(&self, class: &'static str, content: Html, msg: Msg) -> Html {
        html! { <button type="button" {class} onclick={self.send.reform(move |_| msg.clone())}>{ content }</button> }
    }

    pub fn button(&self, label: &str, msg: Msg) -> Html {
        self.button_with("button", label.to_owned().into(), msg)
    }

    pub fn main_button(&self, label: &str, msg: Msg) -> Html {
        self.button_with("button main", label.to_owned().into(), msg)
    }

    pub fn icon_button(&self, icon: Icon, label: &str, msg: Msg) -> Html {
        labelled(self.button_with("icon-button", icon.view(), msg), label)
    }

    pub fn link_with(&self, class: &'static str, content: Html, route: &Route) -> Html {
        with(element("a", class, content), "href", &route.href())
    }

    pub fn link(&self, label: &str, route: &Route) -> Html {
        self.link_with("button", label.to_owned().into(), route)
    }

    pub fn main_link(&self, label: &str, route: &Route) -> Html {
        self.link_with("button main", label.to_owned().into(), route)
    }

    pub fn icon_link(&self, icon: Icon, label: &str, route: &Route) -> Html {
        labelled(self.link_with("icon-button", icon.view(), route), label)
    }

    pub fn toggle(&self, class: &'static str, (label, pressed, msg): Choice) -> Html {
        with(
            self.button_with(class, label.into(), msg),
            "aria-pressed",
            if pressed { "true" } else { "false" },
        )
    }

    /// A row of options with no visible label.
    pub fn options(&self, label: &str, choices: Vec<Choice>) -> Html {
        let buttons = choices.into_iter().map(|choice| self.toggle("option", choice)).collect();
        with(with(group("options", buttons), "role", "group"), "aria-label", label)
    }

    pub fn choice(&self, label: &str, choices: Vec<Choice>) -> Html {
        group("field", vec![text("span", "", label), self.options(label, choices)])
    }

    pub fn switch(&self, label: &str, on: bool, set: &dyn Fn(bool) -> Msg) -> Html {
        self.choice(label, vec![(self.t.off.into(), !on, set(false)), (self.t.on.into(), on, set(true))])
    }

    /// Only the `value` attribute is set, never the property, so a redraw cannot disturb an input method.
    pub fn text_field(
        &self,
        label: &str,
        initial: &str,
        most: usize,
        change: Box<dyn Fn(String) -> Msg>,
    ) -> Html {
        let oninput = self.send.reform(move |event: yew::InputEvent| {
            change(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let input = html! {
            <input type="text" maxlength={most.to_string()} autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
        };
        element("label", "field", list(vec![text("span", "", label), with(input, "value", initial)]))
    }
}

fn labelled(control: Html, label: &str) -> Html {
    with(with(control, "aria-label", label), "title", label)
}
