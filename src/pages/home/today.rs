//! How today's daily stands.

use baseball_rules::{Date, daily};

use super::screen::TodayView;
use crate::career::daily_result;
use crate::present::days;
use crate::reducer::Scene;
use crate::routes;
use crate::store::Verdict;

pub fn view(scene: &Scene) -> TodayView {
    let (t, store, date, rules) = (scene.t, scene.store, scene.today, daily::RULES);
    let (route, result) = (routes::daily(rules, date), daily_result(store, rules, date));
    let is_begun = store.board(route.path()).is_some_and(|board| !board.is_untouched());
    let streaks = days::streaks(scene.cx);
    let yesterday = date.ordinal().checked_sub(1).and_then(Date::from_ordinal);
    let was_rained_out =
        streaks.current > 0 && yesterday.is_some_and(|day| days::view(scene.cx, day, &streaks).is_rain_out);
    let state = match &result {
        Some(game) if game.verdict == Verdict::Won => {
            format!("✓ {}", scene.cx.scoring().win_in(game.guesses))
        }
        Some(_) => t.home_not_found_today().into(),
        None if is_begun => t.app_in_progress().into(),
        None => t.home_terms(rules.length(), rules.tries().unwrap_or_default()),
    };
    let notes = [
        was_rained_out.then(|| t.home_rained_out().into()),
        scene.cx.parts.links.and_then(|links| (links.news)(scene, &route)),
    ];
    TodayView {
        title: format!("{} {}", t.daily_name(), t.daily_number(date)),
        state,
        notes: notes.into_iter().flatten().collect(),
        streak: streaks.current,
        verb: result.is_none().then_some(if is_begun { t.app_keep_playing() } else { t.app_play_ball() }),
        route,
    }
}
