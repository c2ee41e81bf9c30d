//! What only the host does: it seats players, draws the secrets and starts the innings.

use baseball_rules::{Dice, Name};

use super::{
    Action, MAX_PLAYERS, Options,
    state::Party,
    wire::{Id, Member, Plan},
};
use crate::wire::next_number;

const REMOVALS_KEPT: usize = 64;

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
            secrets: Vec::new(),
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
        self.amend(now, |plan| match *order {
            Action::Configure(options) if plan.secrets.is_empty() && options.is_offered() => {
                let has_room = plan.members.len() <= MAX_PLAYERS;
                plan.options = Options { host_plays: options.host_plays && has_room, ..options };
            }
            Action::Start(number)
                if ended == plan.secrets.len()
                    && number == ended + 1
                    && number <= plan.options.innings.into() =>
            {
                plan.secrets.extend(plan.options.rules.draw(dice));
                plan.is_cut_short = false;
            }
            Action::EndInning if ended < plan.secrets.len() => plan.is_cut_short = true,
            // The final table stands.
            Action::Remove(jersey) if ended < plan.options.innings.into() => {
                if let Some(place) =
                    plan.members.iter().position(|member| member.jersey == jersey).filter(|&place| place > 0)
                {
                    plan.removed.insert(0, plan.members.remove(place).id);
                    plan.removed.truncate(REMOVALS_KEPT);
                }
            }
            Action::Again if ended == usize::from(plan.options.innings) => {
                plan.game = plan.game.wrapping_add(1);
                plan.secrets.clear();
                plan.is_cut_short = false;
                plan.members.retain(|member| !member.has_left);
                plan.members.iter_mut().for_each(|member| member.first_inning = 0);
            }
            Action::Leave => plan.is_closed = true,
            _ => {}
        });
    }

    /// Follows a report: a new name, a leaving, or a wish for a seat. Only someone who is there is given one.
    pub(super) fn admit(&mut self, id: Id, is_retained: bool, now: u64) {
        let Some(report) = self.reports.get(&id).or((id == self.me).then_some(&self.report)) else { return };
        let (name, has_left) = (report.name.clone(), report.has_left);
        self.amend(now, |plan| {
            let has_seat = !plan.is_full() && !is_retained;
            match plan.members.iter().position(|member| member.id == id) {
                Some(place) if has_left && plan.secrets.is_empty() => drop(plan.members.remove(place)),
                Some(place) => {
                    let member = &mut plan.members[place];
                    member.name = name;
                    member.has_left = has_left || member.has_left && !has_seat;
                }
                None if has_seat && !has_left => {
                    plan.last_jersey = plan.last_jersey.wrapping_add(1);
                    let first_inning = plan.secrets.len();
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
