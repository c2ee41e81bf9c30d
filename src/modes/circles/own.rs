//! The player's own results. They come from the records, and never from a link.

use std::{cmp::Ordering, collections::BTreeMap};

use baseball_rules::{
    Seat,
    circle::{Circle, Finish, Fixture, MAX_GAMES, Member, Subject},
};

use super::route_of;
use crate::{i18n::Texts, modes::challenge, store::Record, world::World};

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

    let added = also.map(|subject| (subject.bare(), subject.date().unwrap_or(world.clock.today)));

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

/// For each game in a circle that both this player and a friend played: the friend's name, and less if this player did better.
pub fn meetings(t: &Texts, world: &World) -> Vec<(String, Ordering)> {
    let mut met = BTreeMap::new();
    for circle in world.store.memberships().into_iter().map(|one| with_own_results(&one.circle, None, world))
    {
        for game in &circle.games {
            let Some((me, own)) = world.store.me().and_then(|me| Some((me.id, game.result_of(me.id)?)))
            else {
                continue;
            };
            for (friend, finish) in game.results.iter().filter(|(id, _)| *id != me) {
                let name = t.name_of(&circle.label_of(*friend).name, *friend);
                met.insert(
                    (game.subject.to_string(), *friend),
                    (name, own.standing().cmp(&finish.standing())),
                );
            }
        }
    }
    met.into_values().collect()
}
