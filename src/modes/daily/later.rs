//! The daily's code in the later part: its tiles on the home screen, and sharing.

use baseball_rules::{Date, circle::Subject, daily};

use super::Daily;
use crate::{
    career::{Streaks, daily_result, kind},
    components::{Icon, Look, SharingSlots, TileView},
    present::menu::{MenuEntry, Section},
    reducer::{BoardScene, Scene, Task},
    routes,
    sharing::{circle, result_link},
    store::Verdict,
};

pub struct Additions {
    pub(super) sharing: fn(Daily, &BoardScene) -> SharingSlots,
}

pub static ADDITIONS: Additions = Additions { sharing };

fn sharing(daily: Daily, scene: &BoardScene) -> SharingSlots {
    let (t, subject) = (scene.texts(), Subject::Daily(daily.rules, daily.date));
    if scene.table.task != Task::Over {
        return circle::strip(scene, &subject);
    }
    let title = format!("{} {}", t.rules_name(daily.rules), number(daily.date));
    let link =
        result_link(scene, t.app.share, "share", &title, daily.route()).with_circle(scene, subject.clone());
    SharingSlots {
        table: circle::table(scene, &subject),
        ..link.slots(scene, Look::main_if(daily.open_today(scene.cx).is_none()))
    }
}

/// `#359`, or the date of a daily that has no number.
fn number(date: Date) -> String {
    daily::number(date).map_or(date.to_string(), |number| format!("#{number}"))
}

pub fn menu(scene: &Scene) -> Vec<MenuEntry> {
    let (t, date) = (scene.texts(), scene.cx.clock.today);
    let [classic, rookie] = daily::PRESETS.map(|preset| tile(scene, Daily { rules: preset.rules(), date }));
    Section::Today.entries([
        TileView { title: format!("{} {}", t.daily.name, number(date)), ..classic }.id("today"),
        TileView { icon: Icon::CAP, aside: None, ..rookie },
        TileView::new(Icon::CALENDAR, t.daily.calendar, t.daily.calendar_about, routes::calendar()),
    ])
}

/// How the game stands.
fn tile(scene: &Scene, daily @ Daily { rules, date }: Daily) -> TileView {
    let (t, store) = (scene.texts(), &scene.cx.store);
    let is_begun = store.board(daily.route().path()).is_some_and(|board| !board.is_untouched());
    let (state, verb) = match daily_result(store, rules, date) {
        Some(game) if game.verdict == Verdict::Won => {
            (t.ending.solved_in.with(game.guesses), t.daily.see_result)
        }
        Some(_) => (t.daily.not_found_today.into(), t.daily.see_result),
        None if is_begun => (t.app.in_progress.into(), t.app.keep_playing),
        None => (t.daily.ready.with(rules.length()), t.app.play_ball),
    };
    let streak = Streaks::of(store, &kind::DAILY, rules, date).current;
    TileView {
        tag: (streak > 0).then(|| t.ending.days_running.with(streak)),
        aside: Some(verb.into()),
        ..TileView::new(Icon::BALL, &t.daily.of_day.with(t.rules_name(rules)), &state, daily.route())
    }
}
