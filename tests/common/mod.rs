//! A browser tab with no browser: the reducer, with its effects carried out by hand.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::collections::BTreeMap;

use baseball_rules::{Code, Dice};
use baseball_solver::{Effort, Solver, book::Book};
use number_baseball::{
    reducer::{self, Clock, Effect, Environment, Event, Key, Model, Msg, Table},
    route::Route,
    store::{Change, Kind, Language, Tally, transfer::Request},
};

pub type Disk = BTreeMap<String, String>;

pub fn apply(disk: &mut Disk, changes: &[Change]) {
    for (key, text) in changes.iter().cloned() {
        match text {
            Some(text) => disk.insert(key, text),
            None => disk.remove(&key),
        };
    }
}

pub struct Tab {
    pub model: Model,
    pub disk: Disk,
    pub clock: Clock,
    /// Every change written so far.
    pub written: Vec<Change>,
    pub download: Option<String>,
    random: fastrand::Rng,
}

impl Tab {
    pub fn new(seed: u64, disk: Disk) -> Self {
        let environment = Environment {
            address: "/".into(),
            language: Language::English,
            in_kakaotalk: false,
            tab: seed.to_string(),
        };
        let clock =
            Clock { now: 1_798_200_000_000, today: "2026-12-25".parse().unwrap(), seconds_to_midnight: 1 };
        let random = fastrand::Rng::with_seed(seed);
        let mut tab =
            Self { model: Model::new(environment), disk, clock, written: Vec::new(), download: None, random };
        tab.load();
        tab
    }

    pub fn load(&mut self) {
        self.handle(Event::Loaded(self.disk.clone().into_iter().collect()));
    }

    pub fn handle(&mut self, event: Event) {
        self.clock.now += self.random.u64(..2_000);
        for effect in reducer::update(&mut self.model, event, self.clock, Dice::seeded(self.random.u64(..))) {
            match effect {
                Effect::Save(changes) => {
                    apply(&mut self.disk, &changes);
                    self.written.extend(changes);
                }
                Effect::Solve(Some(question)) => {
                    let answer =
                        Solver::new(question.rules, Book::default()).answer(&question, Effort(100_000));
                    self.handle(Event::Solver(Some(baseball_solver::protocol::Reply { answer, last: true })));
                }
                Effect::Transfer(request) => self.handle(Event::Transfer(Some(Request::answer(request)))),
                Effect::Navigate(route) => self.handle(Event::Opened(route)),
                Effect::Download { text, .. } => self.download = Some(text),
                _ => {}
            }
        }
    }

    pub fn open(&mut self, path: &str) -> &mut Self {
        self.handle(Event::Opened(Route::from_fragment(path)));
        self
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.handle(Event::Player(msg));
        self
    }

    pub fn enter(&mut self, number: impl ToString) -> &mut Self {
        self.send(Msg::Paste(number.to_string())).send(Msg::Key(Key::Submit))
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.send(Msg::Ask(reducer::Confirm::GiveUp)).send(Msg::Confirm)
    }

    pub fn table(&self) -> Table {
        self.model.table().unwrap()
    }

    /// Found by giving up a copy of the game.
    pub fn secret(&self) -> Code {
        let (mut game, seat) = (self.model.board().unwrap().game().unwrap().clone(), self.table().seat);
        game.resign(seat);
        game.revealed(seat).unwrap()
    }

    pub fn miss(&mut self, times: usize) -> &mut Self {
        for _ in 0..times {
            let (table, secret) = (self.table(), self.secret());
            let miss = table
                .card
                .rules
                .secrets()
                .find(|&code| code != secret && table.card.check(table.seat, code).is_ok());
            self.enter(miss.unwrap());
        }
        self
    }

    pub fn win_in(&mut self, guesses: usize) -> &mut Self {
        let secret = self.miss(guesses - 1).secret();
        self.enter(secret)
    }

    pub fn total(&self, kind: Kind) -> Tally {
        self.model.store.total(kind)
    }

    pub fn export(&mut self) -> String {
        self.send(Msg::Export).download.take().unwrap()
    }

    pub fn import(&mut self, file: impl AsRef<[u8]>) -> &mut Self {
        self.handle(Event::FileRead(Ok(file.as_ref().to_vec())));
        self
    }
}
