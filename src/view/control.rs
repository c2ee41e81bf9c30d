//! The things that a player can press, pick or type into.

use crate::{
    message::{Msg, TextTarget},
    route::Route,
};

/// A button or a link.
#[derive(Clone, Debug, PartialEq, yew::Properties)]
pub struct Control {
    pub label: String,
    pub action: Action,
    pub look: Look,
    /// Shown in place of the label.
    pub icon: Option<Icon>,
    /// Its `data-testid`.
    pub id: Option<&'static str>,
    /// Its `data-value`.
    pub value: Option<String>,
    /// The key that presses it.
    pub shortcut: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Send(Msg),
    Go(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    /// What the player most likely wants next. A screen has one.
    Main,
    Danger,
    Quiet,
    /// An emoji, in place of the label.
    Sign(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Home,
    Close,
    Help,
    Flag,
    Door,
    Restart,
    Delete,
    Undo,
    Left,
    Right,
    Down,
    Sound,
    Mute,
    Lock,
    Ball,
    Cap,
    Bat,
    Calendar,
    Sliders,
    People,
    Party,
    Robot,
    Phone,
    Globe,
    Send,
    Bolt,
    Swap,
    Clipboard,
    Trophy,
    Play,
    Bulb,
    Search,
    Pennant,
    /// One of the drawings in `assets/faces.svg`.
    Face(&'static str),
    Picture,
}

impl Control {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            action: action.into(),
            look: Look::Plain,
            icon: None,
            id: None,
            value: None,
            shortcut: None,
        }
    }

    pub fn main(self) -> Self {
        Self { look: Look::Main, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn shortcut(self, key: &'static str) -> Self {
        Self { shortcut: Some(key), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

impl From<Msg> for Action {
    fn from(msg: Msg) -> Self {
        Self::Send(msg)
    }
}

impl From<Route> for Action {
    fn from(route: Route) -> Self {
        Self::Go(route.href())
    }
}

impl From<Confirmation> for Action {
    fn from(confirmation: Confirmation) -> Self {
        Self::Send(Msg::Ask(Box::new(confirmation)))
    }
}

/// A step that cannot be undone, and so is asked about first.
#[derive(Clone, Debug, PartialEq)]
pub struct Confirmation {
    pub question: String,
    pub warning: Option<&'static str>,
    pub yes: &'static str,
    pub then: Msg,
    /// A milder way to the same end.
    pub instead: Option<Control>,
}

impl Confirmation {
    pub fn new(question: impl Into<String>, yes: &'static str, then: Msg) -> Self {
        Self { question: question.into(), warning: None, yes, then, instead: None }
    }
}

/// One of several options.
#[derive(Clone, PartialEq, yew::Properties)]
pub struct Choice {
    pub label: &'static str,
    pub shows_label: bool,
    pub options: Vec<ChoiceOption>,
    pub id: Option<&'static str>,
}

#[derive(Clone, PartialEq)]
pub struct ChoiceOption {
    pub label: String,
    pub is_picked: bool,
    pub icon: Option<Icon>,
    /// Its `data-testid`.
    pub id: Option<String>,
    pub msg: Msg,
}

impl Choice {
    /// Each option is a label, whether it is the current one, and the message that makes it so.
    pub fn new(
        label: &'static str,
        options: impl IntoIterator<Item = (impl Into<String>, bool, Msg)>,
    ) -> Self {
        let options = options.into_iter().map(|(label, is_picked, msg)| ChoiceOption {
            label: label.into(),
            is_picked,
            icon: None,
            id: None,
            msg,
        });
        Self { label, shows_label: true, options: options.collect(), id: None }
    }

    /// Its label is only spoken.
    pub fn unlabelled(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

#[derive(Clone, PartialEq, yew::Properties)]
pub struct Field {
    pub label: String,
    pub initial: String,
    pub most: usize,
    pub target: TextTarget,
    /// Its `data-testid`.
    pub id: Option<&'static str>,
}

impl Field {
    pub fn new(label: &str, initial: &str, most: usize, target: TextTarget) -> Self {
        Self { label: label.into(), initial: initial.into(), most, target, id: None }
    }
}
