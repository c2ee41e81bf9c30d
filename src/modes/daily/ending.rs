//! What a finished daily pays: the coach's game, the week, and for some streaks a medal. It comes with the links' part.

use baseball_rules::daily::RULES;
use baseball_rules::{Date, Seat};
use yew::{Html, html};

use super::screen::{self, SummaryView};
use crate::career::season::Park;
use crate::career::{Streaks, daily_result, kind};
use crate::components::{DayState, Moment, ParkView, Pose};
use crate::present::characters::park_view;
use crate::present::days;
use crate::reducer::{BoardScene, Msg};
use crate::routes;
use crate::sharing::{self, Emblem};

/// The streaks that are events, each with its medal's metal.
const MILESTONES: [(u32, &str); 4] = [(7, "#d9904f"), (30, "#c5cfdd"), (100, "#ffc52e"), (365, "#7fe3f0")];

/// The metal of the medal that the daily of `date` won, as the last day of the running streak.
fn medal(scene: &BoardScene, date: Date, streaks: &Streaks) -> Option<&'static str> {
    let is_won = |date| matches!(days::view(scene.cx, date, streaks).state, DayState::Won(_));
    let is_last = is_won(date) && date.next().is_some_and(|next| next >= scene.today && !is_won(next));
    MILESTONES.into_iter().find(|&(days, _)| is_last && days == streaks.current).map(|(_, metal)| metal)
}

pub fn milestone(scene: &BoardScene, date: Date) -> Option<Html> {
    let (t, park) = (scene.t, Park::of_day(date));
    let streaks = scene.screen.is_celebrating.then(|| days::streaks(scene.cx))?;
    let (metal, headline) = (medal(scene, date, &streaks)?, t.ending_days_running(streaks.current));
    let next = MILESTONES.into_iter().map(|(days, _)| days).find(|&days| days > streaks.current);
    let speech = Some(t.batter(park.plan().opponent).beaten);
    Some(html! {
        <Moment park={ParkView { pose: Pose::StruckOut, has_fireworks: true, speech, ..park_view(park) }} headline={format!("{headline}!")}
            words={next.map(|days| t.daily_next_medal(days)).unwrap_or_default()} pitches={scene.table.tries(Seat::First)} skip={Msg::Celebrate(false)}>
            { sharing::award(scene, Emblem::Medal(streaks.current, metal), &headline) }
        </Moment>
    })
}

pub fn summary(scene: &BoardScene, date: Date) -> Html {
    let (cx, card, streaks) = (scene.cx, &scene.table.card, days::streaks(scene.cx));
    let coachs = cx.store.recent_record(&scene.board.id).and_then(|record| record.coach_pitches);
    let pitches = [
        if card.solved(Seat::First) { card.rows.len().to_string() } else { "✕".into() },
        coachs.map_or("…".into(), |pitches| pitches.to_string()),
    ];
    let week = (0..7).filter_map(|weekday| Date::from_ordinal(date.week() * 7 + weekday));
    let view = SummaryView {
        scoring: cx.scoring(),
        beside_coach: (!card.rows.is_empty()).then(|| (pitches, routes::coachs_game(&scene.board.id))),
        week: week.map(|date| days::view(cx, date, &streaks)).collect(),
        streak: streaks.current,
        is_milestone: medal(scene, date, &streaks).is_some(),
        standing: standing(scene, date),
        seconds_to_next: daily_result(&cx.store, RULES, cx.clock.today).map(|_| cx.clock.seconds_to_midnight),
    };
    screen::summary(scene.t, view)
}

/// Of a win with no help, once there is another daily to set it beside.
fn standing(scene: &BoardScene, date: Date) -> Option<String> {
    let (t, tally) = (scene.t, &scene.store.ledger(&kind::DAILY, RULES).tally);
    let game =
        daily_result(scene.store, RULES, date).filter(|game| game.is_clean_win() && tally.played > 1)?;
    let better: u32 = tally.wins_by_guesses.iter().take((game.guesses as usize).saturating_sub(1)).sum();
    Some(if better == 0 {
        t.daily_own_best(tally.played)
    } else {
        t.daily_among_own(better + 1, tally.played)
    })
}
