//! A player's own row in a circle. It is made from their records whenever it is shown or sent.

use baseball_rules::circle::{Circle, Fixture, Fortnight, Member};
use baseball_rules::{Date, daily};

use super::kind;
use crate::store::{Store, Summary};

/// `also` is a game with the player's result, if they have one.
pub fn with_own_results(circle: &Circle, also: Option<Fixture>, store: &Store, today: Date) -> Circle {
    let Some(me) = store.me() else { return circle.clone() };
    let (ledger, days) = (store.ledger(&kind::DAILY, daily::RULES), Fortnight::days(today));
    let fixture =
        |game: &Summary| Some(Fixture::of_daily(Date::from_ordinal(game.day)?, vec![(me.id, game.finish())]));
    let dailies = ledger.games.iter().filter(|game| days.contains(&game.day)).filter_map(fixture);
    let label = me.ids().into_iter().map(|id| circle.label_of(id)).fold(me.label.clone(), Ord::max);
    let mut whole = circle.clone();
    whole.merge_all(Circle {
        members: vec![Member { id: me.id, label: label.renamed(store.settings().name()) }],
        games: dailies.chain(also).collect(),
        aliases: me.other_ids.iter().map(|&other| (other, me.id)).collect(),
        ..Circle::new(circle.id)
    });
    whole
}
