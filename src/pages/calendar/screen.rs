use baseball_rules::Date;
use yew::prelude::*;

use crate::career::Streaks;
use crate::components::{Button, FigureView, Icon, PageFrame, daily_countdown, figures};
use crate::i18n::{Scoring, Texts};
use crate::routes;
use crate::routes::Route;

pub struct CalendarView {
    pub scoring: Scoring,

    /// Each month is given by its first day.
    pub month: Date,
    pub previous: Option<Date>,
    pub next: Option<Date>,
    pub days: Vec<DayView>,
    pub streaks: Streaks,
    pub has_circles: bool,
    pub seconds_to_midnight: u32,
}

pub struct DayView {
    pub date: Date,
    pub state: DayState,
    pub is_today: bool,
    pub route: Route,
}

pub enum DayState {
    Future,
    Open,
    Begun,
    RainOut,
    /// In so many pitches.
    Won(u32),
    /// Won, but begun after its date.
    Late(u32),
    /// Won with help.
    Assisted,
    Lost,
}

pub fn calendar(t: &Texts, view: CalendarView) -> Html {
    let turn = |label: &'static str, icon: Icon, to: Option<Date>| match to {
        Some(month) => html! { <Button {label} {icon} action={routes::calendar_of(month)} /> },
        None => html! { <span class="icon-button" /> },
    };
    let Streaks { current, best, .. } = view.streaks;
    html! {
        <PageFrame title={t.daily_calendar()}>
            <div class="scoreboard calendar">
                { figures(&[FigureView::new(current, t.records_streak()).id("streak"), FigureView::new(best, t.records_best_streak())]) }
                <div class="month">
                    { turn(t.calendar_previous_month(), Icon::LEFT, view.previous) }
                    <h2 tabindex="-1" data-focus="">{ t.month_and_year(view.month) }</h2>
                    { turn(t.calendar_next_month(), Icon::RIGHT, view.next) }
                </div>
                <div class="days">
                    for name in t.calendar_weekday() { <span class="weekday" aria-hidden="true">{ name }</span> }
                    for _ in 0..view.month.weekday() { <span /> }
                    { for view.days.iter().map(|one| day(t, view.scoring, one)) }
                </div>
            </div>
            <p class="aside">{ t.calendar_streak_rule() }</p>
            { daily_countdown(t, view.seconds_to_midnight) }
            if view.has_circles { <Button id="circles" label={t.circles_name()} action={routes::circles()} /> }
        </PageFrame>
    }
}

fn day(t: &Texts, scoring: Scoring, DayView { date, state, is_today, route }: &DayView) -> Html {
    let key = date.to_string();
    let (class, sign, state) = match state {
        DayState::Future => {
            return html! { <span {key} class="day future" aria-hidden="true">{ date.day() }</span> };
        }
        DayState::Open => ("day", String::new(), String::new()),
        DayState::Begun => ("day", "…".into(), t.app_in_progress().into()),
        DayState::RainOut => ("day rained-out", "☂".into(), t.calendar_rain_out().into()),
        DayState::Won(pitches) => ("day won", pitches.to_string(), scoring.win_in(pitches)),
        DayState::Late(pitches) => ("day late", pitches.to_string(), t.calendar_won_late().into()),
        DayState::Assisted => ("day late", "💡".into(), t.board_assisted().into()),
        DayState::Lost => ("day lost", "✕".into(), t.records_lost().into()),
    };
    html! {
        <a {key} {class} href={route.href()} aria-label={format!("{} {state}", t.month_and_day(*date))} aria-current={is_today.then_some("date")}
            data-testid={format!("day-{date}")}>
            { date.day() }<span class="sign" aria-hidden="true">{ sign }</span>
        </a>
    }
}
