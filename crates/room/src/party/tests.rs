use std::collections::BTreeSet;

use baseball_rules::save::Save;
use baseball_rules::{Clue, Code, Dice, Name, Preset, Refusal, Rules};

use super::absent_host::GONE_MS;
use super::endings::LAST_CALL_MS;
use super::state::{Arrival, Party};
use super::wire::Id;
use super::{Action, Admission, Attendance, Change, Kind, MAX_GUESSES, Options, Phase, Solve, Task};
use crate::{CodeError, RoomCode};

/// Devices that hear each other at once, unless they are asleep.
struct Room {
    parties: Vec<Party>,
    asleep: Vec<usize>,
    now: u64,
}

impl Room {
    fn of(players: usize) -> Self {
        let host = Party::host(0, Name::new("Host"), Options::usual(Preset::Pro.rules()), 1);
        let mut room = Self { parties: vec![host], asleep: Vec::new(), now: 1 };
        (1..players).for_each(|_| room.join());
        room
    }

    fn join(&mut self) {
        self.parties.push(Party::guest(self.parties.len() as Id, Name::new("Sam")));
        self.wait(0);
    }

    fn wait(&mut self, millis: u64) {
        self.now += millis;
        let (now, awake) = (self.now, (0..self.parties.len()).filter(|place| !self.asleep.contains(place)));
        for from in awake.clone().chain(awake.clone()) {
            self.parties[from].set_connected(true, now);
            self.parties[from].tick(now);
            let (plan, report) =
                (self.parties[from].plan_message(now), self.parties[from].report_message(5_000, now));
            for to in awake.clone() {
                let arrival = Arrival { route: 0, is_retained: false, now };
                plan.iter().for_each(|plan| self.parties[to].hear(None, plan, arrival));
                self.parties[to].hear(Some(from as Id), &report, arrival);
            }
        }
    }

    fn act(&mut self, player: usize, action: Action) -> Result<(), Refusal> {
        let done = self.parties[player].act(action, self.now, &mut Dice::seeded(self.now));
        self.wait(0);
        done
    }

    fn start(&mut self, inning: usize) {
        self.act(0, Action::Start(inning, Vec::new())).unwrap();
        self.wait(3_000);
    }

    fn solve(&mut self, player: usize, guesses: u32) {
        for miss in 1..guesses {
            self.act(player, Action::Guess(misses().nth(miss as usize).unwrap())).unwrap();
        }
        self.wait(1_000);
        self.act(player, Action::Guess(self.parties[player].own_inning().unwrap().1.numbers[0])).unwrap();
    }

    fn points(&self, viewer: usize) -> Vec<(u16, u32)> {
        self.parties[viewer].standings(false, self.now).iter().map(|one| (one.jersey, one.points)).collect()
    }

    /// Ends the inning as its host would.
    fn end(&mut self) {
        self.act(0, Action::EndInning).unwrap();
        self.wait(LAST_CALL_MS);
    }

    fn phase(&self, viewer: usize) -> Phase {
        self.parties[viewer].inning().unwrap().phase
    }
}

/// A puzzle with one pitch, and a save with two.
pub(super) fn exercise(pitches: u8) -> Task {
    let rows = if pitches == 1 { "145:2S0B 437:0S0B 182:2S0B" } else { "124:2S0B 345:0S0B 126:2S0B" };
    let (rules, given): (_, Vec<Clue>) =
        ("3of1-9".parse().unwrap(), rows.split(' ').map(|row| row.parse().unwrap()).collect());
    Task {
        rules,
        numbers: Save { clues: given.clone(), pitches }.numbers(rules),
        given,
        pitches: Some(pitches),
    }
}

/// No secret of `pro` starts with 0.
fn misses() -> impl Iterator<Item = Code> {
    Rules::CLASSIC.secrets().filter(|code| code.digits()[0] == 0)
}

#[test]
fn fewest_guesses_rank_first_then_time_and_points_add_up() {
    let mut room = Room::of(4);
    room.start(1);
    for (player, guesses) in [(0, 3), (2, 2), (1, 2)] {
        room.solve(player, guesses);
    }
    assert_eq!(room.phase(0), Phase::Live { seconds: Some(177) });
    room.act(3, Action::Resign).unwrap();
    assert_eq!((room.phase(0), room.points(3)), (Phase::Settled, vec![(3, 4), (2, 3), (1, 2), (4, 0)]));
    room.start(2);
    room.solve(0, 1);
    assert_eq!(room.points(1)[0], (3, 4), "points wait for the ending");
    room.end();
    assert_eq!(room.points(1), [(1, 6), (3, 4), (2, 3), (4, 0)]);
}

#[test]
fn no_guess_counts_before_the_countdown_ends_or_after_the_time_does() {
    let mut room = Room::of(2);
    let guess = || Action::Guess(misses().next().unwrap());
    room.act(0, Action::Start(1, Vec::new())).unwrap();
    assert_eq!(
        (room.act(1, guess()), room.phase(1)),
        (Err(Refusal::NotStarted), Phase::Countdown { seconds: 3 })
    );
    room.wait(3_000);
    assert_eq!(room.parties[1].inning().unwrap().secret, None);
    room.wait(180_000);
    assert_eq!((room.act(1, guess()), room.phase(1)), (Err(Refusal::GameOver), Phase::Settled));
    assert!(room.parties[1].inning().unwrap().was_cut_short);
}

#[test]
fn a_sleeping_host_stops_no_guess_and_is_told_of_solves_whose_owners_have_gone() {
    let mut room = Room::of(3);
    room.start(1);
    room.asleep = vec![0];
    room.solve(1, 2);
    // Its owner goes before the host has heard of that solve.
    room.asleep = vec![0, 1];
    room.solve(2, 4);
    room.wait(20_000);
    room.wait(180_000);
    assert_eq!(room.phase(2), Phase::Closing);
    room.asleep = vec![1];
    room.wait(0);
    room.wait(LAST_CALL_MS);
    assert_eq!(room.points(0), [(2, 3), (3, 2), (1, 0)]);
    assert_eq!(
        room.parties[0].standings(false, room.now)[0].solve,
        Some(Solve { guesses: 2, millis: 1_000 })
    );
}

#[test]
fn an_inning_waits_for_a_player_who_is_away_and_no_projector_shows_its_secret() {
    let mut room = Room::of(3);
    room.act(0, Action::Change(Change::HostPlays(false))).unwrap();
    room.act(0, Action::Change(Change::Kind(Kind::SameSecret))).unwrap();
    room.start(1);
    room.solve(1, 2);
    room.asleep = vec![2];
    room.wait(60_000);
    let awaited = room.parties[0].standings(false, room.now).into_iter().filter(|one| one.is_awaited);
    assert_eq!(awaited.map(|one| (one.jersey, one.attendance)).collect::<Vec<_>>(), [(3, Attendance::Away)]);
    assert_eq!(room.parties[0].inning().unwrap().secret, None);
    room.asleep.clear();
    room.solve(2, 1);
    assert_eq!((room.phase(0), room.points(1)), (Phase::Settled, vec![(3, 2), (2, 1)]));
}

#[test]
fn a_solve_that_comes_after_the_ending_is_the_players_own_and_shown_as_late() {
    let mut room = Room::of(3);
    room.start(1);
    room.solve(1, 3);
    room.asleep = vec![2];
    room.end();
    room.solve(2, 1);
    room.asleep.clear();
    room.wait(0);
    assert!(room.parties[2].inning().unwrap().card.unwrap().solved(Default::default()));
    for party in &room.parties {
        let table =
            party.standings(false, room.now).into_iter().map(|one| (one.jersey, one.points, one.is_late));
        assert_eq!(table.collect::<Vec<_>>(), [(2, 3, false), (1, 0, false), (3, 0, true)]);
    }
}

#[test]
fn after_an_outage_the_host_waits_for_the_others_to_report() {
    let mut room = Room::of(2);
    room.start(1);
    room.asleep = vec![0];
    room.parties[0].set_connected(false, room.now);
    room.solve(1, 1);
    room.asleep = vec![0, 1];
    room.wait(200_000);
    room.asleep = vec![1];
    (0..3).for_each(|_| room.wait(5_000));
    room.asleep.clear();
    room.wait(0);
    assert_eq!((room.phase(0), room.points(0)), (Phase::Settled, vec![(2, 2), (1, 0)]));
}

#[test]
fn equal_points_share_a_rank() {
    let mut room = Room::of(3);
    for (inning, winner, guesses) in [(1, 0, 5), (2, 1, 1)] {
        room.start(inning);
        room.solve(winner, guesses);
        room.end();
    }
    let ranks = room.parties[2].standings(false, room.now).into_iter().map(|one| one.rank);
    assert_eq!(ranks.collect::<Vec<_>>(), [Some(1), Some(1), None]);
}

#[test]
fn a_late_joiner_plays_from_the_next_inning_and_changes_no_points() {
    let mut room = Room::of(2);
    room.start(1);
    room.solve(1, 1);
    room.join();
    let inning = room.parties[2].inning().unwrap();
    assert_eq!((inning.card, inning.secret, room.points(2)), (None, None, vec![(2, 0), (1, 0), (3, 0)]));
    assert_eq!(room.parties[0].standings(false, room.now)[2].attendance, Attendance::Late);
    room.end();
    assert_eq!(room.points(2)[0], (2, 2));
    room.start(2);
    room.solve(2, 1);
    room.end();
    assert_eq!(room.points(0)[0], (3, 3));
}

#[test]
fn the_forty_first_waits_until_someone_is_removed_and_a_flood_is_not_even_opened() {
    let mut room = Room::of(41);
    assert_eq!(
        [room.parties[39].admission(), room.parties[40].admission()],
        [Admission::Inside, Admission::Full]
    );
    assert!(room.parties.iter().all(|party| !party.listens_to(1_000)));
    room.act(1, Action::Remove(3)).unwrap();
    assert_eq!(room.parties[2].admission(), Admission::Inside, "only the host can");
    room.act(0, Action::Remove(3)).unwrap();
    room.wait(0);
    assert_eq!(
        [room.parties[2].admission(), room.parties[40].admission()],
        [Admission::Removed, Admission::Inside]
    );
}

#[test]
fn a_second_tap_on_start_and_an_early_again_do_nothing() {
    let mut room = Room::of(2);
    room.start(1);
    room.act(0, Action::Start(1, Vec::new())).unwrap();
    room.act(0, Action::Again).unwrap();
    assert_eq!(room.parties[1].inning().unwrap().number, 1);
    room.solve(1, 1);
    for inning in 2..=4 {
        room.end();
        room.start(inning);
    }
    room.act(0, Action::Again).unwrap();
    assert_eq!((room.parties[1].inning(), room.points(1)), (None, vec![(1, 0), (2, 0)]));
}

#[test]
fn a_board_with_no_limit_ends_before_its_report_grows_large() {
    let mut room = Room::of(1);
    room.start(1);
    let counted = misses().take_while(|&miss| room.act(0, Action::Guess(miss)).is_ok()).count();
    assert_eq!(counted, MAX_GUESSES);
}

#[test]
fn a_code_reads_as_people_type_it() {
    let code: RoomCode = "ABCD-2345".parse().unwrap();
    for typed in ["abcd2345", " abcd 2345\n", "ＡＢＣＤ－２３４５", "ABCDー2345", "AB CD\u{2013}23\u{a0}45"]
    {
        assert_eq!(typed.parse(), Ok(code.clone()), "{typed}");
    }
    for (typed, error) in [
        ("ABCD-234", CodeError::Length),
        ("ABCD234567", CodeError::Length),
        ("ABCO2345", CodeError::Character('O')),
        ("뮻ㅇ2345", CodeError::Character('뮻')),
    ] {
        assert_eq!(typed.parse::<RoomCode>(), Err(error), "{typed}");
    }
}

/// The expected value is from argon2-cffi, the reference implementation's Python binding.
#[test]
fn a_code_gives_the_same_room_for_ever() {
    assert_eq!("ABCD-2345".parse::<RoomCode>().unwrap().channel().unwrap().room_id(), "9492c1538ff75eb9");
}

#[test]
fn each_of_forty_pupils_has_the_same_puzzle_under_other_labels_and_an_answer_of_their_own() {
    for kind in [Kind::Puzzles(1), Kind::Saves(1), Kind::OwnSecrets] {
        let (mut room, pitches) = (Room::of(40), if kind == Kind::Saves(1) { 2 } else { 1 });
        room.act(0, Action::Change(Change::Kind(kind))).unwrap();
        room.act(0, Action::Change(Change::Minutes(None))).unwrap();
        room.act(0, Action::Start(1, vec![exercise(pitches); 3])).unwrap();
        room.wait(3_600_000);
        assert_eq!(room.phase(7), Phase::Live { seconds: None });
        let tasks: Vec<Task> = room.parties.iter().map(|party| party.own_inning().unwrap().1).collect();
        for task in tasks.iter().filter(|_| kind.grade().is_some()) {
            let scores = |task: &Task| task.given.iter().map(|clue| clue.score).collect::<Vec<_>>();
            assert_eq!(Save { clues: task.given.clone(), pitches }.numbers(task.rules), task.numbers);
            assert_eq!(
                (scores(task), task.numbers.len()),
                (scores(&exercise(pitches)), exercise(pitches).numbers.len())
            );
        }
        assert_eq!(tasks.iter().map(|task| task.numbers.clone()).collect::<BTreeSet<_>>().len(), 40);
        room.act(1, Action::Guess(tasks[1].numbers[0])).unwrap();
        room.end();
        assert_eq!(
            room.points(2)[0].1,
            if kind == Kind::Saves(1) { 0 } else { 40 },
            "no number that fits a save is a sure pitch"
        );
    }
}

#[test]
fn a_player_who_was_removed_by_mistake_comes_back_with_their_points() {
    let mut room = Room::of(3);
    room.start(1);
    room.solve(1, 1);
    room.end();
    room.act(0, Action::Remove(2)).unwrap();
    assert_eq!(room.parties[1].admission(), Admission::Removed);
    room.act(0, Action::Readmit(2)).unwrap();
    assert_eq!((room.parties[1].admission(), room.points(2)[0]), (Admission::Inside, (2, 3)));
}

#[test]
fn a_member_who_slept_through_the_end_is_told_it_by_another_when_the_host_has_gone() {
    let mut room = Room::of(4);
    room.start(1);
    room.asleep = vec![1];
    room.end();
    for inning in 2..=3 {
        room.start(inning);
        room.solve(2, 1);
        room.end();
    }
    room.act(0, Action::Leave).unwrap();
    let podium = room.points(2);
    room.asleep = vec![0];
    room.wait(60_000);
    assert_eq!((room.points(1), room.points(2), room.points(3)), (podium.clone(), podium.clone(), podium));
    assert_eq!((room.points(1)[0], room.parties[1].admission()), ((3, 8), Admission::Closed));
    assert!(room.parties[1..].iter().all(|party| party.plan_message(room.now).is_none()));
}

#[test]
fn when_the_host_is_gone_two_who_open_a_new_party_at_once_are_led_to_one_but_a_class_waits() {
    for host_plays in [true, false] {
        let mut room = Room::of(4);
        room.act(0, Action::Change(Change::HostPlays(host_plays))).unwrap();
        room.asleep = vec![0];
        room.wait(20_000);
        assert!(!room.parties[1].can_open_sequel(room.now));
        room.wait(GONE_MS);
        for (seed, party) in (0..).zip(&mut room.parties[2..]) {
            party.act(Action::OpenSequel, room.now, &mut Dice::seeded(seed)).unwrap();
        }
        room.wait(0);
        let hosts: Vec<_> =
            room.parties[1..].iter().map(|party| Some(party.sequel(room.now)?.jersey)).collect();
        assert_eq!(hosts, [host_plays.then_some(3); 3]);
        assert!(!room.parties[1..].iter().any(Party::is_host));
    }
}

#[test]
fn a_pupil_who_never_had_the_board_open_missed_the_inning_and_one_who_failed_did_not() {
    let mut room = Room::of(3);
    room.asleep = vec![2];
    room.start(1);
    room.end();
    let missed = room.parties[0].standings(false, room.now).into_iter().map(|one| one.missed);
    assert_eq!(missed.collect::<Vec<_>>(), [vec![], vec![], vec![0]]);
}
