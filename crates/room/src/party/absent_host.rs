//! A party has one host for life. While they are gone, members pass on the host's last word, and can open a new party.

use baseball_rules::Dice;

use super::Sequel;
use super::state::Party;
use super::wire::{Id, Member};
use crate::RoomCode;
use crate::pulse::Timeout;
use crate::wire::next_number;

/// A reload, or a moment's sleep, must not end a party.
pub const GONE_MS: u64 = 30_000;

impl Party {
    pub(super) fn watch_the_host(&mut self, now: u64) {
        if self.plan.as_ref().is_none_or(|plan| self.is_here(plan.host(), now)) {
            self.air.host_missed = None;
        } else {
            self.air.host_missed.get_or_insert(Timeout::new(now, GONE_MS));
        }
    }

    /// Whether this member is to publish the host's last plan: someone lacks it, and nobody before them has it.
    pub(super) fn passes_plan_on(&self, now: u64) -> bool {
        let Some(plan) = &self.plan else { return false };
        let heard = |id: Id| if self.is_here(id, now) { self.air.plans_heard.get(&id) } else { None };
        let has_it = |member: &&Member| member.id == self.me || heard(member.id) >= Some(&plan.number);
        (plan.is_closed || self.air.host_missed.is_some())
            && plan.members.iter().any(|member| heard(member.id).is_some_and(|&number| number < plan.number))
            && plan.members[1..].iter().find(has_it).is_some_and(|member| member.id == self.me)
    }

    /// A class waits for its teacher.
    pub fn can_open_sequel(&self, now: u64) -> bool {
        self.plan.as_ref().is_some_and(|plan| {
            let is_gone = plan.is_closed || self.air.host_missed.is_some_and(|wait| wait.is_up(now));
            is_gone && plan.options.host_plays && plan.member(self.me).is_some() && !self.is_host()
        })
    }

    pub(super) fn open_sequel(&mut self, now: u64, dice: &mut Dice) {
        if self.can_open_sequel(now) && self.sequel(now).is_none() {
            self.air.sequels.extend(RoomCode::draw(RoomCode::FOR_MANY, dice).map(|code| (self.me, code)));
            self.report.number = next_number(self.report.number, now);
        }
    }

    /// Of several that were opened at once, everyone is led to the same one.
    pub fn sequel(&self, now: u64) -> Option<Sequel> {
        let plan = if self.can_open_sequel(now) { self.plan.as_ref()? } else { return None };
        plan.members.iter().find_map(|member| {
            let code = self.air.sequels.get(&member.id)?.clone();
            Some(Sequel {
                code,
                jersey: member.jersey,
                host: member.name.clone(),
                is_mine: member.id == self.me,
            })
        })
    }
}
