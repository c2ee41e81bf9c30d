//! A circle: the results that a group of friends have passed to each other in links.
//!
//! Merging keeps the greater of two copies of anything, so it gives the same circle in any order and with any repeats.

mod finish;
mod link;
mod subject;

use std::cmp::Reverse;

pub use finish::{Finish, Lamps};
pub use link::CircleLink;
use serde::{Deserialize, Serialize};
pub use subject::Subject;

use crate::{
    Date,
    player::{Id, Label, PlayerId},
};

pub type CircleId = Id<4>;

/// Beyond these, the oldest games go, and the worst results of a game.
pub const MAX_GAMES: usize = 20;
pub const MAX_RESULTS: usize = 50;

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
        Self { id, label: Label::default(), members: Vec::new(), games: Vec::new() }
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

    pub fn merge(&mut self, other: Self) {
        self.label = self.label.clone().max(other.label);
        for game in other.games {
            match self.games.iter_mut().find(|known| known.subject.is(&game.subject)) {
                Some(known) => {
                    known.day = known.day.max(game.day);
                    known.results.extend(game.results);
                }
                None => self.games.push(Fixture { subject: game.subject.bare(), ..game }),
            }
        }
        self.games.sort_by_key(|game| (Reverse(game.day), game.subject.to_string()));
        self.games.truncate(MAX_GAMES);
        self.games.iter_mut().for_each(Fixture::settle);

        self.members.extend(other.members);
        self.members.sort_by(|one, other| one.id.cmp(&other.id).then(other.label.cmp(&one.label)));
        self.members.dedup_by_key(|member| member.id);
        self.forget_the_absent();
    }

    /// This circle with nothing by these players.
    pub fn without(mut self, players: &[PlayerId]) -> Self {
        self.games.iter_mut().for_each(|game| game.results.retain(|(player, _)| !players.contains(player)));
        self.forget_the_absent();
        self
    }

    fn forget_the_absent(&mut self) {
        self.members.retain(|member| self.games.iter().any(|game| game.result_of(member.id).is_some()));
    }

    /// The dailies of the week, from Monday to Sunday, that holds `day`.
    pub fn week_of(&self, day: Date) -> impl Iterator<Item = &Fixture> {
        self.games
            .iter()
            .filter(move |game| game.subject.date().is_some_and(|date| date.week() == day.week()))
    }

    /// Each player's points in a week, most first.
    pub fn pennant(&self, day: Date) -> Vec<(PlayerId, u32)> {
        let total = |member: &Member| {
            let points = self.week_of(day).filter_map(|game| game.points_of(member.id));
            Some((member.id, points.reduce(u32::saturating_add)?))
        };
        let mut table: Vec<_> = self.members.iter().filter_map(total).collect();
        table.sort_by_key(|&(_, points)| Reverse(points));
        table
    }
}

impl Fixture {
    fn settle(&mut self) {
        self.results.sort_by(|one, other| one.0.cmp(&other.0).then(other.1.cmp(&one.1)));
        self.results.dedup_by_key(|(player, _)| *player);
        self.results.sort_by_key(|(_, finish)| (finish.standing(), !finish.is_clean()));
        self.results.truncate(MAX_RESULTS);
    }

    pub fn result_of(&self, player: PlayerId) -> Option<&Finish> {
        self.results.iter().find(|(id, _)| *id == player).map(|(_, finish)| finish)
    }

    /// From 1. Equal guesses share a rank.
    pub fn rank(&self, finish: &Finish) -> usize {
        1 + self.results.iter().filter(|(_, other)| other.standing() < finish.standing()).count()
    }

    /// A clean solve earns a point, and one more for each player whom it beats.
    fn points_of(&self, player: PlayerId) -> Option<u32> {
        let finish = self.result_of(player)?;
        let beaten =
            self.results.iter().filter(|(_, other)| !other.is_clean() || other.guesses > finish.guesses);
        Some(if finish.is_clean() { 1 + beaten.count() as u32 } else { 0 })
    }
}
