use baseball_rules::circle::{Circle, Fixture, Subject};
use baseball_rules::daily;

use super::screen::{CircleView, NextStep};
use crate::components::{Icon, TileView};
use crate::reducer::Scene;
use crate::routes::Route;
use crate::sharing::{ShareLink, own_results, tables};
use crate::store::Membership;
use crate::{present, routes, sharing};

pub fn todays_daily(scene: &Scene) -> Subject {
    Subject::Daily(daily::RULES, scene.cx.clock.today)
}

/// The circle with the player's results, and its game of the day: the latest daily, if that is today's or later.
fn with_day(scene: &Scene, circle: &Circle) -> (Circle, Subject) {
    let latest = circle.games.iter().filter(|game| game.subject.date() >= Some(scene.cx.clock.today));
    let busiest = latest.rev().max_by_key(|game| game.results.len());
    let subject = busiest.map_or_else(|| todays_daily(scene), |game| game.subject.clone());
    (own_results::added_to(circle, Some(&subject), scene.cx), subject)
}

pub fn tile(scene: &Scene, membership: &Membership) -> TileView {
    let (t, (circle, subject)) = (scene.texts(), with_day(scene, &membership.circle));
    let day = circle.game(&subject).filter(|game| !game.results.is_empty());
    let detail = day.map_or(t.circles_nobody_today().into(), |game| tables::summary(scene, game));
    let tile =
        TileView::new(Icon::PENNANT, &tables::name(scene, &circle), &detail, routes::circle(circle.id));
    TileView { tag: membership.has_left.then(|| t.party_has_left().into()), ..tile.id("circle") }
}

pub fn circle(scene: &Scene, membership: &Membership) -> CircleView {
    let (t, (circle, subject)) = (scene.texts(), with_day(scene, &membership.circle));
    let next =
        if membership.has_left {
            NextStep::Rejoin
        } else if own_results::is_done_with(&subject, scene.cx) {
            let words = format!("⚾ {} {}", t.app_title(), title(scene, &subject));
            let link = ShareLink::new(t.circles_send_table(), "share", words, Route::new(&subject))
                .with_circle(scene, subject.clone(), None);
            NextStep::Share(Box::new(link.view(scene)), present::messages(scene, None))
        } else {
            NextStep::Play(Route::new(&subject))
        };
    let today = scene.cx.clock.today;
    let last_week = today.week_before();
    let weeks = [(t.circles_this_week(), Some(today)), (t.circles_last_week(), last_week)]
        .into_iter()
        .filter_map(|(heading, day)| Some((heading, tables::pennant(scene, &circle, day?))));
    let day = circle.game(&subject).filter(|game| !game.results.is_empty());
    CircleView {
        title: tables::name(scene, &circle),
        others: sharing::circle::active(scene)
            .into_iter()
            .filter(|other| other.circle.id != circle.id)
            .map(|other| (tables::name(scene, &other.circle), other.circle.id))
            .collect(),
        name: membership.circle.label.name.to_string(),
        day_title: title(scene, &subject),
        day: day.map(|game| tables::of_game(scene, &circle, game)),
        next,
        weeks: weeks.filter(|(_, table)| !table.rows.is_empty()).collect(),
        earlier: circle
            .games
            .iter()
            .filter(|game| game.subject != subject)
            .map(|game| game_tile(scene, game))
            .collect(),
    }
}

fn title(scene: &Scene, subject: &Subject) -> String {
    let title = own_results::game_of(subject, scene.cx).map(|game| game.title(scene.cx));
    title.map(|title| format!("{} · {}", title.name, title.detail)).unwrap_or_default()
}

fn game_tile(scene: &Scene, game: &Fixture) -> TileView {
    let icon = match game.subject {
        Subject::Daily(..) => Icon::CALENDAR,
        Subject::Puzzle(..) => Icon::BULB,
        Subject::Challenge(_) => Icon::SEND,
    };
    TileView::new(
        icon,
        &title(scene, &game.subject),
        &tables::summary(scene, game),
        Route::new(&game.subject),
    )
    .id("game")
}
