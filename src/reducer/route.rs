//! The address after `#/`, and what it can lead to. Released routes must keep working.

use std::fmt;

use baseball_rules::link::{LinkError, MAX_TOKEN_CHARS};
use percent_encoding::{percent_decode, percent_decode_str};

use super::{AnyPage, Context, GameMode, GameRoute, Page};
use crate::i18n::Texts;

/// Room for the longest token with every character percent-encoded.
const MAX_FRAGMENT_BYTES: usize = 4 * MAX_TOKEN_CHARS;
/// No fragment reads as this path, so it can stand for one that was too long to read.
const TOO_LONG: &str = "…";

/// A path. The empty one stands for the last board played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(String);

impl Route {
    pub fn new(path: impl fmt::Display) -> Self {
        Self(path.to_string())
    }

    pub fn resume() -> Self {
        Self::default()
    }

    pub fn home() -> Self {
        Self::new("menu")
    }

    /// Reads `location.hash`, as a messenger may have left it: percent-encoded once or twice, or with a query
    /// or the rest of a sentence stuck to its end.
    pub fn from_fragment(fragment: &str) -> Self {
        if fragment.len() > MAX_FRAGMENT_BYTES {
            return Self::new(TOO_LONG);
        }
        let once: Vec<u8> = percent_decode_str(fragment).collect();
        let path = percent_decode(&once).skip_while(|byte| b"#/".contains(byte));
        let path = path.take_while(|byte| byte.is_ascii_alphanumeric() || b"/.-".contains(byte));
        Self::new(path.map(char::from).collect::<String>().trim_end_matches(['/', '.', '-']))
    }

    pub fn path(&self) -> &str {
        &self.0
    }

    pub fn href(&self) -> String {
        format!("#/{self}")
    }

    /// Why a route that no mode or page knows opens nothing.
    pub fn error(&self) -> RouteError {
        if self.0 == TOO_LONG {
            LinkError::TooLong.into()
        } else {
            RouteError::new(|t| t.app_unknown_route().into())
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Reads the paths of one mode or page, and returns `None` for any other path.
pub type Opener = fn(&str) -> Option<Destination>;

type Follow = Box<dyn FnOnce(&mut Context) -> Destination>;

pub enum Destination {
    Game(GameRoute),
    Page(Box<dyn AnyPage>),
    Elsewhere(Route),
    /// Where it leads depends on what the player has stored.
    Depends(Follow),
    /// The same, for a link that someone sent. What it carries is taken in on the way.
    Link(Follow),
    Broken(RouteError),
}

impl Destination {
    pub fn game(mode: impl GameMode) -> Self {
        Self::Game(GameRoute::new(mode))
    }

    pub fn page(page: impl Page) -> Self {
        Self::Page(Box::new(page))
    }

    pub fn depends(follow: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Depends(Box::new(follow))
    }

    /// The game under way at a route, or a new one in place of one that is over.
    pub fn afresh(route: Route) -> Self {
        Self::depends(|cx| {
            super::boards::deal_if_over(&route, cx);
            Self::Elsewhere(route)
        })
    }

    pub fn link(follow: impl FnOnce(&mut Context) -> Self + 'static) -> Self {
        Self::Link(Box::new(follow))
    }

    /// The destination of what was read from a path, unless the path was at fault.
    pub fn of<T>(read: Result<T, impl Into<RouteError>>, destination: impl FnOnce(T) -> Self) -> Self {
        read.map_or_else(|error| Self::Broken(error.into()), destination)
    }
}

/// Why an address opens nothing. It is put into words only when it is shown, since paths are read with no texts.
pub struct RouteError(Box<dyn Fn(&Texts) -> String>);

impl RouteError {
    pub fn new(words: impl Fn(&Texts) -> String + 'static) -> Self {
        Self(Box::new(words))
    }

    pub fn unknown_rules() -> Self {
        Self::new(|t| t.app_unknown_rules().into())
    }

    /// Quotes the piece of the path that is at fault.
    pub fn quoting(piece: &str, words: fn(&Texts, &str) -> String) -> Self {
        let piece: String = piece.chars().take(24).collect();
        Self::new(move |t| words(t, &piece))
    }

    pub fn in_words(&self, t: &Texts) -> String {
        (self.0)(t)
    }
}

impl From<LinkError> for RouteError {
    fn from(error: LinkError) -> Self {
        Self::new(move |t| t.link_error(error).into())
    }
}

/// Reading the paths that modes have in common.
pub mod path {
    use baseball_rules::{Preset, Rules};

    use super::RouteError;

    /// What follows `stem/`, which is nothing for the bare stem. `None` for another path.
    pub fn after<'a>(path: &'a str, stem: &str) -> Option<&'a str> {
        match path.strip_prefix(stem)? {
            "" => Some(""),
            rest => rest.strip_prefix('/'),
        }
    }

    /// Reads `stem/RULES`, or the bare stem as the `usual` rules.
    pub fn rules_after(path: &str, stem: &str, usual: Preset) -> Option<Result<Rules, RouteError>> {
        match after(path, stem)? {
            "" => Some(Ok(usual.rules())),
            rest if rest.contains('/') => None,
            rules => Some(rules.parse().map_err(|_| RouteError::unknown_rules())),
        }
    }

    /// Reads `stem/TOKEN`, up to whatever a messenger has appended.
    pub fn token_after<'a>(path: &'a str, stem: &str) -> Option<&'a str> {
        after(path, stem)?.split(|c: char| !c.is_ascii_alphanumeric()).next()
    }
}
