use baseball_rules::Date;
use yew::prelude::*;

use crate::career::Streaks;
use crate::components::{Button, DayView, FigureView, Icon, PageFrame, daily_countdown, day, figures};
use crate::i18n::{Scoring, Texts};
use crate::routes;

pub struct CalendarView {
    pub scoring: Scoring,
    /// Its first day.
    pub month: Date,
    pub next: Option<Date>,
    pub days: Vec<DayView>,
    pub streaks: Streaks,
    pub has_circles: bool,
    pub seconds_to_midnight: u32,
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
                    { turn(t.calendar_previous_month(), Icon::LEFT, view.month.previous_month()) }
                    <h2 tabindex="-1" data-focus="">{ t.month_and_year(view.month) }</h2>
                    { turn(t.calendar_next_month(), Icon::RIGHT, view.next) }
                </div>
                <div class="days">
                    for name in t.calendar_weekday() { <span class="weekday" aria-hidden="true">{ name }</span> }
                    for _ in 0..view.month.weekday() { <span /> }
                    { for view.days.iter().map(|one| day(t, view.scoring, one, one.date.day().to_string())) }
                </div>
            </div>
            <p class="aside">{ t.calendar_streak_rule() }</p>
            { daily_countdown(t, view.seconds_to_midnight) }
            if view.has_circles { <Button id="circles" label={t.circles_name()} action={routes::circles()} /> }
        </PageFrame>
    }
}
