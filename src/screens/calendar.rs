//! A month of dailies.

use std::iter::successors;

use baseball_rules::{Date, Preset, Rules, daily};
use yew::Html;

use super::View;
use crate::{
    components::{
        Icon,
        markup::{aside, figure, group, heading, list, named, seen_only, text, with},
    },
    i18n::duration,
    reducer::Msg,
    route::Route,
    store::{Kind, Verdict},
};

pub(super) fn view(view: &View) -> Html {
    let View { model, ui, t, .. } = view;
    let today = model.clock.today;
    let rules = model.screen.records.and_then(|(_, rules)| rules).unwrap_or(last_daily(view));
    let month = model.screen.month.unwrap_or(today.first_of_month());

    let presets = daily::PRESETS.map(Preset::rules);
    let presets = presets.map(|other| {
        (t.rules_name(other).into(), other == rules, Msg::ShowRecords(Kind::Daily, Some(other)))
    });
    let turn = |icon, label, to: Option<Date>| match to.filter(|&to| to <= today) {
        Some(to) => ui.icon_button(icon, label, Msg::ShowMonth(to)),
        None => text("span", "icon-button", ""),
    };
    let title = heading(&t.fill(t.month, &[&month.year(), &t.months[month.month() as usize - 1]]));
    let header = vec![
        turn(Icon::Left, t.previous_month, month.previous_month()),
        title,
        turn(Icon::Right, t.next_month, month.next_month()),
    ];

    let mut cells: Vec<Html> = t.weekdays.iter().map(|&name| seen_only("weekday", name.into())).collect();
    cells.extend((0..month.weekday()).map(|_| text("span", "", "")));
    cells.extend(
        successors(Some(month), |date| date.next())
            .take(month.days_in_month() as usize)
            .map(|date| day(view, rules, date)),
    );

    let (streak, best) = model.store.daily_streaks(rules, today);
    let figures = vec![
        named("streak", figure(&streak.to_string(), t.streak)),
        figure(&best.to_string(), t.best_streak),
    ];
    let body = vec![
        ui.options(t.rule_set, presets.into()),
        group("card", vec![group("month", header), group("days", cells)]),
        group("card", vec![group("figures", figures), aside(t.streak_rule), countdown(view)]),
    ];
    view.page(t.calendar, body)
}

fn last_daily(view: &View) -> Rules {
    if let Some(&Route::Daily(rules, _)) = view.model.store.last_route() {
        rules
    } else {
        Preset::Classic.rules()
    }
}

pub(super) fn countdown(view: &View) -> Html {
    named(
        "countdown",
        aside(&view.t.with(view.t.next_daily, &duration(view.model.clock.seconds_to_midnight.into()))),
    )
}

fn day(view: &View, rules: Rules, date: Date) -> Html {
    let View { model, ui, t, .. } = view;
    let (number, route) = (date.day().to_string(), Route::Daily(rules, Some(date)));
    if date > model.clock.today {
        return seen_only("day future", number.into());
    }
    let is_begun = model.store.board(&route).is_some_and(|board| board.began.is_some());
    let (class, sign, state) = match model.store.daily_record(rules, date).map(|record| record.verdict()) {
        Some(Verdict::Won) => ("day won", "✓", t.verdicts[0]),
        Some(_) => ("day lost", "✕", t.verdicts[1]),
        None if is_begun => ("day", "…", t.in_progress),
        None => ("day", "", ""),
    };
    let link = ui.link_with(class, list(vec![number.into(), seen_only("sign", sign.into())]), &route);
    let link = named(&format!("day-{date}"), with(link, "aria-label", &format!("{date} {state}")));
    if date == model.clock.today { with(link, "aria-current", "date") } else { link }
}
