//! A circle: the results that a group of friends have passed to each other in links.
//!
//! Merging is a union, so it gives the same circle in any order and with any repeats.

mod finish;
mod first_link;
mod link;
mod subject;
mod week;
mod wire;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub use finish::{Finish, Lamps};
pub use link::CircleLink;
use serde::{Deserialize, Serialize};
pub use subject::Subject;
pub use week::{Week, WeekRow};
pub use wire::Fortnight;

use crate::player::{Id, Label, PlayerId};
use crate::{Date, daily};

pub type CircleId = Id<4>;

/// Nobody joins a circle in which this many have played in this week and the last.
pub const MOST_MEMBERS: usize = 30;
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

    /// An id that a player has had, and the least of their ids, which they go by here.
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
}

impl Circle {
    pub fn new(id: CircleId) -> Self {
        let (label, members, games, aliases, former_ids) = Default::default();
        Self { id, label, members, games, aliases, former_ids }
    }

    pub fn game(&self, subject: &Subject) -> Option<&Fixture> {
        self.games.iter().find(|game| game.subject.is(subject))
    }

    pub fn label_of(&self, player: PlayerId) -> Label {
        let member = self.members.iter().find(|member| member.id == self.player(player));
        member.map(|member| member.label.clone()).unwrap_or_default()
    }

    /// The id that a player goes by here, given any of theirs.
    pub fn player(&self, id: PlayerId) -> PlayerId {
        self.aliases.iter().find(|(alias, _)| *alias == id).map_or(id, |&(_, player)| player)
    }

    pub fn ids(&self) -> impl Iterator<Item = CircleId> {
        [self.id].into_iter().chain(self.former_ids.iter().copied())
    }

    /// Two circles with different ids become one, under the same id wherever that is done.
    pub fn merge(&mut self, other: Self) {
        self.merge_all(other);
        let mut left = [MAX_OTHER_GAMES, MAX_DAILIES];
        self.games.retain(|game| {
            let left = &mut left[usize::from(game.subject.date().is_some())];
            left.checked_sub(1).map(|fewer| *left = fewer).is_some()
        });
        self.games.iter_mut().for_each(|game| game.results.truncate(MAX_RESULTS));
        self.forget_the_absent();
    }

    /// The same with no caps, for a circle that is not stored.
    pub fn merge_all(&mut self, other: Self) {
        self.former_ids = self.ids().chain(other.ids()).collect();
        self.id = self.former_ids.pop_first().unwrap_or(self.id);
        self.label = self.label.clone().max(other.label);
        for (one, other) in std::mem::take(&mut self.aliases).into_iter().chain(other.aliases) {
            self.make_one_player(one, other);
        }

        let mut games = std::mem::take(&mut self.games);
        for game in other.games {
            match games.iter_mut().find(|known| known.subject.is(&game.subject)) {
                Some(known) => {
                    known.day = known.day.max(game.day);
                    known.results.extend(game.results);
                }
                None => games.push(Fixture { subject: game.subject.bare(), ..game }),
            }
        }
        games.sort_by_cached_key(|game| (Reverse(game.day), game.subject.to_string()));
        self.games =
            games.into_iter().map(|game| Fixture { results: self.one_each(game.results), ..game }).collect();

        let mut labels = BTreeMap::<PlayerId, Label>::new();
        for Member { id, label } in std::mem::take(&mut self.members).into_iter().chain(other.members) {
            let known = labels.entry(self.player(id)).or_default();
            *known = label.max(known.clone());
        }
        self.members = labels.into_iter().map(|(id, label)| Member { id, label }).collect();
        self.forget_the_absent();
    }

    fn make_one_player(&mut self, one: PlayerId, other: PlayerId) {
        let ids = [self.player(one), self.player(other)];
        let (least, alias) = (ids[0].min(ids[1]), ids[0].max(ids[1]));
        if least != alias {
            let renamed =
                self.aliases.iter().map(|&(old, player)| (old, if player == alias { least } else { player }));
            self.aliases = renamed.chain([(alias, least)]).collect();
        }
    }

    /// One result for each player, best first.
    fn one_each(&self, results: Vec<(PlayerId, Finish)>) -> Vec<(PlayerId, Finish)> {
        let mut by_player = BTreeMap::<PlayerId, Finish>::new();
        for (id, finish) in results {
            let known = by_player.remove(&self.player(id));
            by_player.insert(self.player(id), known.into_iter().fold(finish, Finish::merged));
        }
        let mut results = Vec::from_iter(by_player);
        results.sort_by_key(|(_, finish)| finish.standing());
        results
    }

    /// This circle with only some of its games, and only those who have played one.
    pub fn keeping(mut self, is_kept: impl Fn(&Fixture) -> bool) -> Self {
        self.games.retain(is_kept);
        self.forget_the_absent();
        self
    }

    /// This circle with only the dailies of this week, the last, and the day after.
    pub fn present(&self, today: Date) -> Self {
        let days = Fortnight::days(today);
        self.clone().keeping(|game| game.is_the_daily() && days.contains(&game.day.ordinal()))
    }

    pub fn has_room_for(&self, player: PlayerId, today: Date) -> bool {
        let members = self.present(today).members;
        members.len() < MOST_MEMBERS || members.iter().any(|member| member.id == self.player(player))
    }

    fn forget_the_absent(&mut self) {
        self.members.retain(|member| self.games.iter().any(|game| game.result_of(member.id).is_some()));
    }
}

impl Fixture {
    pub fn of_daily(date: Date, results: Vec<(PlayerId, Finish)>) -> Self {
        Self { subject: Subject::Daily(daily::RULES, date), day: date, results }
    }

    fn is_the_daily(&self) -> bool {
        self.subject == Subject::Daily(daily::RULES, self.day)
    }

    pub fn result_of(&self, player: PlayerId) -> Option<&Finish> {
        self.results.iter().find(|(id, _)| *id == player).map(|(_, finish)| finish)
    }

    /// From 1. Equal results share a rank.
    pub fn rank(&self, finish: &Finish) -> usize {
        1 + self.results.iter().filter(|(_, other)| other.standing() < finish.standing()).count()
    }
}
