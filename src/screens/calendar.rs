use yew::prelude::*;

use crate::{
    components::{Button, Options, blocks, use_ui},
    i18n::Texts,
    view::{CalendarView, Control, Day, DayState},
};

#[component]
pub fn Calendar(calendar: &CalendarView) -> Html {
    let ui = use_ui();
    let turn = |control: &Option<Control>| match control.clone() {
        Some(control) => html! { <Button ..control /> },
        None => html! { <span class="icon-button" /> },
    };
    html! {
        <>
            <Options ..calendar.rules.clone() />
            <div class="card">
                <div class="month">{ turn(&calendar.previous) }<h2>{ &calendar.month }</h2>{ turn(&calendar.next) }</div>
                <div class="days">
                    for name in ui.t.weekdays { <span class="weekday" aria-hidden="true">{ name }</span> }
                    for _ in 0..calendar.first_weekday { <span /> }
                    { for calendar.days.iter().map(|one| day(ui.t, one)) }
                </div>
            </div>
            { blocks(&ui, &calendar.footer) }
        </>
    }
}

fn day(t: &Texts, Day { date, state, is_today, href }: &Day) -> Html {
    let key = date.to_string();
    let (class, sign, state) = match state {
        DayState::Future => {
            return html! { <span {key} class="day future" aria-hidden="true">{ date.day() }</span> };
        }
        DayState::Open => ("day", "", ""),
        DayState::Begun => ("day", "…", t.in_progress),
        DayState::Won => ("day won", "✓", t.won),
        DayState::Late => ("day late", "(✓)", t.won_late),
        DayState::Lost => ("day lost", "✕", t.lost),
    };
    html! {
        <a {key} {class} href={href.clone()} aria-label={format!("{date} {state}")} aria-current={is_today.then_some("date")}
            data-testid={format!("day-{date}")}>
            { date.day() }<span class="sign" aria-hidden="true">{ sign }</span>
        </a>
    }
}
