//! The app comes in two parts. The first plays at once, and reaches the later one only through [`LaterPart`], so
//! whatever only that table leads to is downloaded later.

use std::any::Any;

use yew::Html;

use super::{
    AnyMsg, Context, Destination, Effect, Event, GameRoute, Model, Notice, Opener, Place, Route, Scene,
    navigation,
};
use crate::i18n::Texts;

/// The wait before a failed download is tried again. It doubles with each failure.
const FIRST_WAIT_MS: u64 = 1_000;
const LONGEST_WAIT_MS: u64 = 30_000;

pub struct FirstPart {
    pub openers: &'static [Opener],
    /// Where a first visit lands.
    pub first_game: fn() -> Route,
}

pub struct LaterPart {
    pub openers: &'static [Opener],
    pub services: &'static [&'static dyn Service],
    /// Later code that the first part calls once it is there, each found by its type.
    pub additions: &'static [&'static (dyn Any + Sync)],
}

/// Something in the later part that runs beside every screen, such as the coach or a live room.
pub trait Service: Sync {
    /// The later part has come, and no route has been opened with it yet.
    fn on_load(&self, _: &mut Context) {}

    fn handle(&self, _: &AnyMsg, _: &mut Model) -> Result<(), Notice> {
        Ok(())
    }

    /// Sees every event, after the core has dealt with it.
    fn on_event(&self, _: &Event, _: &mut Model) -> Result<(), Notice> {
        Ok(())
    }

    /// The player is leaving one route for another.
    fn on_leave(&self, _: &mut Context) {}

    /// Something to say above any screen.
    fn banner(&self, _: &Scene) -> Html {
        Html::default()
    }

    /// Called after every event, before the game or the page advances.
    fn prepare(&self, _: &mut Model) {}

    /// Does what follows from the model, once the game has advanced and been saved.
    fn settle(&self, _: &mut Model) -> Result<(), Notice> {
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Loaded {
    pub part: &'static LaterPart,
    pub texts: &'static Texts,
}

pub struct Parts {
    first: &'static FirstPart,
    texts: &'static Texts,
    later: Option<Loaded>,
    is_loading: bool,
    /// Downloads that have failed since one last came, and the time of the last.
    failures: u32,
    failed_at: Option<u64>,
}

impl Parts {
    pub fn new(first: &'static FirstPart, texts: &'static Texts) -> Self {
        Self { first, texts, later: None, is_loading: false, failures: 0, failed_at: None }
    }

    pub fn is_complete(&self) -> bool {
        self.later.is_some()
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    pub fn texts(&self) -> &'static Texts {
        self.texts
    }

    pub fn first_game(&self) -> Route {
        (self.first.first_game)()
    }

    /// `None` until the later part has come.
    pub fn addition<T: 'static>(&self) -> Option<&'static T> {
        self.later?.part.additions.iter().find_map(|&addition| (addition as &dyn Any).downcast_ref())
    }

    /// `None` if no part that is here knows the route.
    pub fn look_up(&self, route: &str) -> Option<Destination> {
        let later = self.later.map_or(&[][..], |later| later.part.openers);
        self.first.openers.iter().chain(later).find_map(|open| open(route))
    }

    pub fn game_at(&self, route: &str) -> Option<GameRoute> {
        if let Destination::Game(game) = self.look_up(route)? { Some(game) } else { None }
    }

    pub fn services(&self) -> &'static [&'static dyn Service] {
        self.later.map_or(&[], |later| later.part.services)
    }

    pub(super) fn retry_now(&mut self) {
        self.failed_at = None;
    }
}

/// Asks for the later part, or for the texts of a language that the player has just picked.
pub(super) fn request_missing(cx: &mut Context) {
    let (language, now, parts) = (cx.language(), cx.clock.now, &mut cx.parts);
    if parts.is_complete() && parts.texts.language == language {
        parts.failures = 0;
        return;
    }
    if parts.is_loading {
        return;
    }
    let wait = (FIRST_WAIT_MS << parts.failures.saturating_sub(1).min(8)).min(LONGEST_WAIT_MS);
    match parts.failed_at.map(|then| wait.saturating_sub(now.abs_diff(then))) {
        None | Some(0) => {
            parts.is_loading = true;
            cx.effects.push(Effect::Load(language));
        }
        Some(left) => cx.tick_in(left),
    }
}

pub(super) fn receive(model: &mut Model, loaded: Option<Loaded>) {
    let cx = &mut model.cx;
    cx.parts.is_loading = false;
    let Some(later) = loaded else {
        cx.parts.failures = cx.parts.failures.saturating_add(1);
        cx.parts.failed_at = Some(cx.clock.now);
        return;
    };
    cx.parts = Parts { later: loaded, ..Parts::new(cx.parts.first, later.texts) };
    for service in later.part.services {
        service.on_load(cx);
    }
    if matches!(model.place, Place::Awaited) {
        navigation::open(model, model.route.clone());
    }
}
