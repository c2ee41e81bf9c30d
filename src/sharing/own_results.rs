//! The player's own results, from the records.

use baseball_rules::circle::{Circle, Finish, Fixture, Subject};

use super::challenges;
use crate::career::{self, daily_result};
use crate::reducer::{Context, GameRoute};
use crate::store::Record;

/// The game in which a subject's secret is hunted.
pub fn game_of(subject: &Subject, cx: &Context) -> Option<GameRoute> {
    cx.parts.game_at(&subject.bare().to_string())
}

pub fn record(subject: &Subject, cx: &Context) -> Option<Record> {
    if let Subject::Challenge(challenge) = subject
        && let Some(source) = challenges::source_of(challenge, &cx.store)
    {
        return Some(source.clone());
    }
    game_of(subject, cx)?.record(cx)
}

/// Whether the lamps of others can tell this player nothing more.
pub fn is_done_with(subject: &Subject, cx: &Context) -> bool {
    match subject {
        &Subject::Daily(rules, date) => daily_result(&cx.store, rules, date).is_some(),
        Subject::Challenge(challenge) if challenges::is_own(challenge, &cx.store) => true,
        _ => record(subject, cx).is_some(),
    }
}

/// A circle with this player's dailies of two weeks, and their result at `subject`.
pub fn added_to(circle: &Circle, subject: &Subject, cx: &Context) -> Circle {
    let Some(me) = cx.store.me() else { return circle.clone() };
    let finish = record(subject, cx).map(|record| Finish {
        assisted: record.assisted,
        late: record.began > record.day,
        ended: Some(record.sequence),
        ..Finish::of(&record.card)
    });
    let results = Vec::from_iter(finish.map(|finish| (me.id, finish)));
    let game = Fixture { subject: subject.bare(), day: subject.date().unwrap_or(cx.clock.today), results };
    career::circles::with_own_results(circle, Some(game), &cx.store, cx.clock.today)
}
