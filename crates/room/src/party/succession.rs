//! Going on when the host has gone. Any member can take over, and the game keeps its innings and points.

use super::state::Party;
use crate::pulse::Timeout;

/// A reload, or a moment's sleep, must not cost a host the party.
pub const GONE_MS: u64 = 30_000;
/// A host who is new, or newly connected, ends no inning for this long, in case another has the better claim.
pub const CLAIMS_MS: u64 = 2_500;

impl Party {
    pub(super) fn watch_the_host(&mut self, now: u64) {
        if self.plan.as_ref().is_none_or(|plan| self.is_here(plan.host, now)) {
            self.air.host_missed = None;
        } else {
            self.air.host_missed.get_or_insert(Timeout::new(now, GONE_MS));
        }
    }

    /// Whoever opened the party can have it back between innings.
    pub fn can_take_over(&self, now: u64) -> bool {
        let Some(plan) = self.plan.as_ref().filter(|plan| plan.member(self.me).is_some()) else {
            return false;
        };
        let is_gone = plan.is_closed || self.air.host_missed.is_some_and(|wait| wait.is_up(now));
        let is_owed = plan.members[0].id == self.me && self.endings.len() == plan.rounds.len();
        (is_gone || is_owed) && !self.is_host() && !self.report.has_left && self.air.is_connected
    }

    pub(super) fn take_over(&mut self, now: u64) {
        let (Some(mut plan), true) = (self.plan.clone(), self.can_take_over(now)) else { return };
        let is_gone = plan.is_closed || !self.is_here(plan.host, now);
        for member in &mut plan.members {
            member.has_left = member.id != self.me && (member.has_left || is_gone && member.id == plan.host);
        }
        (plan.host, plan.term, plan.is_closed) = (self.me, plan.term.saturating_add(1), false);
        self.air.claims = Some(Timeout::new(now, CLAIMS_MS));
        self.follow(plan, now);
        self.republish(now);
    }
}
