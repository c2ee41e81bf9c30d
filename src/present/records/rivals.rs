//! Results against each computer opponent and each friend.

use std::{cmp::Ordering, collections::BTreeMap};

use baseball_rules::{Format, Name, Seat};
use baseball_solver::protocol::Opponent;

use crate::{
    modes::{PEOPLE, circles},
    present::Scene,
    store::{Summary, Verdict},
    view::Block,
};

const MOST_FRIENDS: usize = 12;

#[derive(Default)]
struct Results {
    won: u32,
    drawn: u32,
    lost: u32,
}

impl Results {
    fn count(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Won => &mut self.won,
            Verdict::Draw => &mut self.drawn,
            Verdict::Lost => &mut self.lost,
        } += 1;
    }
}

/// An old game no longer says which seat was the player's, so the friend is the name that is not theirs.
fn friend<'a>(game: &'a Summary, own: &Name) -> &'a str {
    let [first, second] = &game.batch.terms.names;
    let seat = game.seat().unwrap_or(if second == own || second.as_str().is_empty() && first != own {
        Seat::Second
    } else {
        Seat::First
    });
    [second, first][seat].as_str()
}

pub fn card(Scene { t, world, settings, .. }: &Scene) -> Option<Block> {
    let (mut opponents, mut friends) =
        (BTreeMap::<Opponent, Results>::new(), BTreeMap::<String, Results>::new());
    for game in world.store.timeline().iter().filter(|game| game.batch.format != Format::Solo) {
        match game.batch.terms.opponent.as_deref() {
            Some(id) => Opponent::with_id(id)
                .into_iter()
                .for_each(|one| opponents.entry(one).or_default().count(game.verdict)),
            None if game.batch.kind == PEOPLE.kind => {
                let name = Some(friend(game, &settings.names[Seat::First])).filter(|name| !name.is_empty());
                friends.entry(name.unwrap_or(t.friend).into()).or_default().count(game.verdict);
            }
            None => {}
        }
    }
    for (name, order) in circles::meetings(t, world) {
        friends.entry(name).or_default().count(match order {
            Ordering::Less => Verdict::Won,
            Ordering::Equal => Verdict::Draw,
            Ordering::Greater => Verdict::Lost,
        });
    }
    let mut friends = Vec::from_iter(friends);
    friends.sort_by_key(|(_, results)| std::cmp::Reverse(results.won + results.drawn + results.lost));
    friends.truncate(MOST_FRIENDS);
    let named =
        opponents.into_iter().map(|(one, results)| (t.opponent_name(one).to_owned(), results)).chain(friends);
    let rows: Vec<_> = named
        .map(|(name, Results { won, drawn, lost })| (name, t.fill(t.results, &[&won, &drawn, &lost])))
        .collect();
    (!rows.is_empty()).then(|| Block::Card(vec![Block::Heading(t.head_to_head.into()), Block::Pairs(rows)]))
}
