//! What a route can lead to.

use baseball_rules::Rules;
use baseball_rules::link::LinkError;
use yew::Html;

use super::{AnyPage, Context, GameMode, GameRoute, Page, Part, Scene};
use crate::i18n::Texts;
use crate::routes::Route;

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
    /// A part that has not come yet would know.
    Awaited(Part),
}

impl Destination {
    pub fn game(mode: impl GameMode) -> Self {
        Self::Game(GameRoute::new(mode))
    }

    /// The game at `stem/RULES`, which for the bare stem has the `usual` rules.
    pub fn game_under<M: GameMode>(
        path: &str,
        stem: &str,
        usual: Rules,
        mode: fn(Rules) -> M,
    ) -> Option<Self> {
        Some(Self::of(path::rules_after(path, stem, usual)?, |rules| Self::game(mode(rules))))
    }

    pub fn page(page: impl Page) -> Self {
        Self::Page(Box::new(page))
    }

    pub fn screen(draw: impl Fn(&Scene) -> Html + 'static) -> Self {
        Self::page(super::page::Plain(draw))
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

    /// A dead end, with the message that says why.
    pub fn broken(why: fn(&Texts) -> &'static str) -> Self {
        Self::Broken(RouteError::saying(why))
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

    pub fn saying(words: fn(&Texts) -> &'static str) -> Self {
        Self::new(move |t| words(t).into())
    }

    /// For a route that no mode or page knows.
    pub fn unknown(route: &Route) -> Self {
        if route.is_too_long() { LinkError::TooLong.into() } else { Self::saying(Texts::app_unknown_route) }
    }

    pub fn unknown_rules() -> Self {
        Self::saying(Texts::app_unknown_rules)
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
    use baseball_rules::Rules;

    use super::RouteError;

    /// What follows `stem/`, which is nothing for the bare stem. `None` for another path.
    pub fn after<'a>(path: &'a str, stem: &str) -> Option<&'a str> {
        match path.strip_prefix(stem)? {
            "" => Some(""),
            rest => rest.strip_prefix('/'),
        }
    }

    /// Reads `stem/RULES`, or the bare stem as the `usual` rules.
    pub fn rules_after(path: &str, stem: &str, usual: Rules) -> Option<Result<Rules, RouteError>> {
        match after(path, stem)? {
            "" => Some(Ok(usual)),
            rest if rest.contains('/') => None,
            rules => Some(rules.parse().map_err(|_| RouteError::unknown_rules())),
        }
    }

    /// Reads `stem/TOKEN`, up to whatever a messenger has appended.
    pub fn token_after<'a>(path: &'a str, stem: &str) -> Option<&'a str> {
        after(path, stem)?.split(|c: char| !c.is_ascii_alphanumeric()).next()
    }
}
