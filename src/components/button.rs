use yew::html::IntoPropValue;
use yew::prelude::*;

use super::{Icon, icon, use_ui};
use crate::reducer::{Confirmation, Msg};
use crate::routes::Route;

#[derive(Clone, PartialEq)]
pub enum Action {
    Send(Msg),
    /// With an `href`.
    Go(String),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// What the player most likely wants next. A screen has one.
    Main,
    Danger,
    Quiet,
    /// A key of the pad.
    Key,
    /// An icon that not everyone knows, over its label.
    Captioned(Icon),
    /// An emoji, in place of the label.
    Sign(&'static str),
}

impl Look {
    pub fn main_if(is_main: bool) -> Self {
        if is_main { Self::Main } else { Self::Plain }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// A message, a route, or a question to ask first.
    pub action: Action,
    #[prop_or_default]
    pub look: Look,
    /// Shown in place of the label.
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Its `data-testid`.
    #[prop_or_default]
    pub id: Option<&'static str>,
    /// Its `data-value`.
    #[prop_or_default]
    pub value: Option<String>,
    /// The key that presses it.
    #[prop_or_default]
    pub shortcut: Option<&'static str>,
}

/// A button, or a link that looks like one.
#[component]
pub fn Button(props: &Props) -> Html {
    let ui = use_ui();
    let &Props { look, id, shortcut, .. } = props;
    let class = match look {
        _ if props.icon.is_some() => "icon-button",
        Look::Captioned(_) => "icon-button captioned",
        Look::Plain | Look::Sign(_) => "button",
        Look::Main => "button main",
        Look::Danger => "button danger",
        Look::Quiet => "button quiet",
        Look::Key => "key word",
    };
    let label = props.label.clone();
    let (name, content) = match (props.icon, look) {
        (Some(picture), _) => (Some(label), icon(picture)),
        (None, Look::Captioned(picture)) => (None, html! { <>{ icon(picture) }{ label }</> }),
        (None, Look::Sign(sign)) => (Some(label), sign.into()),
        (None, _) => (None, label.into()),
    };
    match props.action.clone() {
        Action::Go(href) => html! {
            <a {class} {href} aria-label={name.clone()} title={name} aria-keyshortcuts={shortcut} data-testid={id} data-value={props.value.clone()}>{ content }</a>
        },
        Action::Send(msg) => html! {
            <button type="button" {class} aria-label={name.clone()} title={name} aria-keyshortcuts={shortcut}
                data-testid={id} data-value={props.value.clone()} onclick={ui.on_press(id, msg)}>
                { content }
            </button>
        },
    }
}

#[derive(PartialEq, Properties)]
pub struct NewGameProps {
    pub label: AttrValue,
    #[prop_or(Action::Send(Msg::NewGame))]
    pub action: Action,
    #[prop_or(Look::Main)]
    pub look: Look,
}

/// An ending's way to the next game.
#[component]
pub fn NewGameButton(NewGameProps { label, action, look }: &NewGameProps) -> Html {
    html! { <Button id="new-game" shortcut="N" {label} action={action.clone()} look={*look} /> }
}

/// The way out of a room.
pub fn leave_button(question: Confirmation) -> Html {
    html! { <Button id="leave" label={question.yes} look={Look::Captioned(Icon::DOOR)} action={question.clone()} /> }
}

macro_rules! action_from {
    ($($source:ty => $action:expr,)*) => {$(
        impl From<$source> for Action {
            fn from(source: $source) -> Self {
                $action(source)
            }
        }

        impl IntoPropValue<Action> for $source {
            fn into_prop_value(self) -> Action {
                self.into()
            }
        }
    )*};
}

action_from! {
    Msg => Action::Send,
    Route => |route: Route| Action::Go(route.href()),
    Confirmation => |question: Confirmation| Action::Send(question.into()),
}
