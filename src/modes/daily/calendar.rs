//! A month of dailies.

use std::iter::successors;

use baseball_rules::{Date, Preset, Rules, daily};

use super::{Daily, SHELF, countdown, result, streaks};
use crate::{
    message::Msg,
    modes::Address,
    present::Scene,
    route::Route,
    store::Verdict,
    view::{Block, CalendarView, Choice, Control, Day, DayState, Figure, Icon, PageBody, PageView},
};

pub fn page(scene: &Scene) -> PageView {
    let Scene { t, world, browsing, .. } = scene;
    let today = world.clock.today;
    let picked =
        browsing.records.as_ref().filter(|(kind, _)| *kind == SHELF.kind).and_then(|(_, rules)| *rules);
    let rules = picked.or_else(|| last_played(scene)).unwrap_or(Preset::Classic.rules());
    let month = browsing.month.unwrap_or(today.first_of_month());

    let presets = daily::PRESETS.map(Preset::rules);
    let options =
        presets.map(|other| (t.rules_name(other), other == rules, Msg::ShowRecords(SHELF.kind, Some(other))));
    let turn = |icon, label, to: Option<Date>| {
        to.filter(|&to| to <= today).map(|to| Control::new(label, Msg::ShowMonth(to)).icon(icon))
    };
    let dates = successors(Some(month), |date| date.next()).take(month.days_in_month() as usize);
    let (streak, best) = streaks(&world.store.ledger(SHELF.kind, rules), today);
    let figures = vec![Figure::new(streak, t.streak).id("streak"), Figure::new(best, t.best_streak)];
    let calendar = CalendarView {
        rules: Choice::new(t.rule_set, options).unlabelled(),
        month: t.month_and_year(month),
        previous: turn(Icon::Left, t.previous_month, month.previous_month()),
        next: turn(Icon::Right, t.next_month, month.next_month()),
        first_weekday: month.weekday(),
        days: dates.map(|date| day(scene, rules, date)).collect(),
        footer: vec![Block::Card(vec![
            Block::Figures(figures),
            Block::aside(t.streak_rule),
            countdown(scene),
        ])],
    };
    PageView { title: t.calendar.into(), body: PageBody::Calendar(Box::new(calendar)) }
}

fn last_played(scene: &Scene) -> Option<Rules> {
    if let Address::Daily(last) = scene.world.store.last_route()?.parse().ok()? {
        Some(last.rules)
    } else {
        None
    }
}

fn day(Scene { world, .. }: &Scene, rules: Rules, date: Date) -> Day {
    let daily = Daily::on(rules, date);
    let is_begun = world.store.board(&daily.to_string()).is_some_and(|board| !board.is_untouched());
    let state = match result(&world.store, rules, date).map(|game| (game.verdict, game.is_late())) {
        _ if date > world.clock.today => DayState::Future,
        Some((Verdict::Won, false)) => DayState::Won,
        Some((Verdict::Won, true)) => DayState::Late,
        Some((Verdict::Lost | Verdict::Draw, _)) => DayState::Lost,
        None if is_begun => DayState::Begun,
        None => DayState::Open,
    };
    Day { date, state, is_today: date == world.clock.today, href: Route::from(daily).href() }
}
