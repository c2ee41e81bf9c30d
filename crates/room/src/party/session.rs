//! A party on the air: its messages sealed and opened, its heartbeats, and its saves.

use baseball_rules::Dice;
use serde::{Deserialize, Serialize};

use super::state::{Arrival, BRISK_BEAT_MS, Party};
use super::wire::{Body, Id, VERSION};
use super::{Admission, Entry, FinishedBoard, Options, Phase, Task, View, released_save};
use crate::brokers::{Delivery, Greeting};
use crate::channel::Channel;
use crate::protocol::{Input, Line, Output, Surroundings};
use crate::pulse::{Pulse, Timeout};
use crate::session::{Side, Step};
use crate::{Broker, RoomCode};

/// The first byte of a save. A game of two has 1 or 4.
const SAVE_VERSION: u8 = 5;
const ROLL_CALL_MS: u64 = 4_000;
/// Five boards of the most guesses, and every solve there can be, fit in this.
const MAX_REPORT_BYTES: usize = 4 * 1024;

#[derive(Serialize, Deserialize)]
struct Saved {
    code: RoomCode,
    channel: Channel,
    brokers: Vec<Broker>,
    party: Party,
}

pub struct PartySession {
    saved: Saved,
    plan_pulse: Pulse,
    report_pulse: Pulse,
    /// The numbers of the plan and of this player's report, as last settled.
    numbers: Option<(Option<u64>, u64)>,
    /// What else is in the save, by how much of it there was.
    saved_progress: (usize, bool),
    plan_mark: u64,
    report_mark: u64,
    /// This member is publishing the plan of a host who is away.
    passes_plan_on: bool,
    roll_call: Timeout,
    shown: Option<(View, Surroundings)>,
}

impl PartySession {
    pub fn enter(entry: &Entry, Step { now, dice, .. }: &mut Step) -> Option<Self> {
        let me = Id::from_be_bytes(dice.bytes()?);
        let (code, brokers, party) = match entry.clone() {
            Entry::Host { rules, brokers, name } => (
                RoomCode::draw(RoomCode::FOR_MANY, dice)?,
                brokers,
                Party::host(me, name, Options::usual(rules), *now),
            ),
            Entry::Sequel { code, options, brokers, name } => {
                (code, brokers, Party::host(me, name, options, *now))
            }
            Entry::Join { code, brokers, name } => (code, brokers, Party::guest(me, name)),
        };
        Some(Self::new(Saved { channel: code.channel()?, code, brokers: Broker::few(brokers), party }))
    }

    pub fn is_its_save(saved: &[u8]) -> bool {
        saved
            .first()
            .is_some_and(|version| *version == SAVE_VERSION || released_save::VERSIONS.contains(version))
    }

    pub fn restore(saved: &[u8]) -> Option<Self> {
        let saved = match saved.split_first()? {
            (&SAVE_VERSION, body) => postcard::from_bytes(body).ok()?,
            (&version, body) => {
                let ((code, channel, brokers), party) = postcard::take_from_bytes(body).ok()?;
                Saved { code, channel, brokers, party: released_save::read(version, party)? }
            }
        };
        let is_legal = saved.party.plan.as_ref().is_none_or(|plan| plan.is_legal())
            && saved
                .party
                .previous
                .iter()
                .map(|past| &past.task)
                .chain(&saved.party.tasks)
                .all(Task::is_legal);
        (is_legal && saved.brokers.len() <= Broker::MOST).then(|| Self::new(saved))
    }

    fn new(saved: Saved) -> Self {
        Self {
            saved,
            plan_pulse: Pulse::new(BRISK_BEAT_MS),
            report_pulse: Pulse::new(BRISK_BEAT_MS),
            numbers: None,
            saved_progress: (0, false),
            plan_mark: 0,
            report_mark: 0,
            passes_plan_on: false,
            roll_call: Timeout::NOW,
            shown: None,
        }
    }

    fn own_topic(&self) -> String {
        self.saved.channel.guest_topic(&format!("{:016x}", self.saved.party.me))
    }

    /// The others' guesses are not worth a save each, since they are said again.
    fn save_and_hurry(&mut self, step: &mut Step) {
        let party = &self.saved.party;
        let (plan, report) = (party.plan.as_ref().map(|plan| plan.number), party.report.number);
        let (old_plan, old_report) = self.numbers.replace((plan, report)).unzip();
        if old_report.is_none() {
            step.brokers.start_over(self.saved.brokers.clone());
        }
        if old_plan != Some(plan) {
            self.plan_mark = step.brokers.next_mark();
            self.plan_pulse.hurry(step.now);
        }
        let passes_plan_on = party.passes_plan_on(step.now);
        if !std::mem::replace(&mut self.passes_plan_on, passes_plan_on) && passes_plan_on {
            self.plan_pulse.hurry(step.now);
        }
        if old_report != Some(report) {
            self.report_mark = step.brokers.next_mark();
            self.report_pulse.hurry(step.now);
        }
        let progress = (party.solves.len(), party.clock.played_ms.is_some());
        if std::mem::replace(&mut self.saved_progress, progress) != progress
            || (old_plan, old_report) != (Some(plan), Some(report))
        {
            let saved = postcard::to_allocvec(&(SAVE_VERSION, &self.saved)).unwrap_or_default();
            step.save(self.saved.code.to_string(), saved);
        }
    }

    fn announce(&mut self, step: &mut Step) {
        let (topic, Saved { party, channel, .. }) = (self.own_topic(), &self.saved);
        if party.has_time() {
            self.report_pulse.stay_brisk(step.now);
        }
        let plan = self.plan_pulse.beat(step.now).and_then(|_| party.plan_message(step.now));
        let report = self.report_pulse.beat(step.now).map(|beat_ms| party.report_message(beat_ms, step.now));
        let bodies = [(channel.host_topic(), plan), (topic, report)].into_iter();
        let messages: Vec<_> =
            bodies.filter_map(|(topic, body)| channel.post(topic, &(VERSION, body?), step.dice)).collect();
        if !messages.is_empty() {
            step.brokers.publish(messages, step.now);
        }
    }

    fn view(&self, step: &Step) -> View {
        let Saved { code, channel, party, .. } = &self.saved;
        let (plan, admission) = (party.plan.as_ref(), party.admission());
        let host = plan.and_then(|plan| plan.members.first());
        let game_id = |game: u32, inning: usize| format!("{}-{game}-{inning}", channel.room_id());
        let is_in = plan.is_some_and(|plan| plan.member(party.me).is_some());
        let mut view = View {
            code: code.clone(),
            admission,
            line: step.brokers.line(),
            is_host: party.is_host(),
            host_name: host.map(|host| host.name.clone()).unwrap_or_default(),
            host_is_here: host.is_some_and(|host| party.is_here(host.id, step.now)),
            can_open_sequel: party.can_open_sequel(step.now),
            sequel: party
                .sequel(step.now)
                .filter(|one| !one.is_mine || step.brokers.has_confirmed(self.report_mark)),
            is_projector: plan.is_some_and(|plan| !plan.options.host_plays && party.is_host()),
            game: plan.map_or(0, |plan| plan.game),
            wants_tasks: party.wants_tasks(),
            removed: plan
                .iter()
                .filter(|plan| plan.host() == party.me)
                .flat_map(|plan| &plan.removed)
                .filter(|one| !one.has_left)
                .map(|one| (one.jersey, one.name.clone()))
                .collect(),
            closing_is_published: admission == Admission::Closed
                && step.brokers.has_confirmed(self.plan_mark),
            options: plan.map(|plan| plan.options),
            inning: if is_in { party.inning() } else { None },
            previous: party.previous.as_ref().filter(|past| past.task.pitches.is_none()).map(|past| {
                FinishedBoard {
                    game_id: game_id(past.game, past.inning + 1),
                    card: past.task.card(&past.board),
                    secret: past.task.numbers[0],
                    millis: past.board.millis.unwrap_or_default(),
                }
            }),
            game_ids: plan
                .iter()
                .flat_map(|plan| (1..=plan.rounds.len()).map(|inning| game_id(plan.game, inning)))
                .collect(),
            standings: Vec::new(),
        };
        // A visitor sees who is in the lobby, even while its host is asleep.
        if is_in || admission == Admission::Knocking && party.inning().is_none() {
            view.standings = party.standings(
                view.is_over() && plan.is_some_and(|plan| plan.options.kind.grade().is_none()),
                step.now,
            );
        }
        view
    }

    fn show(&mut self, step: &mut Step) {
        let view = self.view(step);
        let surroundings = Surroundings {
            brokers: self.saved.brokers.clone(),
            is_refused: step.brokers.is_refused(),
            has_called_the_roll: view.line == Line::Open && self.roll_call.is_up(step.now),
            has_heard_host: view.options.is_some(),
            ..Surroundings::default()
        };
        let shown = Some((view.clone(), surroundings.clone()));
        if self.shown != shown {
            self.shown = shown;
            // The page's own ticks could open the board most of a second late.
            if let Some(Phase::Countdown { .. }) = view.inning.as_ref().map(|inning| inning.phase) {
                step.output(Output::TickIn((self.saved.party.clock.countdown_ms() - 1) as u32 % 1000 + 2));
            }
            step.output(Output::ShowParty(Box::new(view), surroundings));
        }
    }
}

impl Side for PartySession {
    fn greeting(&self, dice: &mut Dice) -> Option<Greeting> {
        let channel = &self.saved.channel;
        let will = channel.post(self.own_topic(), &(VERSION, Body::Gone), dice)?;
        // The plan comes first, since only its members are listened to.
        let filters = vec![channel.host_topic(), channel.guest_topic("+")];
        Some(Greeting { client_id: channel.client_id(&will.topic), will, filters })
    }

    fn handle(&mut self, input: Input, step: &mut Step) {
        if let Input::ActInParty(action) = input
            && let Err(refusal) = self.saved.party.act(action, step.now, step.dice)
        {
            step.output(Output::Refused(refusal));
        }
    }

    fn reconnect(&mut self, now: u64) {
        self.plan_pulse.hurry(now);
        self.report_pulse.hurry(now);
        self.roll_call = Timeout::new(now, ROLL_CALL_MS);
    }

    fn hear(&mut self, Delivery { message, route, is_retained }: Delivery, step: &mut Step) {
        let Saved { party, channel, .. } = &mut self.saved;
        let from = channel.guest_at(&message.topic).and_then(|id| Id::from_str_radix(id, 16).ok());
        let is_worth_opening = match from {
            Some(id) => party.listens_to(id) && message.payload.len() <= MAX_REPORT_BYTES,
            None => message.topic == channel.host_topic(),
        };
        let opened = is_worth_opening.then(|| channel.open(&message.topic, &message.payload)).flatten();
        let Some((VERSION, body)) = opened.and_then(|bytes| postcard::from_bytes(&bytes).ok()) else {
            return;
        };
        party.hear(from, &body, Arrival { route, is_retained, now: step.now });
        // A host who has just come back has yet to hear this visitor knock.
        if from.is_none() && !is_retained && party.admission() == Admission::Knocking {
            self.report_pulse.nudge(step.now);
        }
    }

    fn settle(&mut self, step: &mut Step) {
        self.saved.party.set_connected(step.brokers.line() == Line::Open, step.now);
        self.saved.party.tick(step.now);
        self.save_and_hurry(step);
        step.brokers.dial(step.now);
        self.announce(step);
        self.show(step);
    }
}
