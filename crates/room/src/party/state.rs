//! One device's part in a party: what it knows, and how that changes.

use std::collections::BTreeMap;

use baseball_rules::{Code, Dice, Name, Refusal, Seat};
use serde::{Deserialize, Serialize};

use super::clock::InningClock;
use super::endings::{Ending, REJOIN_MS};
use super::task::{Round, Task};
use super::wire::{Board, Body, Id, Member, Plan, Report, Solves};
use super::{Action, Admission, MAX_GUESSES, Reaction};
use crate::RoomCode;
use crate::pulse::{IDLE_BEAT_MS, Presence, Timeout};
use crate::wire::next_number;

pub const BRISK_BEAT_MS: u64 = 5_000;
pub const REACTION_MS: u64 = 4_000;
const BETWEEN_REACTIONS_MS: u64 = 700;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Party {
    pub me: Id,
    pub plan: Option<Plan>,
    /// This player's own, and the newest heard from each other member.
    pub report: Report,
    pub reports: BTreeMap<Id, Report>,
    pub solves: Solves,
    pub clock: InningClock,
    /// This player's board in the newest inning was ended for them.
    pub was_cut_short: bool,
    /// One for each inning that has ended.
    pub endings: Vec<Ending>,
    /// This player's last board before the newest inning.
    pub previous: Option<PastBoard>,
    /// The host's puzzles or saves for this game, one for each inning.
    pub tasks: Vec<Task>,
    #[serde(skip)]
    pub(super) air: Air,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PastBoard {
    pub game: u32,
    pub inning: usize,
    pub task: Task,
    pub board: Board,
}

/// What is true only for the moment, and so is not saved.
#[derive(Clone, Default)]
pub(super) struct Air {
    /// While it is not, nobody can be said to be away.
    pub is_connected: bool,
    /// The host's wait for the last reports of an inning.
    pub last_call: Option<Timeout>,
    /// Runs from when this device connected.
    pub rejoining: Option<Timeout>,
    /// The number of the newest plan that each member has.
    pub plans_heard: BTreeMap<Id, u64>,
    /// The new parties that members have opened.
    pub sequels: BTreeMap<Id, RoomCode>,
    /// Runs from when the host went away.
    pub host_missed: Option<Timeout>,
    pub steps_shown: usize,
    /// What is assumed of a member who has not been heard since this device connected.
    unheard: Presence,
    presence: BTreeMap<Id, Presence>,
    reactions: BTreeMap<Id, (Reaction, Timeout)>,
    next_reaction: Option<Timeout>,
    /// The solves in the host's newest message.
    hosts_solves: Solves,
}

/// How a message arrived.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub route: usize,
    pub is_retained: bool,
    pub now: u64,
}

impl Party {
    pub fn guest(me: Id, name: Name) -> Self {
        Self { me, report: Report { number: 1, name, ..Report::default() }, ..Self::default() }
    }

    pub fn is_host(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.host() == self.me)
    }

    pub fn admission(&self) -> Admission {
        match &self.plan {
            Some(plan) if plan.has_removed(self.me) => Admission::Removed,
            _ if self.report.has_left => Admission::Left,
            Some(plan) if plan.is_closed => Admission::Closed,
            Some(plan) if plan.member(self.me).is_some_and(|me| !me.has_left) => Admission::Inside,
            Some(plan) if plan.is_full() => Admission::Full,
            _ => Admission::Knocking,
        }
    }

    /// Whoever went quiet while this device could not hear gets a heartbeat's time to speak.
    pub fn set_connected(&mut self, is_connected: bool, now: u64) {
        if is_connected && !self.air.is_connected {
            self.air.rejoining = Some(Timeout::new(now, REJOIN_MS));

            self.air.unheard =
                Presence::assumed(if self.has_time() { BRISK_BEAT_MS } else { IDLE_BEAT_MS }, now);
            self.air.presence.retain(|_, presence| presence.is_here(now));
        }
        self.air.is_connected = is_connected;
    }

    pub fn is_here(&self, id: Id, now: u64) -> bool {
        id == self.me
            || !self.air.is_connected
            || self.air.presence.get(&id).unwrap_or(&self.air.unheard).is_here(now)
    }

    pub fn reaction_of(&self, id: Id, now: u64) -> Option<Reaction> {
        self.air.reactions.get(&id).filter(|(_, shown)| !shown.is_up(now)).map(|&(reaction, _)| reaction)
    }

    pub fn board_of(&self, id: Id, inning: usize) -> Option<&Board> {
        let report = if id == self.me { &self.report } else { self.reports.get(&id)? };
        if self.plan.as_ref()?.game == report.game { report.boards.get(inning) } else { None }
    }

    pub fn has_time(&self) -> bool {
        let is_running =
            |plan: &Plan| !plan.is_cut_short && !plan.is_closed && self.endings.len() < plan.rounds.len();
        self.plan
            .as_ref()
            .is_some_and(|plan| is_running(plan) && self.clock.left_ms(plan.options.minutes) != Some(0))
    }

    /// The newest inning and this player's task in it, if they are in it.
    pub fn own_inning(&self) -> Option<(usize, Task)> {
        let plan = self.plan.as_ref()?;
        let (inning, round) = plan.rounds.iter().enumerate().next_back()?;
        let me = plan.players().find(|player| player.id == self.me && player.first_inning <= inning)?;
        Some((inning, round.task_of(me.jersey)))
    }

    pub fn act(&mut self, action: Action, now: u64, dice: &mut Dice) -> Result<(), Refusal> {
        self.tick(now);
        let before = self.report.clone();
        match action {
            Action::Rename(name) => self.report.name = name,
            Action::Guess(guess) => self.guess(guess)?,
            Action::Resign => self.stop(),
            Action::React(reaction) => self.react(reaction, now),
            Action::Leave if !self.is_host() => {
                self.stop();
                self.report.has_left = true;
            }
            Action::Rejoin => self.report.has_left = false,
            Action::OpenSequel => self.open_sequel(now, dice),
            Action::ShowSteps(count) => self.air.steps_shown = count,
            order => self.preside(&order, now, dice),
        }
        if self.report != before {
            self.report.number = next_number(before.number, now);
            self.take_note_of(self.me, false, now);
        }
        self.tick(now);
        Ok(())
    }

    pub fn tick(&mut self, now: u64) {
        self.clock.advance(now);
        self.keep_own_board(now);
        self.watch_the_host(now);
        self.end_inning_if_due(now);
    }

    /// Opens this player's board after the countdown, and closes it at the end.
    fn keep_own_board(&mut self, now: u64) {
        let Some((inning, _)) = self.own_inning() else { return };
        if self.has_time() && self.clock.countdown_ms() == 0 && self.clock.played_ms.is_none() {
            self.clock.played_ms = Some(0);
            self.report.boards.resize(inning + 1, Board::default());
        } else if !self.has_time() && self.open_board().is_some() {
            self.stop();
            self.was_cut_short = true;
            self.report.number = next_number(self.report.number, now);
        }
    }

    pub fn own_board(&self) -> Option<PastBoard> {
        let ((inning, task), plan) = self.own_inning().zip(self.plan.as_ref())?;
        let board = self.board_of(self.me, inning)?.clone();
        Some(PastBoard { game: plan.game, inning, task, board })
    }

    fn open_board(&mut self) -> Option<&mut Board> {
        let (inning, _) = self.own_inning()?;
        self.report.boards.get_mut(inning).filter(|board| board.millis.is_none())
    }

    fn guess(&mut self, guess: Code) -> Result<(), Refusal> {
        let (Some((_, task)), Some(_)) = (self.own_inning(), self.clock.played_ms) else {
            return Err(Refusal::NotStarted);
        };
        let board = self.open_board().ok_or(Refusal::GameOver)?;
        task.card(board).check(Seat::First, guess)?;
        if task.given.iter().any(|clue| clue.guess == guess) {
            return Err(Refusal::AlreadyGuessed);
        }
        board.guesses.push(guess.value());
        if board.guesses.len() == MAX_GUESSES || task.card(board).is_over() {
            self.stop();
        }
        Ok(())
    }

    fn stop(&mut self) {
        let millis = self.clock.played_ms.map(|played| played.try_into().unwrap_or(u32::MAX));
        if let Some(board) = self.open_board() {
            board.millis = millis;
        }
    }

    fn react(&mut self, reaction: Reaction, now: u64) {
        if self.air.next_reaction.is_none_or(|pause| pause.is_up(now)) {
            let count = self.report.reaction.map_or(0, |(count, _)| count.wrapping_add(1));
            self.report.reaction = Some((count, reaction));
            self.air.next_reaction = Some(Timeout::new(now, BETWEEN_REACTIONS_MS));
            self.air.reactions.insert(self.me, (reaction, Timeout::new(now, REACTION_MS)));
        }
    }

    /// Whether a message from this visitor could change anything. Those of the others are not even opened.
    pub fn listens_to(&self, id: Id) -> bool {
        let has_seat_for = |plan: &Plan| !plan.is_full() && !plan.is_closed && !plan.has_removed(id);
        id != self.me
            && self
                .plan
                .as_ref()
                .is_some_and(|plan| plan.member(id).is_some() || self.is_host() && has_seat_for(plan))
    }

    /// `from` is `None` for the host's topic.
    pub fn hear(&mut self, from: Option<Id>, body: &Body, arrival: Arrival) {
        self.tick(arrival.now);
        match (from, body) {
            (None, Body::Plan { plan, age_ms, solves, endings })
                if plan.is_legal() && !self.is_host() && endings.len() <= plan.rounds.len() =>
            {
                self.hear_plan(plan, *age_ms, solves, endings, arrival.now);
            }
            (Some(id), _) if !self.listens_to(id) => {}
            (Some(id), Body::Report { report, beat_ms, brokered, plan_heard, sequel }) => {
                if !arrival.is_retained {
                    self.air.presence.entry(id).or_default().heard(arrival.route, *beat_ms, arrival.now);
                    self.air.plans_heard.insert(id, *plan_heard);
                }
                self.air.sequels.extend(sequel.clone().map(|code| (id, code)));
                self.hear_report(id, report, arrival);
                self.merge(report.game, brokered);
            }
            (Some(id), Body::Gone) => self.air.presence.entry(id).or_default().gone(arrival.route),
            _ => {}
        }
        self.tick(arrival.now);
    }

    fn hear_plan(&mut self, plan: &Plan, age_ms: u64, solves: &Solves, endings: &[Ending], now: u64) {
        let known = self.plan.as_ref().map(|known| known.number);
        if known < Some(plan.number) {
            self.follow(plan.clone(), now);
        }
        if known <= Some(plan.number) {
            // A kept or a late message makes the inning seem younger than it is.
            self.clock.age_ms = self.clock.age_ms.max(age_ms);
            self.merge(plan.game, solves);
            self.air.hosts_solves.clone_from(solves);
            self.endings = endings.to_vec();
        }
    }

    fn hear_report(&mut self, id: Id, report: &Report, Arrival { is_retained, now, .. }: Arrival) {
        let known = self.reports.get(&id);
        if known.is_some_and(|known| known.number > report.number) {
            return;
        }
        let is_new = known.is_some_and(|known| known.reaction != report.reaction) && !is_retained;
        if is_new && let Some((_, reaction)) = report.reaction {
            self.air.reactions.insert(id, (reaction, Timeout::new(now, REACTION_MS)));
        }
        self.reports.insert(id, report.clone());
        self.take_note_of(id, is_retained, now);
    }

    fn take_note_of(&mut self, id: Id, is_retained: bool, now: u64) {
        self.count_solves_of(id);
        if self.is_host() {
            self.admit(id, is_retained, now);
        }
    }

    /// Takes up a newer plan.
    pub(super) fn follow(&mut self, plan: Plan, now: u64) {
        let old = self.plan.as_ref();
        let is_new_game = old.is_none_or(|old| old.game != plan.game);
        let is_new_inning = is_new_game || old.is_some_and(|old| old.rounds.len() != plan.rounds.len());
        let is_seated_now =
            old.is_none_or(|old| old.member(self.me).is_none()) && plan.member(self.me).is_some();
        if is_new_inning {
            self.stop();
            self.previous = self.own_board().or(self.previous.take());
            self.clock = InningClock::new(0, now);
            self.was_cut_short = false;
            self.air.steps_shown = 0;
        }
        if is_new_game {
            self.report.game = plan.game;
            self.report.boards.clear();
            self.solves.clear();
            self.endings.clear();
            self.tasks.clear();
        }
        if is_new_inning || is_seated_now {
            self.report.number = next_number(self.report.number, now);
        }
        let ids: Vec<Id> = plan.members.iter().map(|member| member.id).collect();
        self.reports.retain(|id, _| ids.contains(id));
        self.air.presence.retain(|id, _| ids.contains(id));
        self.air.plans_heard.retain(|id, _| ids.contains(id));
        self.plan = Some(plan);
        ids.into_iter().for_each(|id| self.count_solves_of(id));
    }

    fn count_solves_of(&mut self, id: Id) {
        let Some((plan, member)) = self.plan.as_ref().and_then(|plan| Some((plan, plan.member(id)?))) else {
            return;
        };
        let solve = |(inning, round): (usize, &Round)| {
            Some((
                (inning as u8, member.jersey),
                self.board_of(id, inning)?.solve(&round.task_of(member.jersey))?,
            ))
        };
        let solves: Solves = plan.rounds.iter().enumerate().filter_map(solve).collect();
        self.merge(plan.game, &solves);
    }

    fn merge(&mut self, game: u32, solves: &Solves) {
        let Some(plan) = self.plan.as_ref().filter(|plan| plan.game == game) else { return };
        for (&(inning, jersey), &solve) in solves {
            if inning < plan.options.innings && plan.members.iter().any(|member| member.jersey == jersey) {
                let known = self.solves.entry((inning, jersey)).or_insert(solve);
                *known = solve.min(*known);
            }
        }
    }

    pub fn plan_message(&self, now: u64) -> Option<Body> {
        let plan = if self.is_host() || self.passes_plan_on(now) { self.plan.clone()? } else { return None };
        let solves = if self.is_host() { &self.solves } else { &self.air.hosts_solves };
        Some(Body::Plan {
            plan,
            age_ms: self.clock.age_ms,
            solves: solves.clone(),
            endings: self.endings.clone(),
        })
    }

    pub fn report_message(&self, beat_ms: u64, now: u64) -> Body {
        let plan = if self.is_host() { None } else { self.plan.as_ref() };
        let members = plan.iter().flat_map(|plan| &plan.members);
        let is_absent = |member: &&Member| member.has_left || !self.is_here(member.id, now);
        let absent: Vec<u16> = members.filter(is_absent).map(|member| member.jersey).collect();
        let mut brokered = self.solves.clone();
        brokered.retain(|key @ (_, jersey), _| {
            absent.contains(jersey) && !self.air.hosts_solves.contains_key(key)
        });
        Body::Report {
            report: self.report.clone(),
            beat_ms,
            brokered,
            plan_heard: self.plan.as_ref().map_or(0, |plan| plan.number),
            sequel: self.air.sequels.get(&self.me).cloned(),
        }
    }
}
