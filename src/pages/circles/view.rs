use baseball_rules::circle::{Circle, Finish, Subject, Week, WeekRow};
use baseball_rules::{Date, daily};

use super::screen::{CircleView, NextStep};
use super::week_screen::{DayView, MemberView, WeekView};
use crate::components::{Icon, TileView};
use crate::reducer::Scene;
use crate::routes::Route;
use crate::sharing::{ShareLink, own_results, tables};
use crate::store::Membership;
use crate::{present, routes, sharing};

pub fn todays_daily(scene: &Scene) -> Subject {
    Subject::Daily(daily::RULES, scene.cx.clock.today)
}

/// The circle's two weeks with the player's results, and its game of the day: the latest daily, if that is today's or later.
fn with_day(scene: &Scene, circle: &Circle) -> (Circle, Subject) {
    let circle = circle.present(scene.cx.clock.today);
    let latest = circle.games.iter().filter(|game| game.subject.date() >= Some(scene.cx.clock.today));
    let busiest = latest.rev().max_by_key(|game| game.results.len());
    let subject = busiest.map_or_else(|| todays_daily(scene), |game| game.subject.clone());
    (own_results::added_to(&circle, &subject, scene.cx), subject)
}

pub fn tile(scene: &Scene, membership: &Membership) -> TileView {
    let (t, (circle, subject)) = (scene.texts(), with_day(scene, &membership.circle));
    let day = circle.game(&subject).filter(|game| !game.results.is_empty());
    let detail = day.map_or(t.circles_nobody_today().into(), |game| tables::summary(scene, &circle, game));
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
        .filter_map(|(heading, day)| week(scene, &circle, heading, day?));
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
        day: day.map(|game| {
            let mut table = tables::of_game(scene, &circle, game);
            // Each one's rows are on the game's own ending.
            table.rows.iter_mut().for_each(|row| row.scores.clear());
            table
        }),
        next,
        weeks: weeks.collect(),
    }
}

fn title(scene: &Scene, subject: &Subject) -> String {
    let title = own_results::game_of(subject, scene.cx).map(|game| game.title(scene.cx));
    title.map(|title| format!("{} · {}", title.name, title.detail)).unwrap_or_default()
}

/// `None` if nobody has played in it.
fn week(scene: &Scene, circle: &Circle, heading: &'static str, day: Date) -> Option<WeekView> {
    let (t, Week { dates, rows }) = (scene.texts(), circle.week(day));
    let cell = |(finish, is_best): &(Finish, bool)| {
        let words = if finish.solved {
            t.records_guess_count(finish.guesses)
        } else {
            t.challenge_not_found().into()
        };
        let remarks = [
            (*is_best, t.circles_best_of_day()),
            (finish.assisted, t.board_assisted()),
            (finish.late, t.circles_late()),
        ];
        let remarks = remarks.into_iter().filter_map(|(is_so, remark)| is_so.then_some(remark));
        DayView {
            sign: if finish.solved { finish.guesses.to_string() } else { "✕".into() },
            words: [words.as_str()]
                .into_iter()
                .chain(remarks)
                .collect::<Vec<_>>()
                .join(t.board_between_items()),
            is_best: *is_best,
            counts: finish.is_clean(),
        }
    };
    let most = rows.first()?.marks;
    let row = |row: &WeekRow| MemberView {
        player: tables::player(scene, circle, row.player),
        days: row.days.iter().map(|day| day.as_ref().map(cell)).collect(),
        marks: row.marks,
        is_leading: most > 0 && row.marks == most,
    };
    let weekdays = dates.iter().map(|date| t.calendar_weekday()[date.weekday() as usize]).collect();
    Some(WeekView { heading, weekdays, members: rows.iter().map(row).collect() })
}
