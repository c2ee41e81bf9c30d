use baseball_rules::circle::{Circle, Subject};
use baseball_rules::daily;
use yew::Html;

use super::screen;
use super::screen::{CircleView, week};
use crate::components::{Icon, TileView};
use crate::reducer::Scene;
use crate::routes::Route;
use crate::sharing::{ShareLink, own_results, tables};
use crate::store::Membership;
use crate::{routes, sharing};

pub fn todays_daily(scene: &Scene) -> Subject {
    Subject::Daily(daily::RULES, scene.today)
}

/// The circle's two weeks with the player's results, and its game of the day: the latest daily, if that is today's or later.
fn with_day(scene: &Scene, circle: &Circle) -> (Circle, Subject) {
    let circle = circle.present(scene.today);
    let latest = circle.games.iter().filter(|game| game.subject.date() >= Some(scene.today));
    let busiest = latest.rev().max_by_key(|game| game.results.len());
    let subject = busiest.map_or_else(|| todays_daily(scene), |game| game.subject.clone());
    (own_results::added_to(&circle, &subject, scene.cx), subject)
}

pub fn tile(scene: &Scene, membership: &Membership) -> TileView {
    let (t, (circle, subject)) = (scene.t, with_day(scene, &membership.circle));
    let day = circle.game(&subject).filter(|game| !game.results.is_empty());
    let detail = day.map_or(t.circles_nobody_today().into(), |game| tables::summary(scene, &circle, game));
    let tile =
        TileView::new(Icon::PENNANT, &tables::name(scene, &circle), &detail, routes::circle(circle.id));
    TileView { tag: membership.has_left.then(|| t.party_has_left().into()), ..tile.id("circle") }
}

pub fn circle(scene: &Scene, membership: &Membership) -> Html {
    let (t, (circle, subject)) = (scene.t, with_day(scene, &membership.circle));
    let next =
        if membership.has_left {
            screen::rejoin(t)
        } else if own_results::is_done_with(&subject, scene.cx) {
            let words = format!("⚾ {} {}", t.app_title(), title(scene, &subject));
            let link = ShareLink::new(t.circles_send_table(), "share", words, Route::new(&subject))
                .with_circle(scene, subject.clone(), None);
            link.controls(scene)
        } else {
            screen::play(t, Route::new(&subject))
        };
    let weeks =
        [(t.circles_this_week(), Some(scene.today)), (t.circles_last_week(), scene.today.week_before())];
    let weeks = weeks.into_iter().filter_map(|(heading, day)| {
        week(t, heading, circle.week(day?), |id| tables::player(scene, &circle, id))
    });
    let day = circle.game(&subject).filter(|game| !game.results.is_empty());
    let view = CircleView {
        title: tables::name(scene, &circle),
        others: sharing::circle::active(scene)
            .into_iter()
            .filter(|other| other.circle.id != circle.id)
            .map(|other| (tables::name(scene, &other.circle), other.circle.id))
            .collect(),
        name: membership.circle.label.name.to_string(),
        day_title: title(scene, &subject),
        day: day.map(|game| {
            let mut table = tables::of_game(scene, &circle, game);
            // Each one's rows are on the game's own ending.
            table.rows.iter_mut().for_each(|row| row.scores.clear());
            table
        }),
        next,
        has_left: membership.has_left,
        weeks: weeks.collect(),
    };
    screen::circle(t, view)
}

fn title(scene: &Scene, subject: &Subject) -> String {
    let title = own_results::game_of(subject, scene.cx).map(|game| game.title(scene.cx));
    title.map(|title| format!("{} · {}", title.name, title.detail)).unwrap_or_default()
}
