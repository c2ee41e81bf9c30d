//! Forty players over a network that loses, repeats, delays and reorders, with wrong clocks and restarts, in
//! every kind of inning, with sleepers who wake late, and with a host who may go for good.

use std::collections::BTreeMap;
use std::rc::Rc;

use baseball_rules::save::Closer;
use baseball_rules::{Dice, Name};
use fastrand::Rng;

use super::state::{Arrival, BRISK_BEAT_MS, Party};
use super::tests::exercise;
use super::wire::{Body, Id};
use super::{Action, Admission, Kind, MAX_PLAYERS, Options, Phase, Solve};

const PARTIES: u64 = 200;
const HOST: usize = 0;

struct Device {
    party: Party,
    /// How far its clock is from the true time.
    skew: u64,
    /// It has gone for good.
    is_gone: bool,
    /// Until then it hears and says nothing, though its socket seems open.
    wakes_at: u64,
    /// For each inning that its screen has shown as ended, everyone's points.
    shown: BTreeMap<usize, BTreeMap<u16, u32>>,
}

struct InFlight {
    to: usize,
    from: Option<Id>,
    body: Rc<Body>,
}

struct World {
    random: Rng,
    devices: Vec<Device>,
    in_flight: Vec<InFlight>,
    time: u64,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let rules = random.choice(["3of1-6", "3of1-6.3"]).unwrap().parse().unwrap();
        let options = Options {
            innings: random.choice([1, 1, 3]).unwrap(),
            minutes: random.choice([Some(1), Some(1), None]).unwrap(),
            kind: random
                .choice([Kind::SameSecret, Kind::OwnSecrets, Kind::Puzzles(1), Kind::Saves(1)])
                .unwrap(),
            ..Options::usual(rules)
        };
        let device = |place: usize| {
            let (name, skew) = (Name::new("Sam"), random.u64(1_000_000..100_000_000));
            let party = if place == 0 {
                Party::host(0, name, options, skew)
            } else {
                Party::guest(place as Id, name)
            };
            Device { party, skew, is_gone: false, wakes_at: 0, shown: BTreeMap::new() }
        };
        Self { devices: (0..MAX_PLAYERS).map(device).collect(), random, in_flight: Vec::new(), time: 0 }
    }

    fn now(&self, place: usize) -> u64 {
        self.time + self.devices[place].skew
    }

    fn is_awake(&self, place: usize) -> bool {
        !self.devices[place].is_gone && self.devices[place].wakes_at <= self.time
    }

    fn act(&mut self, place: usize, action: Action) {
        let (now, mut dice) = (self.now(place), Dice::seeded(self.random.u64(..)));
        // A refusal changes nothing.
        let _ = self.devices[place].party.act(action, now, &mut dice);
    }

    fn publish(&mut self, place: usize, percent_lost: u32) {
        let (party, now) = (&self.devices[place].party, self.now(place));
        let bodies = [
            (None, party.plan_message(now)),
            (Some(party.me), Some(party.report_message(BRISK_BEAT_MS, now))),
        ];
        for (from, body) in bodies {
            let Some(body) = body.map(Rc::new) else { continue };
            for to in (0..MAX_PLAYERS).filter(|&to| to != place) {
                if self.random.u32(..100) >= percent_lost {
                    self.in_flight.push(InFlight { to, from, body: body.clone() });
                }
            }
        }
    }

    fn deliver(&mut self, InFlight { to, from, body }: &InFlight, is_retained: bool) {
        let arrival = Arrival { route: 0, is_retained, now: self.now(*to) };
        if self.is_awake(*to) {
            self.devices[*to].party.hear(*from, body, arrival);
        }
    }

    fn throw(&mut self, place: usize) {
        let party = &self.devices[place].party;
        let Some((inning, task)) = party.own_inning() else { return };
        let clues = party
            .board_of(party.me, inning)
            .map(|board| task.card(board).clues(Default::default()))
            .unwrap_or_default();
        let left: Vec<_> =
            task.numbers.iter().copied().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect();
        let sure = if left.len() > 1 {
            Closer::new(task.rules).sure_pitches(&left, 2).next()
        } else {
            left.first().copied()
        };
        let guess = match sure {
            Some(sure) if self.random.u8(..3) > 0 => sure,
            _ => task.rules.secret_at(self.random.u32(..)),
        };
        self.act(place, Action::Guess(guess));
    }

    /// One member has the host's last plan, and then the broker restarts empty.
    fn lose_the_host(&mut self) {
        let body = Rc::new(self.devices[HOST].party.plan_message(self.now(HOST)).unwrap());
        let is_inside = |&place: &usize| {
            self.is_awake(place)
                && self.devices[place].party.admission() == Admission::Inside
                && self.devices[HOST].party.plan.as_ref().unwrap().member(place as Id).is_some()
        };
        let Some(to) = (1..MAX_PLAYERS).rfind(is_inside) else { return };
        self.deliver(&InFlight { to, from: None, body }, false);
        self.devices[HOST].is_gone = true;
        self.in_flight.clear();
    }

    /// One player does something, and some of what is on its way arrives.
    fn step(&mut self) {
        self.time += self.random.u64(..600);
        let place = if self.random.u32(..6) == 0 { HOST } else { self.random.usize(..MAX_PLAYERS) };
        if !self.is_awake(place) {
            return;
        }
        let now = self.now(place);
        let device = &mut self.devices[place];
        match self.random.u32(..100) {
            0..6 => {
                device.party = postcard::from_bytes(&postcard::to_allocvec(&device.party).unwrap()).unwrap();
            }
            6..9 => device.skew = device.skew - 10_000 + self.random.u64(..20_000),
            9 => device.is_gone = place != HOST,
            15 | 16 => device.wakes_at = self.time + self.random.u64(..100_000),
            10 => self.act(place, Action::Resign),
            11 if place != HOST => self.act(place, Action::Leave),
            13 if self.random.u32(..4) == 0 => self.act(place, Action::EndInning),
            14 => self.act(place, Action::Readmit(self.random.clone().u16(..40))),
            12 => self.act(place, Action::Remove(self.random.clone().u16(..40))),
            _ => {
                device.party.set_connected(true, now);
                self.throw(place);
            }
        }
        self.look_at(place);
        self.publish(place, 40);
        for _ in 0..self.in_flight.len() / 3 {
            let message = self.in_flight.swap_remove(self.random.usize(..self.in_flight.len()));
            let is_retained = self.random.u32(..20) == 0;
            self.deliver(&message, is_retained);
            if self.random.u32(..10) == 0 {
                self.in_flight.push(message);
            }
        }
    }

    /// No screen shows a result that later changes, or a secret that a board could still use.
    fn look_at(&mut self, place: usize) {
        let (now, party) = (self.now(place), &self.devices[place].party);
        let Some(inning) = party.inning() else { return };
        if inning.card.is_none() && inning.secret.is_some() {
            assert!(self.devices[HOST].party.has_ended(inning.number - 1));
        }
        let points: BTreeMap<u16, u32> =
            party.standings(false, now).iter().map(|one| (one.jersey, one.points)).collect();
        let ended = party.endings.len();
        for before in [place, HOST].map(|one| self.devices[one].shown.get(&ended)).into_iter().flatten() {
            assert!(points.iter().all(|(jersey, now)| before.get(jersey).is_none_or(|then| then == now)));
        }
        assert!(self.devices[place].shown.keys().all(|&before| before <= ended), "an ending was withdrawn");
        self.devices[place].shown.insert(ended, points);
    }

    /// Goes on until the host has ended the inning, with news still on its way.
    fn play_out(&mut self) {
        while self.devices[HOST].party.inning().unwrap().phase != Phase::Settled {
            self.step();
        }
    }

    /// Heartbeats, with nothing lost, for long enough that the absent are missed.
    fn calm_down(&mut self) {
        self.time += 100_000;
        for round in 0..8 {
            for place in 0..MAX_PLAYERS {
                let now = self.now(place);
                self.devices[place].party.set_connected(true, now);
                if !self.devices[place].is_gone {
                    self.publish(place, 0);
                }
                std::mem::take(&mut self.in_flight).iter().for_each(|message| self.deliver(message, false));
            }
            self.time += if round < 3 { 70_000 } else { 1_000 };
        }
    }

    fn table_at(&self, place: usize) -> Vec<(u16, u32, Option<Solve>)> {
        let standings = self.devices[place].party.standings(false, self.now(place));
        standings.into_iter().map(|standing| (standing.jersey, standing.points, standing.solve)).collect()
    }
}

#[test]
fn no_result_ever_changes_and_everyone_ends_with_the_same_standings() {
    let (mut solves, mut players) = (0, 0);
    for seed in 0..PARTIES {
        let mut world = World::new(seed);
        (0..80).for_each(|_| world.step());
        for inning in 1..=world.devices[HOST].party.plan.as_ref().unwrap().options.innings {
            let kind = world.devices[HOST].party.plan.as_ref().unwrap().options.kind;
            world.act(
                HOST,
                Action::Start(inning.into(), vec![exercise(if kind == Kind::Saves(1) { 2 } else { 1 }); 3]),
            );
            (0..40).for_each(|_| world.step());
            world.play_out();
            if world.random.u8(..4) == 0 {
                world.lose_the_host();
                break;
            }
        }
        world.calm_down();
        (0..MAX_PLAYERS).for_each(|place| world.look_at(place));
        let (host, table) = (&world.devices[HOST].party, world.table_at(HOST));

        for (place, Device { party, is_gone, .. }) in world.devices.iter().enumerate() {
            if *is_gone || party.admission() != Admission::Inside {
                continue;
            }
            let points = |table: &[(u16, u32, Option<Solve>)]| {
                table.iter().map(|row| (row.0, row.1)).collect::<BTreeMap<_, _>>()
            };
            assert_eq!(points(&world.table_at(place)), points(&table), "seed {seed}, player {place}");
            players += 1;
            // Late solves are the host's to list.
            if world.devices[HOST].is_gone {
                assert_eq!(party.endings, host.endings, "seed {seed}, player {place}");
                solves += party
                    .standings(false, 0)
                    .iter()
                    .filter(|one| one.is_me)
                    .flat_map(|one| &one.results)
                    .flatten()
                    .count() as u64;
                continue;
            }
            assert_eq!(world.table_at(place), table, "seed {seed}, player {place}");
            let plan = party.plan.as_ref().unwrap();
            let jersey = plan.member(party.me).unwrap().jersey;
            for (inning, round) in plan.rounds.iter().enumerate() {
                let own =
                    party.board_of(party.me, inning).and_then(|board| board.solve(&round.task_of(jersey)));
                let counted = host.solves.get(&(inning as u8, jersey));
                assert_eq!(counted.copied(), own, "seed {seed}, player {place}");
                solves += u64::from(own.is_some());
            }
        }
    }
    assert!(players > 20 * PARTIES && solves > 10 * PARTIES, "{players} players, {solves} solves");
}
