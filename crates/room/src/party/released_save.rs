//! A party as earlier releases saved it. Postcard has no field names, so these types are frozen.

use std::collections::BTreeMap;

use baseball_rules::{Code, Name, Rules};
use serde::Deserialize;

use super::Options;
use super::clock::InningClock;
use super::state::Party;
use super::task::{Round, Task};
use super::wire::{Id, Member, Plan, Report, Solves};

pub const VERSIONS: [u8; 2] = [2, 3];

pub fn read(version: u8, bytes: &[u8]) -> Option<Party> {
    if version == 2 {
        return postcard::from_bytes(bytes).ok().map(ReleasedParty::upgraded);
    }
    // Version 3 differs from today's only in its plan.
    let ((me, plan), rest): ((Id, Option<PlanWithHost>), _) = postcard::take_from_bytes(bytes).ok()?;
    let start = postcard::to_allocvec(&(me, plan.map(PlanWithHost::upgraded))).ok()?;
    postcard::from_bytes(&[&start, rest].concat()).ok()
}

/// Any member could become its host.
#[derive(Deserialize)]
struct PlanWithHost {
    number: u64,
    host: Id,
    _term: u16,
    game: u32,
    options: Options,
    members: Vec<Member>,
    last_jersey: u16,
    removed: Vec<Member>,
    rounds: Vec<Round>,
    is_cut_short: bool,
    is_closed: bool,
}

impl PlanWithHost {
    /// Whoever had taken a party over keeps it, but a class goes back to its teacher.
    fn upgraded(self) -> Plan {
        let Self {
            number,
            host,
            game,
            options,
            mut members,
            last_jersey,
            removed,
            rounds,
            is_cut_short,
            is_closed,
            ..
        } = self;
        members.sort_by_key(|member| options.host_plays && member.id != host);
        Plan { number, game, options, members, last_jersey, removed, rounds, is_cut_short, is_closed }
    }
}

#[derive(Deserialize)]
struct ReleasedParty {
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
    fn upgraded(self) -> Party {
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
