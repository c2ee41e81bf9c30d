//! Whole games over a network that loses, repeats, delays and reorders, with restarts of both sides.

use baseball_rules::{Dice, Format, Name, Outcome, Rules, Seat};
use fastrand::Rng;

use crate::Room;
use crate::channel::Message;
use crate::invitation::RoomKey;
use crate::protocol::{Action, Audit, Change, Round, Setup};

const ROOMS: u64 = 5_000;
const GAMES_IN_A_ROOM: u16 = 2;

struct World {
    random: Rng,
    rooms: [Room; 2],
    /// With the seat that each is for.
    in_flight: Vec<(Seat, Message)>,
    /// Every guess that a side's own screen accepted in the current round.
    thrown: Vec<(String, Seat, baseball_rules::Code)>,
    now: u64,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let rules: Rules =
            random.choice(["3of1-6", "rookie", "pro", "4of1-6.repeats"]).unwrap().parse().unwrap();
        let setup = Setup { rules, format: random.choice([Format::OpenRace, Format::Duel]).unwrap() };
        let mut dice = Dice::seeded(seed);
        let mut host = Room::host(RoomKey::keyed(&mut dice), setup, Name::new("H"));
        for change in [
            Change::Tries(random.u8(1..6)),
            Change::TakeTurns(random.bool()),
            Change::HideDigits(random.bool()),
        ] {
            host.act(Action::Change(change), 0, &mut dice).unwrap();
        }
        let mut guest = Room::visit(&host.token()).unwrap();
        guest.act(Action::Join(Name::new("G")), 0, &mut dice).unwrap();
        Self { random, rooms: [host, guest], in_flight: Vec::new(), thrown: Vec::new(), now: 0 }
    }

    fn dice(&mut self) -> Dice {
        Dice::seeded(self.random.u64(..))
    }

    fn publish(&mut self, seat: Seat) {
        let mut dice = self.dice();
        self.in_flight.push((seat.other(), self.rooms[seat].message(&mut dice)));
    }

    fn deliver(&mut self, place: usize) {
        let (mut dice, (seat, message)) = (self.dice(), self.in_flight[place].clone());
        self.rooms[seat].hear(&message, self.now, &mut dice);
    }

    fn play(&mut self, seat: Seat) {
        let Some(round) = self.rooms[seat].round() else { return };
        // Few codes, so that players collide and duels get solved.
        let code = round.card.rules.secret_at(self.random.u32(..8));
        let action = match self.random.u32(..100) {
            0 => Action::Resign,
            1..20 => Action::ChooseSecret(code),
            _ => Action::Guess(code),
        };
        let mut dice = self.dice();
        if self.rooms[seat].act(action.clone(), self.now, &mut dice).is_ok() && action == Action::Guess(code)
        {
            self.thrown.push((round.id, seat, code));
        }
    }

    fn step(&mut self) {
        // The clock may stand still or go back.
        self.now = (self.now + self.random.u64(..50)).saturating_sub(20);
        let seat = self.random.choice(Seat::BOTH).unwrap();
        let place = self.random.choice(0..self.in_flight.len());
        match (self.random.u32(..20), place) {
            (0..5, _) => self.play(seat),
            (5, _) => self.rooms[seat] = Room::restore(&self.rooms[seat].save()).unwrap(),
            (6..8, Some(place)) => drop(self.in_flight.remove(place)),
            (8..10, Some(place)) => self.deliver(place),
            (10..15, Some(place)) => {
                self.deliver(place);
                self.in_flight.remove(place);
            }
            _ => self.publish(seat),
        }
        for round in self.rooms.iter().filter_map(Room::round) {
            let limit = usize::from(round.card.rules.tries().unwrap());
            assert!(Seat::BOTH.iter().all(|&seat| round.card.tries(seat) <= limit));
            assert!(round.card.is_over() || round.revealed == [None; 2]);
        }
    }

    /// Two heartbeats each way get through, while older messages stay in the air.
    fn calm(&mut self) {
        for seat in [Seat::Second, Seat::First].repeat(3) {
            self.publish(seat);
            self.deliver(self.in_flight.len() - 1);
        }
    }

    fn rounds(&self) -> [Round; 2] {
        self.rooms.each_ref().map(|room| room.round().unwrap())
    }

    fn play_one_game(&mut self) -> Outcome {
        let is_over = |room: &Room| {
            room.round().is_some_and(|round| round.card.is_over() && round.rematch != [true; 2])
        };
        for steps in 0.. {
            assert!(steps < 20_000, "the game is stuck");
            self.step();
            if is_over(&self.rooms[0]) {
                break;
            }
        }
        self.calm();
        let [host, guest] = self.rounds();
        assert_eq!(
            (&host.id, &host.card, host.revealed, host.series),
            (&guest.id, &guest.card, guest.revealed, guest.series)
        );
        assert_eq!((host.waiting, guest.waiting, guest.audit), (None, None, Audit::Fair));
        assert_eq!(host.audit, if host.card.format == Format::Duel { Audit::Fair } else { Audit::NotNeeded });
        for seat in Seat::BOTH {
            self.assert_counted_once_and_in_order(&host, seat);
        }
        host.card.outcome().unwrap()
    }

    /// A guess may be missing only if the game ended first, or the other seat had just thrown the same.
    fn assert_counted_once_and_in_order(&self, round: &Round, seat: Seat) {
        let of =
            |seat| round.card.rows.iter().filter(move |row| row.seat == seat).filter_map(|row| row.guess);
        let mut counted = of(seat).peekable();
        let mut thrown = self.thrown.iter().filter(|(id, by, _)| (id, *by) == (&round.id, seat)).peekable();
        while let Some(&(_, _, guess)) = thrown.next() {
            let collided = round.card.format != Format::Duel && of(seat.other()).any(|other| other == guess);
            assert!(
                counted.next_if_eq(&guess).is_some() || collided || thrown.peek().is_none(),
                "{guess} was lost"
            );
        }
        assert_eq!(counted.next(), None, "a guess was counted that nobody threw");
    }

    fn rematch(&mut self) {
        let starter = self.rounds()[0].card.starter;
        for seat in Seat::BOTH {
            let mut dice = self.dice();
            self.rooms[seat].act(Action::Rematch, self.now, &mut dice).unwrap();
        }
        while self.rounds()[0].card.starter == starter {
            self.step();
        }
    }
}

#[test]
fn both_sides_end_ten_thousand_games_in_the_same_state() {
    let mut outcomes = [0; 3];
    for seed in 0..ROOMS {
        let mut world = World::new(seed);
        for played in 0..GAMES_IN_A_ROOM {
            let outcome = world.play_one_game();
            let series = world.rounds()[1].series;
            assert_eq!(series.wins[0] + series.wins[1] + series.draws, played);
            outcomes[if let Outcome::Won(seat) = outcome { seat as usize } else { 2 }] += 1;
            world.rematch();
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}
