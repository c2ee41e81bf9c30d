//! A month of dailies.

mod screen;

use std::convert::Infallible;
use std::iter::successors;

use baseball_rules::Date;
use baseball_rules::daily::RULES;
use screen::{CalendarView, DayState, DayView};
use yew::Html;

use crate::career::{Streaks, daily_result, kind};
use crate::reducer::{Context, Destination, Page, Scene, path};
use crate::routes;
use crate::store::Verdict;

pub fn open(path: &str) -> Option<Destination> {
    let month = path::after(path, routes::calendar().path())?.parse().ok();
    Some(Destination::page(Calendar(month)))
}

/// With a day of the month to show, unless that is the present one.
struct Calendar(Option<Date>);

impl Page for Calendar {
    type Msg = Infallible;

    fn advance(&mut self, cx: &mut Context) {
        cx.tick_each_second();
    }

    fn view(&self, scene: &Scene) -> Html {
        let (cx, today) = (scene.cx, scene.cx.clock.today);

        let month = self.0.unwrap_or(today).first_of_month();
        let dates = successors(Some(month), |date| date.next()).take(month.days_in_month() as usize);
        let streaks = Streaks::of(&cx.store, &kind::DAILY, RULES, today);
        let view = CalendarView {
            scoring: scene.cx.scoring(),
            month,
            previous: month.previous_month(),
            next: month.next_month().filter(|&next| next <= today),
            days: dates.map(|date| day(cx, date, &streaks)).collect(),
            streaks,
            has_circles: !cx.store.memberships().is_empty(),
            seconds_to_midnight: cx.clock.seconds_to_midnight,
        };
        screen::calendar(scene.texts(), view)
    }
}

fn day(cx: &Context, date: Date, streaks: &Streaks) -> DayView {
    let route = routes::daily(RULES, date);
    let result = daily_result(&cx.store, RULES, date);
    let is_rain_out = streaks.rain_outs.contains(&date.ordinal());
    let state = match result {
        _ if date > cx.clock.today => DayState::Future,
        Some(game) if game.verdict != Verdict::Won => DayState::Lost,
        Some(game) if game.assisted => DayState::Assisted,
        Some(game) if game.is_late() => DayState::Late(game.guesses),
        Some(game) => DayState::Won(game.guesses),
        None if is_rain_out => DayState::RainOut,

        None if cx.store.board(route.path()).is_some_and(|board| !board.is_untouched()) => DayState::Begun,
        None => DayState::Open,
    };
    DayView { date, state, is_today: date == cx.clock.today, route }
}
