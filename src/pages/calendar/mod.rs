//! A month of dailies.

mod screen;

use std::convert::Infallible;
use std::iter::successors;

use baseball_rules::Date;
use screen::CalendarView;
use yew::Html;

use crate::components::DayState;
use crate::present::days;
use crate::reducer::{Context, Destination, Page, Scene, path};
use crate::routes;

pub fn open(path: &str) -> Option<Destination> {
    let month = path::after(path, routes::calendar().path())?.parse().ok();
    Some(Destination::page(Calendar(month)))
}

/// With a day of the month to show, unless that is the present one.
struct Calendar(Option<Date>);

impl Page for Calendar {
    type Msg = Infallible;

    fn advance(&mut self, cx: &mut Context) {
        cx.tick_each_minute();
    }

    fn view(&self, scene: &Scene) -> Html {
        let (cx, today) = (scene.cx, scene.today);

        let month = self.0.unwrap_or(today).first_of_month();
        let dates = successors(Some(month), |date| date.next()).take(month.days_in_month() as usize);
        let streaks = days::streaks(cx);
        let view = CalendarView {
            scoring: scene.cx.scoring(),
            month,
            next: month
                .next_month()
                .filter(|&next| !matches!(days::view(cx, next, &streaks).state, DayState::Future)),
            days: dates.map(|date| days::view(cx, date, &streaks)).collect(),
            streaks,
            has_circles: !cx.store.memberships().is_empty(),
            seconds_to_midnight: cx.clock.seconds_to_midnight,
        };
        screen::calendar(scene.t, view)
    }
}
