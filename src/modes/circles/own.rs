//! The player's own results. They come from the records, and never from a link.

use baseball_rules::{
    Seat,
    circle::{Circle, Finish, Fixture, MAX_GAMES, Member, Subject},
};

use super::route_of;
use crate::{modes::challenge, store::Record, world::World};

fn record(subject: &Subject, World { store, .. }: &World) -> Option<Record> {
    if let Subject::Challenge(link) = subject
        && let Some(source) = challenge::source_of(link, store)
    {
        return Some(source.clone());
    }
    let route = route_of(&subject.bare());
    let (setup, shelf) = (route.address()?.setup(), route.address()?.shelf()?);
    store.ledger(shelf.kind, setup.rules?).game(&setup.fixed?.id)?.record()
}

/// Whether the lamps of others can tell this player nothing more.
pub fn is_done_with(subject: &Subject, world: &World) -> bool {
    record(subject, world).is_some()
        || matches!(subject, Subject::Challenge(link) if challenge::is_own(link, &world.store))
}

/// A circle with this player's results in all of its games, and in `also`.
pub fn with_own_results(circle: &Circle, also: Option<&Subject>, world: &World) -> Circle {
    let Some(me) = world.store.me() else { return circle.clone() };
    let known = circle.games.iter().map(|game| (game.subject.clone(), game.day));
    let fixture = |(subject, day): (Subject, _)| {
        let played = record(&subject, world).map(|record| Finish {
            assisted: record.assisted,
            late: record.began > record.day,
            skill: record.skill,
            ..Finish::of(&record.card)
        });
        // The game that a challenge was made from is not kept for long.
        let finish = played.or_else(|| circle.game(&subject)?.result_of(me.id).cloned());
        Fixture { subject, day, results: Vec::from_iter(finish.map(|finish| (me.id, finish))) }
    };
    let newest = circle.games.first().map_or(world.clock.today, |game| game.day.max(world.clock.today));
    let added = also.map(|subject| (subject.bare(), subject.date().unwrap_or(newest)));

    let mut whole = circle.clone().without(&me.ids());
    // An old daily is still shared, though it is too old for the circle to keep.
    if also.is_some_and(|subject| circle.game(subject).is_none()) {
        whole.games.truncate(MAX_GAMES - 1);
    }
    let label = me.label.renamed(world.store.settings().names[Seat::First].clone());
    let games = known.take(whole.games.len()).chain(added).map(fixture).collect();
    whole.merge(Circle { members: vec![Member { id: me.id, label }], games, ..Circle::new(circle.id) });
    whole
}
