//! Results against each computer opponent and each friend.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use baseball_rules::{Format, Name, Seat};
use baseball_solver::protocol::Opponent;

use crate::career::kind;
use crate::reducer::Scene;
use crate::sharing::own_results;
use crate::store::{Summary, Verdict};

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
fn friend<'a>(game: &'a Summary, own: &Name) -> &'a Name {
    let [first, second] = &game.batch.terms.names;
    let seems_second = second == own || second.as_str().is_empty() && first != own;
    [second, first][game.seat().unwrap_or(if seems_second { Seat::Second } else { Seat::First })]
}

/// Each rival's name, and the results against them in words.
pub fn results(scene: &Scene) -> Vec<(String, String)> {
    let t = scene.texts();
    let (mut opponents, mut friends) =
        (BTreeMap::<Opponent, Results>::new(), BTreeMap::<String, Results>::new());
    for game in scene.cx.store.timeline().iter().filter(|game| game.batch.format != Format::Solo) {
        if let Some(opponent) = game.batch.terms.opponent.as_deref().and_then(Opponent::with_id) {
            opponents.entry(opponent).or_default().count(game.verdict);
        } else if game.batch.kind == kind::PERSON {
            let name = friend(game, &scene.settings.names[Seat::First]).or(t.versus_friend());
            friends.entry(name.into()).or_default().count(game.verdict);
        }
    }
    for (name, order) in own_results::meetings(scene.cx) {
        friends.entry(name).or_default().count(match order {
            Ordering::Less => Verdict::Won,
            Ordering::Equal => Verdict::Draw,
            Ordering::Greater => Verdict::Lost,
        });
    }
    let mut friends = Vec::from_iter(friends);
    friends.sort_by_key(|(_, results)| Reverse(results.won + results.drawn + results.lost));
    friends.truncate(MOST_FRIENDS);
    let opponents =
        opponents.into_iter().map(|(one, results)| (t.batter(Some(one)).name.to_owned(), results));
    opponents
        .chain(friends)
        .map(|(name, Results { won, drawn, lost })| (name, t.progress_results(won, drawn, lost)))
        .collect()
}
