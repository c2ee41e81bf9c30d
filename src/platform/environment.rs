//! Time, randomness and surroundings, read as plain data for the reducer.

use baseball_rules::{Date, Dice};
use gloo::utils::window;

use crate::reducer::{Clock, Environment, InAppBrowser};

pub fn read() -> Environment {
    let (navigator, href) = (window().navigator(), window().location().href().unwrap_or_default());

    let agent = navigator.user_agent().unwrap_or_default();
    let is_installed = matches("(display-mode: standalone)");
    // The browser refuses to tell where the page around a frame is, if that is on another site.
    let is_framed = window().top().ok().flatten().is_some_and(|top| top.location().href().is_err());
    Environment {
        address: href.split(['?', '#']).next().unwrap_or_default().to_owned(),
        language: super::page::browser_language(),
        in_app: if is_installed {
            None
        } else {
            InAppBrowser::of(&agent).or(is_framed.then_some(InAppBrowser::FRAME))
        },
        is_installed,
        tab_copy: super::history::kept_copy(),
        prompts_to_keep_storage: agent.contains("Firefox/"),
        can_vibrate: super::sound::can_vibrate(),
        tab: dice().id().unwrap_or_default(),
    }
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn clock() -> Clock {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
    // The browser finds the next local midnight, however long a clock change makes this day.
    let midnight = js_sys::Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
    Clock {
        now: now.get_time() as u64,
        today: Date::new(year, month + 1, day).unwrap_or_default(),
        seconds_to_midnight: ((midnight.get_time() - now.get_time()) / 1000.0).ceil() as u32,
    }
}

/// Empty if the browser gives no randomness, which the reducer then reports.
pub fn dice() -> Dice {
    let mut bytes = [0; Dice::BYTES];
    getrandom::fill(&mut bytes).map(|()| Dice::new(&bytes)).unwrap_or_default()
}
