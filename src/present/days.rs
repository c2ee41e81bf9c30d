//! How each day's daily stands.

use baseball_rules::Date;
use baseball_rules::daily::RULES;

use crate::career::{Streaks, daily_result, kind};
use crate::components::{DayState, DayView};
use crate::reducer::Context;
use crate::routes;
use crate::store::Verdict;

pub fn streaks(cx: &Context) -> Streaks {
    Streaks::of(&cx.store, &kind::DAILY, RULES, cx.clock.today)
}

pub fn view(cx: &Context, date: Date, streaks: &Streaks) -> DayView {
    let route = routes::daily(RULES, date);
    let began = cx.store.board(route.path()).and_then(|board| board.began);
    let state = match daily_result(&cx.store, RULES, date) {
        Some(game) if game.verdict != Verdict::Won => DayState::Lost,
        Some(game) if game.assisted => DayState::Assisted,
        Some(game) if game.is_late() => DayState::Late(game.guesses),
        Some(game) => DayState::Won(game.guesses),
        None if began.is_some() => DayState::Begun,
        None if date > cx.clock.today => DayState::Future,
        None => DayState::Open,
    };
    // A game that was begun on its day counts for that day whenever it is finished.
    let can_still_count = matches!(state, DayState::Begun) && began.is_some_and(|start| start.day <= date);
    let is_rain_out = streaks.rain_outs.contains(&date.ordinal()) && !can_still_count;
    DayView { date, state, is_rain_out, is_today: date == cx.clock.today, route }
}
