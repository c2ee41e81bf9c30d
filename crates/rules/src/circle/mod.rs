//! A circle: the results that a group of friends have passed to each other in links.
//!
//! Merging keeps the greater of two copies of anything, so it gives the same circle in any order and with any repeats.

mod finish;
mod link;
mod pennant;
mod subject;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub use finish::{Finish, Lamps};
pub use link::CircleLink;
pub use pennant::{Pennant, Total};
use serde::{Deserialize, Serialize};
pub use subject::Subject;

use crate::Date;
use crate::player::{Id, Label, PlayerId};

pub type CircleId = Id<4>;

/// Beyond these, the oldest go. Dailies have a cap of their own, four weeks of both, so no other game pushes one out.
pub const MAX_DAILIES: usize = 56;
pub const MAX_OTHER_GAMES: usize = 20;
/// Beyond these, the worst results of a game go.
pub const MAX_RESULTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    pub id: CircleId,
    #[serde(default)]
    pub label: Label,
    /// By id.
    #[serde(default)]
    pub members: Vec<Member>,
    /// Newest first.
    #[serde(default)]
    pub games: Vec<Fixture>,
    /// The totals of weeks as links have reported them, newest first.
    #[serde(default)]
    pub pennants: Vec<Pennant>,
    /// An id that a player had in another browser, and the one that they have now.
    #[serde(default)]
    pub aliases: BTreeSet<(PlayerId, PlayerId)>,
    /// The circles that have been made one with it. Its own id is the least.
    #[serde(default)]
    pub former_ids: BTreeSet<CircleId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: PlayerId,
    pub label: Label,
}

/// One secret, and how each player did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    pub subject: Subject,
    /// A daily's date, or else when it was last shared.
    pub day: Date,
    /// Best first.
    pub results: Vec<(PlayerId, Finish)>,
    /// The most results that a link which had no room for them all has said there are.
    #[serde(default)]
    pub players: usize,
}

impl Circle {
    pub fn new(id: CircleId) -> Self {
        let (label, members, games, pennants, aliases, former_ids) = Default::default();
        Self { id, label, members, games, pennants, aliases, former_ids }
    }

    pub fn game(&self, subject: &Subject) -> Option<&Fixture> {
        self.games.iter().find(|game| game.subject.is(subject))
    }

    pub fn label_of(&self, player: PlayerId) -> Label {
        self.members
            .iter()
            .find(|member| member.id == player)
            .map(|member| member.label.clone())
            .unwrap_or_default()
    }

    pub fn ids(&self) -> impl Iterator<Item = CircleId> {
        [self.id].into_iter().chain(self.former_ids.iter().copied())
    }

    /// Two circles with different ids become one, under the same id wherever that is done.
    pub fn merge(&mut self, other: Self) {
        self.former_ids = self.ids().chain(other.ids()).collect();
        self.id = self.former_ids.pop_first().unwrap_or(self.id);
        self.label = self.label.clone().max(other.label);
        for game in other.games {
            match self.games.iter_mut().find(|known| known.subject.is(&game.subject)) {
                Some(known) => {
                    known.day = known.day.max(game.day);
                    known.players = known.players.max(game.players);
                    known.results.extend(game.results);
                }
                None => self.games.push(Fixture { subject: game.subject.bare(), ..game }),
            }
        }
        self.games.sort_by_key(|game| (Reverse(game.day), game.subject.to_string()));
        self.drop_oldest_games(0);
        self.aliases.extend(other.aliases);
        for game in &mut self.games {
            game.settle(&self.aliases);
        }
        self.merge_pennants(other.pennants);

        self.members.extend(other.members);
        self.members.sort_by(|one, other| one.id.cmp(&other.id).then(other.label.cmp(&one.label)));
        self.members.dedup_by_key(|member| member.id);
        self.forget_the_absent();
    }

    /// Merges in one player's own results, which no cap drops.
    pub fn merge_own(&mut self, mut own: Self) {
        let new: Vec<Fixture> = own.games.extract_if(.., |game| self.game(&game.subject).is_none()).collect();
        self.drop_oldest_games(new.len());
        own.games.retain(|game| self.game(&game.subject).is_some());
        own.games.extend(new);
        self.games.iter_mut().for_each(|game| game.results.truncate(MAX_RESULTS - 1));
        self.aliases.retain(|(old, _)| own.members.iter().all(|member| member.id != *old));
        self.merge(own);
    }

    fn drop_oldest_games(&mut self, room_to_leave: usize) {
        let mut left = [MAX_OTHER_GAMES, MAX_DAILIES].map(|most| most.saturating_sub(room_to_leave));
        self.games.retain(|game| {
            let left = &mut left[usize::from(game.subject.date().is_some())];
            let is_kept = *left > 0;
            *left = left.saturating_sub(1);
            is_kept
        });
    }

    /// Enough to stay a member by. Friends' links bring back the rest.
    pub fn keep_newest(&mut self, games: usize) {
        self.games.truncate(games);
        self.pennants.clear();
        self.forget_the_absent();
    }

    /// This circle with nothing from a day that has not come anywhere, which would push real games out.
    pub fn until(mut self, last_day: Date) -> Self {
        self.games.retain(|game| game.day <= last_day);
        self.pennants.retain(|pennant| pennant.week <= last_day.week());
        self
    }

    /// This circle with nothing by these players.
    pub fn without(mut self, players: &[PlayerId]) -> Self {
        self.games.iter_mut().for_each(|game| game.results.retain(|(player, _)| !players.contains(player)));
        self.forget_the_absent();
        self
    }

    fn forget_the_absent(&mut self) {
        let totals = || self.pennants.iter().flat_map(|pennant| &pennant.totals);
        self.members.retain(|member| {
            self.games.iter().any(|game| game.result_of(member.id).is_some())
                || totals().any(|total| total.player == member.id)
        });
    }

    /// The dailies of the week, from Monday to Sunday, that holds `day`.
    pub fn week_of(&self, day: Date) -> impl Iterator<Item = &Fixture> {
        self.games
            .iter()
            .filter(move |game| game.subject.date().is_some_and(|date| date.week() == day.week()))
    }
}

impl Fixture {
    fn settle(&mut self, aliases: &BTreeSet<(PlayerId, PlayerId)>) {
        // If each of two ids has taken the other's place, the lesser stands.
        for &(old, new) in aliases.iter().filter(|&&(old, new)| new < old || !aliases.contains(&(new, old))) {
            if self.result_of(new).is_some() {
                self.results.retain(|(player, _)| *player != old);
            }
        }
        self.results.sort_by(|one, other| one.0.cmp(&other.0).then(other.1.cmp(&one.1)));
        self.results.dedup_by_key(|(player, _)| *player);
        self.results.sort_by_key(|(_, finish)| finish.standing());
        self.results.truncate(MAX_RESULTS);
    }

    pub fn result_of(&self, player: PlayerId) -> Option<&Finish> {
        self.results.iter().find(|(id, _)| *id == player).map(|(_, finish)| finish)
    }

    /// From 1. Equal results share a rank.
    pub fn rank(&self, finish: &Finish) -> usize {
        1 + self.results.iter().filter(|(_, other)| other.standing() < finish.standing()).count()
    }

    /// How many results are known to be missing.
    pub fn missing(&self) -> usize {
        self.players.saturating_sub(self.results.len())
    }

    /// A clean solve earns a point, and one more for each player whom it beats.
    fn points_of(&self, player: PlayerId) -> Option<u32> {
        let finish = self.result_of(player)?;
        let beaten =
            self.results.iter().filter(|(_, other)| !other.is_clean() || other.guesses > finish.guesses);
        Some(if finish.is_clean() { 1 + beaten.count() as u32 } else { 0 })
    }
}
