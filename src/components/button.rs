use yew::prelude::*;

use super::{icon, use_ui};
use crate::view::{Action, Control, Look};

/// A button, or a link that looks like one.
#[component]
pub fn Button(control: &Control) -> Html {
    let ui = use_ui();
    let Control { label, action, look, id, value, shortcut, .. } = control.clone();
    let class = match look {
        _ if control.icon.is_some() => "icon-button",
        Look::Plain | Look::Sign(_) => "button",
        Look::Main => "button main",
        Look::Danger => "button danger",
        Look::Quiet => "button quiet",
    };
    let (name, content) = match (control.icon, look) {
        (Some(picture), _) => (Some(label), icon(picture)),
        (None, Look::Sign(sign)) => (Some(label), sign.into()),
        (None, _) => (None, label.into()),
    };
    match action {
        Action::Go(href) => html! {
            <a {class} {href} aria-label={name.clone()} title={name} aria-keyshortcuts={shortcut} data-testid={id}>{ content }</a>
        },
        Action::Send(msg) => html! {
            <button type="button" {class} aria-label={name.clone()} title={name} aria-keyshortcuts={shortcut} data-testid={id} data-value={value}
                onclick={ui.sends(msg)}>
                { content }
            </button>
        },
    }
}

pub fn buttons(controls: &[Control]) -> Html {
    controls.iter().map(|control| html! { <Button ..control.clone() /> }).collect()
}
