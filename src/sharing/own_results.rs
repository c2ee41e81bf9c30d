//! The player's own results. They come from the records, and never from a link.

use baseball_rules::Seat;
use baseball_rules::circle::{Circle, Finish, Fixture, Member, Subject};

use super::challenges;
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
    record(subject, cx).is_some()
        || matches!(subject, Subject::Challenge(challenge) if challenges::is_own(challenge, &cx.store))
}

/// A circle with this player's results in all of its games, and in `also`.
pub fn added_to(circle: &Circle, also: Option<&Subject>, cx: &Context) -> Circle {
    let Some(me) = cx.store.me() else { return circle.clone() };
    let known = circle.games.iter().map(|game| (game.subject.clone(), game.day));
    let fixture = |(subject, day): (Subject, _)| {
        let played = record(&subject, cx).map(|record| Finish {
            assisted: record.assisted,
            late: record.began > record.day,

            ..Finish::of(&record.card)
        });
        // The game that a challenge was made from is not kept for long.
        let finish = played.or_else(|| circle.game(&subject)?.result_of(me.id).cloned());
        Fixture { subject, day, players: 0, results: Vec::from_iter(finish.map(|finish| (me.id, finish))) }
    };
    let added = also.map(|subject| (subject.bare(), subject.date().unwrap_or(cx.clock.today)));
    let mut whole = circle.clone().without(&me.ids());

    let label = me.label.renamed(cx.store.settings().names[Seat::First].clone());
    let games = known.chain(added).map(fixture).collect();
    let aliases = me.other_ids.iter().map(|&old| (old, me.id)).collect();
    whole.merge_own(Circle {
        members: vec![Member { id: me.id, label }],
        games,
        aliases,
        ..Circle::new(circle.id)
    });
    whole
}
