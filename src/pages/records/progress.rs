//! Am I getting better? The rating, its trend, and the commonest mistake.

use std::cmp::Ordering;

use baseball_rules::Date;

use super::screen::ProgressView;
use crate::career::rating::{self, Habit, Progress};
use crate::i18n::Texts;
use crate::reducer::{Route, Scene};
use crate::routes;

const POINTS: usize = 12;

/// What each point of the rating's trend stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Span {
    Games,
    Weeks,
    Months,
    Years,
}

/// `None` until a game has a skill score.
pub fn view(scene: &Scene, picked: Option<Span>) -> Option<ProgressView> {
    let (t, history) = (scene.texts(), rating::history(&scene.cx.store));
    let rating = history.last()?.1.round() as u8;
    let span = picked
        .unwrap_or_else(|| if trend(t, &history, Span::Weeks).len() > 2 { Span::Weeks } else { Span::Games });
    let trend = trend(t, &history, span);
    Some(ProgressView {
        rating,
        answer: answer(t, rating::progress(&scene.cx.store)),
        games: history.len(),
        span,
        trend,
        advice: rating::commonest_mistake(&scene.cx.store).map(|habit| advice(t, &habit)),
    })
}

fn answer(t: &Texts, progress: Progress) -> String {
    match progress {
        Progress::TooEarly(games) => t.progress_too_early(games),
        Progress::Known { direction, games, before, now } => {
            let words = match direction {
                Ordering::Greater => t.progress_better(),
                Ordering::Equal => t.progress_level(),
                Ordering::Less => t.progress_worse(),
            };
            t.sentences(&[words, &t.progress_compared(games, now, before)])
        }
    }
}

/// The last rating of each of the latest games, weeks, months or years that had one.
fn trend(t: &Texts, history: &[(u32, f64)], span: Span) -> Vec<(String, u8)> {
    let (mut points, mut left) = (Vec::new(), history);
    while let Some(&(day, rating)) = left.last()
        && points.len() < POINTS
    {
        let date = Date::from_ordinal(day).unwrap_or_default();
        let (label, start) = match span {
            Span::Games => (t.progress_game_number(left.len()), None),
            Span::Weeks => {
                (t.month_and_day(Date::from_ordinal(7 * date.week()).unwrap_or(date)), Some(7 * date.week()))
            }
            Span::Months => (t.month_and_year(date), Some(date.first_of_month().ordinal())),
            Span::Years => (date.year().to_string(), Date::new(date.year(), 1, 1).map(Date::ordinal)),
        };
        points.insert(0, (label, rating.round() as u8));
        let earlier = match start {
            Some(start) => left.iter().rposition(|&(day, _)| day < start).map_or(0, |last| last + 1),
            None => left.len() - 1,
        };
        left = &left[..earlier];
    }
    points
}

/// The mistake in words, and the lesson or the puzzles that train what it overlooks.
fn advice(t: &Texts, habit: &Habit) -> (String, Route) {
    (
        t.progress_commonest_mistake(t.mistake(habit.mistake), habit.times, habit.games),
        routes::lesson_on(habit.mistake),
    )
}
