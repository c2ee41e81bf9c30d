//! What only the host does: it seats players, draws the secrets and starts the innings.

use baseball_rules::{Dice, Name};

use super::state::Party;
use super::task::{Round, Task};
use super::wire::{Id, Member, Plan};
use super::{Action, Kind, MAX_PLAYERS, Options};
use crate::wire::next_number;

const REMOVALS_KEPT: usize = 40;

impl Party {
    pub fn host(me: Id, name: Name, options: Options, now: u64) -> Self {
        let mut party = Self::guest(me, name.clone());
        let plan = Plan {
            number: now,
            game: 1,
            options,
            members: vec![Member { id: me, jersey: 1, name, first_inning: 0, has_left: false }],
            last_jersey: 1,
            removed: Vec::new(),
            rounds: Vec::new(),
            is_cut_short: false,
            is_closed: false,
        };
        party.follow(plan, now);
        party
    }

    pub(super) fn preside(&mut self, order: &Action, now: u64, dice: &mut Dice) {
        if *order == Action::Leave && self.is_host() {
            self.end_inning(now);
        }
        let ended = self.endings.len();
        if let Action::Start(number, tasks) = order
            && *number == ended + 1
            && self.wants_tasks()
            && tasks.iter().all(Task::is_legal)
        {
            self.tasks.clone_from(tasks);
        }
        let next_task = self.tasks.get(ended).cloned();
        self.amend(now, |plan| match *order {
            Action::Change(change) if plan.rounds.is_empty() && plan.options.with(change).is_offered() => {
                let options = plan.options.with(change);
                let has_room = plan.members.len() <= MAX_PLAYERS;
                plan.options = Options { host_plays: options.host_plays && has_room, ..options };
            }
            Action::Start(number, _)
                if ended == plan.rounds.len()
                    && number == ended + 1
                    && number <= plan.options.innings.into() =>
            {
                plan.rounds.extend(draw_round(plan.options, next_task, dice));
                plan.is_cut_short = false;
            }
            Action::EndInning if ended < plan.rounds.len() => plan.is_cut_short = true,
            // The final table stands.
            Action::Remove(jersey) if ended < plan.options.innings.into() => {
                if let Some(place) =
                    plan.members.iter().position(|member| member.jersey == jersey).filter(|&place| place > 0)
                {
                    plan.removed.insert(0, plan.members.remove(place));
                    plan.removed.truncate(REMOVALS_KEPT);
                }
            }
            Action::Readmit(jersey) if ended < plan.options.innings.into() && !plan.is_full() => {
                if let Some(place) =
                    plan.removed.iter().position(|member| member.jersey == jersey && !member.has_left)
                {
                    plan.members.push(plan.removed.remove(place));
                }
            }
            Action::Again if ended == usize::from(plan.options.innings) => {
                plan.game = plan.game.wrapping_add(1);
                plan.rounds.clear();
                plan.is_cut_short = false;

                plan.members.retain(|member| !member.has_left);
                for member in plan.members.iter_mut().chain(&mut plan.removed) {
                    member.first_inning = 0;
                }
            }
            Action::Leave => plan.is_closed = true,
            _ => {}
        });
    }

    pub fn wants_tasks(&self) -> bool {
        let wants = |options: Options| {
            options.kind.grade().is_some()
                && self.tasks.is_empty()
                && self.endings.len() < options.innings.into()
        };
        self.is_host() && self.plan.as_ref().is_some_and(|plan| wants(plan.options))
    }

    /// Follows a report: a new name, a leaving, or a wish for a seat. Only someone who is there is given one.
    pub(super) fn admit(&mut self, id: Id, is_retained: bool, now: u64) {
        let Some(report) = self.reports.get(&id).or((id == self.me).then_some(&self.report)) else { return };
        let (name, has_left) = (report.name.clone(), report.has_left);
        self.amend(now, |plan| {
            let has_seat = !plan.is_full() && !is_retained;
            match plan.members.iter().position(|member| member.id == id) {
                Some(place @ 1..) if has_left && plan.rounds.is_empty() => drop(plan.members.remove(place)),
                Some(place) => {
                    let member = &mut plan.members[place];
                    member.name = name;
                    member.has_left = has_left || member.has_left && !has_seat;
                }
                None if has_seat && !has_left => {
                    plan.last_jersey = plan.last_jersey.wrapping_add(1);
                    let first_inning = plan.rounds.len();
                    plan.members.push(Member { id, jersey: plan.last_jersey, name, first_inning, has_left });
                }
                None => {}
            }
        });
        if self.plan.as_ref().is_some_and(|plan| plan.member(id).is_none()) {
            self.reports.remove(&id);
        }
    }

    /// Gives the plan a new number, so that what travels with it replaces what went before.
    pub(super) fn republish(&mut self, now: u64) {
        if let Some(plan) = &mut self.plan {
            plan.number = next_number(plan.number, now);
        }
    }

    fn amend(&mut self, now: u64, change: impl FnOnce(&mut Plan)) {
        let Some(mut plan) = self.plan.clone().filter(|plan| self.is_host() && !plan.is_closed) else {
            return;
        };
        change(&mut plan);
        if self.plan.as_ref() != Some(&plan) {
            plan.number = next_number(plan.number, now);
            self.follow(plan, now);
        }
    }
}

/// `task` is the puzzle or the save, if the innings are those.
fn draw_round(Options { rules, kind, .. }: Options, task: Option<Task>, dice: &mut Dice) -> Option<Round> {
    let task = if kind.grade().is_some() { task? } else { Task::secret(rules, rules.draw(dice)?) };
    Some(Round { task, seed: if kind == Kind::SameSecret { None } else { Some(dice.word()?) } })
}
