//! A month of dailies.

mod screen;

use std::iter::successors;

use baseball_rules::{Date, Preset, Rules};
use screen::{CalendarView, DayState, DayView};
use yew::Html;

use crate::career::{Streaks, daily_result, kind};
use crate::reducer::{Context, Destination, Notice, Page, Scene};
use crate::routes;
use crate::store::Verdict;

pub fn open(path: &str) -> Option<Destination> {
    (path == routes::calendar().path()).then(|| Destination::page(Calendar::default()))
}

/// What the player has picked.
#[derive(Default)]
struct Calendar {
    rules: Option<Rules>,
    month: Option<Date>,
}

#[derive(Clone, PartialEq)]
enum CalendarMsg {
    ShowRules(Rules),
    ShowMonth(Date),
}

impl Page for Calendar {
    type Msg = CalendarMsg;
    const IS_REMEMBERED: bool = true;

    fn handle(&mut self, msg: CalendarMsg, _: &mut Context) -> Result<(), Notice> {
        match msg {
            CalendarMsg::ShowRules(rules) => self.rules = Some(rules),
            CalendarMsg::ShowMonth(month) => self.month = Some(month),
        }
        Ok(())
    }

    fn advance(&mut self, cx: &mut Context) {
        cx.tick_each_second();
    }

    fn view(&self, scene: &Scene) -> Html {
        let (cx, today) = (scene.cx, scene.cx.clock.today);
        let rules = self.rules.or_else(|| rules_of_last_daily(cx)).unwrap_or(Preset::Classic.rules());
        let month = self.month.unwrap_or(today.first_of_month());
        let dates = successors(Some(month), |date| date.next()).take(month.days_in_month() as usize);
        let streaks = Streaks::of(&cx.store, &kind::DAILY, rules, today);
        let view = CalendarView {
            scoring: scene.cx.scoring(),
            rules,
            month,
            previous: month.previous_month(),
            next: month.next_month().filter(|&next| next <= today),
            days: dates.map(|date| day(cx, rules, date, &streaks)).collect(),
            streaks,
            has_circles: !cx.store.memberships().is_empty(),
            seconds_to_midnight: cx.clock.seconds_to_midnight,
        };
        screen::calendar(scene.texts(), view)
    }
}

fn rules_of_last_daily(cx: &Context) -> Option<Rules> {
    cx.parts.game_at(cx.store.last_route()?).filter(|game| game.setup.kind == Some(kind::DAILY))?.setup.rules
}

fn day(cx: &Context, rules: Rules, date: Date, streaks: &Streaks) -> DayView {
    let route = routes::daily(rules, date);
    let result = daily_result(&cx.store, rules, date);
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
