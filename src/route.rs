//! The address after `#/`. Released routes must keep working.

use std::{fmt, str::FromStr};

use baseball_rules::{
    Seat,
    link::{LinkError, MAX_TOKEN_CHARS},
};
use percent_encoding::{percent_decode, percent_decode_str};

use crate::modes::Address;

/// Room for the longest token with every character percent-encoded.
const MAX_FRAGMENT_BYTES: usize = 4 * MAX_TOKEN_CHARS;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// Stands for the last board played.
    Resume,
    Game(Address),
    /// Other rules for a game like this one.
    Picker(Address),
    /// The choice of an opponent, or with one's id, of how to play them.
    Versus(String),
    /// A game's id, and whose guesses to grade.
    Review(String, Seat),
    Page(Page),
    Broken(RouteError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Calendar,
    Records,
    Settings,
    Help,
}

impl Page {
    const ALL: [Self; 5] = [Self::Home, Self::Calendar, Self::Records, Self::Settings, Self::Help];

    fn path(self) -> &'static str {
        match self {
            Self::Home => "menu",
            Self::Calendar => "calendar",
            Self::Records => "stats",
            Self::Settings => "settings",
            Self::Help => "help",
        }
    }
}

/// Why an address opens nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    Unknown,
    Rules,
    NoSuchDay,
    FutureDay,
    Link(LinkError),
    /// With the text at fault.
    Part(Part, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Grade,
    Number,
    Lesson,
    Row,
}

impl Part {
    pub fn is_bad(self, text: &str) -> RouteError {
        RouteError::Part(self, text.chars().take(24).collect())
    }
}

impl Route {
    /// Reads `location.hash`, as a messenger may have left it: percent-encoded once or twice, or with a query
    /// or the rest of a sentence stuck to its end.
    pub fn from_fragment(fragment: &str) -> Self {
        if fragment.len() > MAX_FRAGMENT_BYTES {
            return Self::Broken(RouteError::Link(LinkError::TooLong));
        }
        let once: Vec<u8> = percent_decode_str(fragment).collect();
        let path = percent_decode(&once).skip_while(|byte| b"#/".contains(byte));
        let path = path.take_while(|byte| byte.is_ascii_alphanumeric() || b"/.-".contains(byte));
        let path: String = path.map(char::from).collect();
        path.trim_end_matches(['/', '.', '-']).parse().unwrap_or_else(Self::Broken)
    }

    pub fn href(&self) -> String {
        format!("#/{self}")
    }

    pub fn address(&self) -> Option<&Address> {
        if let Self::Game(address) = self { Some(address) } else { None }
    }
}

impl From<Page> for Route {
    fn from(page: Page) -> Self {
        Self::Page(page)
    }
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(path: &str) -> Result<Self, RouteError> {
        if let Some(page) = Page::ALL.into_iter().find(|page| page.path() == path) {
            return Ok(Self::Page(page));
        }
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Ok(Self::Resume),
            ("review", rest) => {
                let (id, seat) = rest.split_once('/').unwrap_or((rest, ""));
                Ok(Self::Review(id.to_owned(), if seat == "1" { Seat::Second } else { Seat::First }))
            }
            ("versus", who) => Ok(Self::Versus(who.to_owned())),
            ("rules", stem) => {
                let address =
                    stem.parse().ok().filter(|address: &Address| address.stem().as_deref() == Some(stem));
                address.map(Self::Picker).ok_or(RouteError::Unknown)
            }
            _ => path.parse().map(Self::Game),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Resume | Self::Broken(_) => Ok(()),
            Self::Game(address) => address.fmt(f),
            Self::Picker(address) => write!(f, "rules/{}", address.stem().unwrap_or_default()),
            Self::Versus(who) if who.is_empty() => f.write_str("versus"),
            Self::Versus(who) => write!(f, "versus/{who}"),
            Self::Review(id, seat) => write!(f, "review/{id}/{}", u8::from(*seat)),
            Self::Page(page) => f.write_str(page.path()),
        }
    }
}
