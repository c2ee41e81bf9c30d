//! A party as version 2 saved it. Postcard has no field names, so these types are frozen.

use std::collections::BTreeMap;

use baseball_rules::{Code, Name, Rules};
use serde::Deserialize;

use super::Options;
use super::clock::InningClock;
use super::state::Party;
use super::task::{Round, Task};
use super::wire::{Id, Member, Plan, Report, Solves};

#[derive(Deserialize)]
pub struct ReleasedParty {
    me: Id,
    plan: Option<ReleasedPlan>,
    report: Report,
    reports: BTreeMap<Id, Report>,
    solves: Solves,
    clock: InningClock,
    was_cut_short: bool,
}

#[derive(Deserialize)]
struct ReleasedPlan {
    number: u64,
    game: u32,
    /// The rules, the innings, their minutes, and whether the host plays.
    options: (Rules, u8, u8, bool),
    members: Vec<Member>,
    last_jersey: u16,
    removed: Vec<Id>,
    secrets: Vec<Code>,
    is_cut_short: bool,
    is_closed: bool,
}

impl ReleasedParty {
    /// It had no endings, so they are written from what it showed.
    pub fn upgraded(self) -> Party {
        let Self { me, plan, report, reports, solves, clock, was_cut_short } = self;
        let plan = plan.map(ReleasedPlan::upgraded);
        let mut party = Party { me, plan, report, reports, solves, clock, was_cut_short, ..Party::default() };
        party.end_settled_innings();
        party
    }
}

impl ReleasedPlan {
    fn upgraded(self) -> Plan {
        let (rules, innings, minutes, host_plays) = self.options;
        let unnamed = |id| Member { id, jersey: 0, name: Name::default(), first_inning: 0, has_left: true };
        Plan {
            number: self.number,
            host: self.members.first().map_or(0, |host| host.id),
            term: 0,
            game: self.game,
            options: Options { innings, minutes: Some(minutes), host_plays, ..Options::usual(rules) },
            members: self.members,
            last_jersey: self.last_jersey,
            removed: self.removed.into_iter().map(unnamed).collect(),
            rounds: self
                .secrets
                .iter()
                .map(|&secret| Round { task: Task::secret(rules, secret), seed: None })
                .collect(),
            is_cut_short: self.is_cut_short,
            is_closed: self.is_closed,
        }
    }
}
