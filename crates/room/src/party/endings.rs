//! How an inning ends. Its result is written once, by the host, and nothing changes it afterwards.

use serde::{Deserialize, Serialize};

use super::Solve;
use super::state::Party;
use super::wire::{Member, Plan};
use crate::pulse::Timeout;

/// How long the host waits, once the boards are closed, for reports that are on their way.
pub const LAST_CALL_MS: u64 = 3_000;

/// After an outage, the others need this long to dial again and report.
pub const REJOIN_MS: u64 = 20_000;

/// The solves that count in one inning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending(Vec<Award>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    jersey: u16,
    pub solve: Solve,
    pub points: u8,
}

impl Ending {
    pub fn award_of(&self, jersey: u16) -> Option<Award> {
        self.0.iter().find(|award| award.jersey == jersey).copied()
    }
}

impl Plan {
    fn entrants(&self, inning: usize) -> impl Iterator<Item = &Member> {
        self.players().filter(move |player| player.first_inning <= inning)
    }
}

impl Party {
    pub fn has_ended(&self, inning: usize) -> bool {
        inning < self.endings.len()
    }

    /// The players whom an inning waits for. Being away does not close a board.
    pub fn awaited<'a>(&'a self, plan: &'a Plan, inning: usize) -> impl Iterator<Item = &'a Member> {
        plan.entrants(inning).filter(move |player| !player.has_left && !self.is_finished(player, inning))
    }

    /// As the host: publishes the result of the inning under way, if it is due. A host who cannot hear ends nothing.
    pub(super) fn end_inning_if_due(&mut self, now: u64) {
        let inning = self.endings.len();
        let Some(plan) = self.plan.as_ref().filter(|plan| self.is_host() && inning < plan.rounds.len())
        else {
            return;
        };
        let is_complete = self.clock.countdown_ms() == 0 && self.awaited(plan, inning).next().is_none();
        let is_rejoining = !plan.is_cut_short && self.air.rejoining.is_some_and(|wait| !wait.is_up(now));

        if !self.air.is_connected || !is_complete && (self.has_time() || is_rejoining) {
            self.air.last_call = None;
        } else if is_complete || self.air.last_call.get_or_insert(Timeout::new(now, LAST_CALL_MS)).is_up(now)
        {
            self.end_inning(now);
        }
    }

    pub(super) fn end_inning(&mut self, now: u64) {
        let Some(plan) = self.plan.as_ref().filter(|plan| self.endings.len() < plan.rounds.len()) else {
            return;
        };
        self.endings.push(self.score(plan, self.endings.len()));
        self.air.last_call = None;
        self.republish(now);
    }

    /// A save of version 2 has no endings, so they are written from what it showed.
    pub(super) fn end_settled_innings(&mut self) {
        let Some(plan) = &self.plan else { return };
        let is_settled = |&inning: &usize| {
            inning + 1 < plan.rounds.len() || !self.has_time() || self.awaited(plan, inning).next().is_none()
        };
        self.endings =
            (0..plan.rounds.len()).filter(is_settled).map(|inning| self.score(plan, inning)).collect();
    }

    /// A solve earns a point, and one more for each player of that inning who did no better.
    fn score(&self, plan: &Plan, inning: usize) -> Ending {
        let award = |player: &Member| {
            let solve = self.solve(player.jersey, inning)?;
            let did_no_better =
                |other: &&Member| self.solve(other.jersey, inning).is_none_or(|theirs| theirs >= solve);
            let points = plan.entrants(inning).filter(did_no_better).count() as u8;
            Some(Award { jersey: player.jersey, solve, points })
        };
        Ending(plan.entrants(inning).filter_map(award).collect())
    }
}
