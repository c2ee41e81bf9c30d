//! One day's daily, as the calendar and an ending's week show it.

use baseball_rules::Date;
use yew::{Html, classes, html};

use crate::i18n::{Scoring, Texts};
use crate::routes::Route;

pub struct DayView {
    pub date: Date,
    pub state: DayState,
    /// It was missed, and the streak went on. It stays so even once it has been played.
    pub is_rain_out: bool,
    pub is_today: bool,
    pub route: Route,
}

pub enum DayState {
    Future,
    Open,
    Begun,
    /// In so many pitches.
    Won(u32),
    /// Won, but begun after its date.
    Late(u32),
    /// Won with help.
    Assisted,
    Lost,
}

/// `heading` stands over its mark: its number, or its weekday.
pub fn day(t: &Texts, scoring: Scoring, view: &DayView, heading: String) -> Html {
    let DayView { date, state, is_rain_out, is_today, route } = view;
    let (class, sign, words) = match state {
        DayState::Future => return html! { <span class="day future" aria-hidden="true">{ heading }</span> },
        DayState::Open => ("", String::new(), String::new()),
        DayState::Begun => ("", "…".into(), t.app_in_progress().into()),
        DayState::Won(pitches) => ("won", pitches.to_string(), scoring.win_in(pitches)),
        DayState::Late(pitches) => ("late", pitches.to_string(), t.calendar_won_late().into()),
        DayState::Assisted => ("late", "💡".into(), t.board_assisted().into()),
        DayState::Lost => ("lost", "✕".into(), t.records_lost().into()),
    };
    let remarks = [if *is_rain_out { t.calendar_rain_out() } else { "" }, &words];
    let label = remarks
        .into_iter()
        .filter(|remark| !remark.is_empty())
        .fold(t.month_and_day(*date), |label, remark| label + " " + remark);
    html! {
        <a class={classes!("day", class)} href={route.href()} aria-label={label}
            aria-current={is_today.then_some("date")} data-testid={format!("day-{date}")}>
            { heading }<span class="sign" aria-hidden="true">if *is_rain_out { <i>{ "☂" }</i> }{ sign }</span>
        </a>
    }
}
