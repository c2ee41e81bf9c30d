//! Who this player is in links, and the circles that they are in.

use std::cmp::Reverse;

use baseball_rules::circle::{Circle, CircleId};
use baseball_rules::player::{Id, Label, PlayerId};
use baseball_rules::{Date, Series, SplitMix};
use serde::{Deserialize, Serialize};

use super::{Entry, Store};

/// Beyond these, the oldest goes.
const MAX_CHALLENGES: usize = 200;
const MAX_REPLIES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Me {
    pub id: PlayerId,
    /// This player's ids on other devices, whose records have been imported.
    #[serde(default)]
    pub other_ids: Vec<PlayerId>,
    /// Drawn beforehand, since the first link of a circle is made before it is sent.
    pub next_circle: CircleId,
    /// The name as it was last sent.
    #[serde(default)]
    pub label: Label,
    #[serde(default)]
    pub has_shared: bool,
    /// The date of the latest daily whose result has been sent.
    #[serde(default)]
    pub sent_day: Option<Date>,
    /// The ids of the challenges that this player has set, oldest first.
    #[serde(default)]
    pub challenges: Vec<String>,
    /// Every duel by link that has been finished, oldest first. An old link must not count one again.
    #[serde(default)]
    pub duels: Vec<FinishedDuel>,
    /// The tokens of the replies to this player's challenges, oldest first.
    #[serde(default)]
    pub replies: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedDuel {
    pub serial: Id<4>,
    pub friend: PlayerId,
    /// The score that its link carried, with this player first.
    pub before: Series,
    /// `None` for a draw.
    pub has_won: Option<bool>,
}

impl Me {
    pub fn new(id: PlayerId, next_circle: CircleId) -> Self {
        let (other_ids, label, has_shared, sent_day, challenges, duels, replies) = Default::default();
        Self { id, other_ids, next_circle, label, has_shared, sent_day, challenges, duels, replies }
    }

    pub fn ids(&self) -> Vec<PlayerId> {
        [&[self.id], &self.other_ids[..]].concat()
    }

    pub fn knows_duel(&self, duel: &FinishedDuel) -> bool {
        self.duels.iter().any(|known| (known.serial, known.friend) == (duel.serial, duel.friend))
    }

    pub fn note_duel(&mut self, duel: FinishedDuel) {
        if !self.knows_duel(&duel) {
            self.duels.push(duel);
        }
    }

    pub fn note_challenge(&mut self, id: String) {
        note(&mut self.challenges, id, MAX_CHALLENGES);
    }

    pub fn note_reply(&mut self, token: String) {
        note(&mut self.replies, token, MAX_REPLIES);
    }
}

fn note(latest: &mut Vec<String>, item: String, most: usize) {
    if !latest.contains(&item) {
        latest.push(item);
        latest.drain(..latest.len().saturating_sub(most));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub circle: Circle,
    /// When it was last opened or shared with. The next share goes to the latest.
    #[serde(default)]
    pub visited: u64,
    #[serde(default)]
    pub has_left: bool,
}

/// What goes out with a link, and is remembered once it has.
#[derive(PartialEq)]
pub struct Sent {
    /// The player's own part of the circle that it goes to.
    pub circle: Option<Circle>,
    /// The id of the challenge, if it is the player's own.
    pub own_challenge: Option<String>,
    /// The date of the daily, if it is about one.
    pub day: Option<Date>,
}

impl Entry for Me {
    const KIND: &str = "me";
}

impl Entry for Membership {
    const KIND: &str = "circle";

    fn key(&self) -> String {
        Self::key_for(self.circle.id)
    }
}

impl Store {
    pub fn me(&self) -> Option<&Me> {
        self.get(Me::KIND)
    }

    pub fn edit_me(&mut self, change: impl FnOnce(&mut Me)) {
        if let Some(mut me) = self.me().cloned() {
            change(&mut me);
            self.put(me);
        }
    }

    /// The latest first, and those that have been left last.
    pub fn memberships(&self) -> Vec<&Membership> {
        let mut all: Vec<&Membership> = self.all().collect();
        all.sort_by_key(|one| (one.has_left, Reverse(one.visited)));
        all
    }

    pub fn membership(&self, id: CircleId) -> Option<&Membership> {
        self.get(&Membership::key_for(id))
            .or_else(|| self.all::<Membership>().find(|one| one.circle.former_ids.contains(&id)))
    }

    /// Merges results into their circle, and makes it the one that the next share goes to.
    pub fn join(&mut self, news: Circle, now: u64) {
        let latest = self.memberships().first().map_or(0, |latest| latest.visited);
        self.merge_circle(news, now.max(latest.saturating_add(1)), false);
    }

    /// The same, but the next share goes where it went before.
    pub fn join_behind(&mut self, news: Circle, now: u64) {
        let leading = self.memberships().first().filter(|one| !one.has_left).map(|one| one.visited);
        match leading {
            Some(lead) => self.merge_circle(news, lead.saturating_sub(1), false),
            None => self.join(news, now),
        }
    }

    pub fn merge_circle(&mut self, news: Circle, visited: u64, has_left: bool) {
        let id = news.id;
        let is_part = |one: &&Membership| one.circle.ids().any(|own| news.ids().any(|other| own == other));
        let parts: Vec<Membership> = self.memberships().into_iter().filter(is_part).cloned().collect();
        let mut merged =
            parts.first().cloned().unwrap_or(Membership { circle: Circle::new(id), visited, has_left });
        for circle in parts.into_iter().skip(1).map(|part| part.circle).chain([news]) {
            merged.circle.merge(circle);
        }
        for &former in &merged.circle.former_ids {
            self.forget_circle(former);
        }
        if visited > merged.visited {
            (merged.visited, merged.has_left) = (visited, has_left);
        }
        self.put(merged);
        self.edit_me(|me| {
            if me.next_circle == id {
                me.next_circle =
                    Id((SplitMix(visited ^ u64::from(u32::from_le_bytes(id.0))).word() as u32).to_le_bytes());
            }
        });
    }

    pub fn forget_circle(&mut self, id: CircleId) {
        self.remove::<Membership>(&Membership::key_for(id));
    }

    /// On a new device, friends go on seeing the player whom they know.
    pub fn merge_me(&mut self, imported: Me) {
        let mut me =
            self.me().filter(|me| me.has_shared || me.id == imported.id).unwrap_or(&imported).clone();
        me.has_shared |= imported.has_shared;
        for other in self.me().cloned().into_iter().chain([imported]) {
            let unknown: Vec<_> = other.ids().into_iter().filter(|id| !me.ids().contains(id)).collect();
            me.other_ids.extend(unknown);
            other.duels.into_iter().for_each(|duel| me.note_duel(duel));
            other.challenges.into_iter().for_each(|id| me.note_challenge(id));
            other.replies.into_iter().for_each(|token| me.note_reply(token));
        }
        self.configure(|settings| {
            if settings.names[0].as_str().is_empty() {
                settings.names[0].clone_from(&me.label.name);
            }
        });
        self.put(me);
    }
}
