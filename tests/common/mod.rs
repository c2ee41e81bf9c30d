//! A browser tab with no browser: the runner, with its effects carried out by hand.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod broker;
pub mod disk;

use std::{cell::Cell, collections::VecDeque, rc::Rc};

use baseball_room::{Session, protocol::SocketEvent};
use baseball_rules::{Code, Dice, Game};
use baseball_solver::{
    Effort, Solver,
    book::Book,
    protocol::{Ask, Reply},
};
use number_baseball::{
    message::{Cue, Effect, Event, Key, Msg, Notice},
    present,
    reducer::Model,
    route::Route,
    runner::Runner,
    screens::Screen,
    store::{Board, Kind, Store, Tally, decode},
    table::Table,
    view::{BoardView, ScreenView, View},
    world::{Clock, Environment, room::RelayList},
};
use yew::{Html, LocalServerRenderer, Properties, component, html};

use self::{broker::Broker, disk::Memory};

pub const KINDS: [&str; 5] = ["solo", "daily", "challenge", "rival", "person"];

pub struct Tab {
    runner: Runner<Memory>,
    pub disk: Memory,
    pub broker: Broker,
    pub clock: Rc<Cell<Clock>>,
    pub asked_to_keep: bool,
    /// Off by default, since it is slow with no book.
    pub grades_games: bool,
    pub heard: Vec<Cue>,
    pub felt: Vec<Cue>,
    download: Option<String>,
    session: Session,
    /// The room's attempt, and the broker's socket.
    socket: Option<(u32, usize)>,
    random: fastrand::Rng,
}

impl Tab {
    pub fn new(seed: u64) -> Self {
        Self::on(seed, &Memory::default())
    }

    pub fn on(seed: u64, disk: &Memory) -> Self {
        Self::within(Environment { tab: seed.to_string(), ..Environment::default() }, seed, disk)
    }

    pub fn within(environment: Environment, seed: u64, disk: &Memory) -> Self {
        let today = "2026-12-25".parse().unwrap();
        let clock = Rc::new(Cell::new(Clock { now: 1_798_300_000_000, today, seconds_to_midnight: 1 }));
        let (time, mut random) = (clock.clone(), fastrand::Rng::with_seed(seed));
        let senses = Box::new(move || {
            time.set(Clock { now: time.get().now + random.u64(600..2_000), ..time.get() });
            (time.get(), Dice::seeded(random.u64(..)))
        });
        let mut tab = Self {
            runner: Runner::new(environment, disk.clone(), senses),
            disk: disk.clone(),
            broker: Broker::default(),
            clock,
            asked_to_keep: false,
            grades_games: false,
            heard: Vec::new(),
            felt: Vec::new(),
            download: None,
            session: Session::default(),
            socket: None,
            random: fastrand::Rng::with_seed(!seed),
        };
        tab.read_all();
        tab
    }

    pub fn model(&self) -> &Model {
        &self.runner.model
    }

    pub fn store(&self) -> &Store {
        &self.model().world.store
    }

    pub fn read_all(&mut self) -> &mut Self {
        let effects = self.runner.read_all();
        self.run(effects)
    }

    pub fn handle(&mut self, event: Event) -> &mut Self {
        let effects = self.runner.handle(event);
        self.run(effects)
    }

    fn run(&mut self, mut effects: Vec<Effect>) -> &mut Self {
        let mut events = VecDeque::new();
        loop {
            events.extend(effects.into_iter().filter_map(|effect| self.carry_out(effect)));
            let Some(event) = events.pop_front().or_else(|| self.hear_broker()) else { return self };
            // Each step takes a second or so, and a room's many messages must not add up to a timeout.
            let (before, is_room) = (self.clock.get(), matches!(event, Event::Room(_) | Event::Socket(..)));
            effects = self.runner.handle(event);
            if is_room {
                self.clock.set(Clock { now: before.now + 1, ..before });
            }
        }
    }

    fn hear_broker(&mut self) -> Option<Event> {
        let (attempt, socket) = self.socket?;
        Some(Event::Socket(attempt, SocketEvent::Received(self.broker.receive(socket)?)))
    }

    /// Returns the event that answers the effect, if one does.
    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Consult(number, question) => {
                let question = question
                    .filter(|question| self.grades_games || !matches!(question.ask, Ask::Report(_)))?;
                let answer = Solver::new(question.rules, Book::default()).answer(&question, Effort(100_000));
                return Some(Event::Solver(number, Some(Reply { answer, last: true })));
            }
            // A room asks again and again, so its tests bring their own ticks.
            Effect::TickIn(_) => return self.socket.is_none().then_some(Event::Tick),
            Effect::Navigate(route) => return Some(Event::Opened(route)),
            Effect::FetchRelays => {
                return Some(Event::Relays(RelayList::read(r#"{"relays": ["ws://127.0.0.1:1"]}"#)));
            }
            Effect::Room(input) => {
                let outputs =
                    self.session.handle(input, self.clock.get().now, &mut Dice::seeded(self.random.u64(..)));
                return Some(Event::Room(Some(outputs)));
            }
            Effect::Connect(attempt, _) => {
                self.socket = Some((attempt, self.broker.accept()));
                return Some(Event::Socket(attempt, SocketEvent::Opened));
            }
            Effect::Send(_, bytes) => self.broker.send(self.socket?.1, &bytes),
            Effect::StopRoom => (self.session, self.socket) = (Session::default(), None),
            Effect::Download { text, .. } | Effect::Copy(text) => self.download = Some(text),
            Effect::Sound(cue) => self.heard.push(cue),
            Effect::Vibrate(cue) => self.felt.push(cue),
            Effect::KeepStorage => self.asked_to_keep = true,
            Effect::Save(_) | Effect::SaveWhole(_) => panic!("the runner left a save undone"),
            Effect::ReplaceRoute(_)
            | Effect::PushRoute(_)
            | Effect::Print
            | Effect::Focus
            | Effect::Share(_)
            | Effect::SharePicture
            | Effect::ApplyRelease => {}
        }
        None
    }

    pub fn set_clock(&mut self, change: impl FnOnce(&mut Clock)) -> &mut Self {
        let mut clock = self.clock.get();
        change(&mut clock);
        self.clock.set(clock);
        self
    }

    pub fn next_day(&mut self) -> &mut Self {
        self.set_clock(|clock| {
            clock.today = clock.today.next().unwrap();
            clock.now += 86_400_000;
        })
    }

    pub fn open(&mut self, path: &str) -> &mut Self {
        self.handle(Event::Opened(Route::from_fragment(path)))
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.handle(Event::Player(msg))
    }

    pub fn enter(&mut self, number: impl ToString) -> &mut Self {
        self.send(Msg::Paste(number.to_string())).send(Msg::Key(Key::Submit))
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.send(Msg::GiveUp)
    }

    pub fn again(&mut self) -> &mut Self {
        self.send(Msg::NewGame)
    }

    pub fn table(&self) -> Table {
        self.model().table().unwrap()
    }

    pub fn board(&self) -> Board {
        self.model().open.as_ref().unwrap().to_store()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.model().screen.notice.clone()
    }

    pub fn board_view(&self) -> BoardView {
        let ScreenView::Board(board) = present::view(self.model()).screen else {
            panic!("no board is shown")
        };
        *board
    }

    /// The page, drawn by the real components.
    pub fn html(&self) -> String {
        #[derive(PartialEq, Properties)]
        struct Props {
            view: View,
        }

        #[component]
        fn Page(Props { view }: &Props) -> Html {
            html! { <Screen view={view.clone()} /> }
        }

        let renderer = LocalServerRenderer::<Page>::with_props(Props { view: present::view(self.model()) });
        futures::executor::block_on(renderer.hydratable(false).render())
    }

    /// Found by giving up a copy of the game.
    pub fn secret(&self) -> Code {
        let (state, seat) = (self.board().state, self.table().seat);
        let mut game: Game = decode(state.get("game").unwrap_or(&state)).unwrap();
        game.resign(seat);
        game.revealed(seat).unwrap()
    }

    pub fn miss(&mut self, times: usize) -> &mut Self {
        for _ in 0..times {
            let (table, secret) = (self.table(), self.secret());
            let is_miss = |&code: &Code| code != secret && table.card.check(table.seat, code).is_ok();
            self.enter(table.card.rules.secrets().find(is_miss).unwrap());
        }
        self
    }

    pub fn win_in(&mut self, guesses: usize) -> &mut Self {
        let secret = self.miss(guesses - 1).secret();
        self.enter(secret)
    }

    pub fn total(&self, kind: &'static str) -> Tally {
        self.store().total(&Kind::new(kind))
    }

    pub fn tally(&self, kind: &'static str, rules: &str) -> Tally {
        self.store().ledger(Kind::new(kind), rules.parse().unwrap()).tally.clone()
    }

    /// Games played and won, of each of [`KINDS`].
    pub fn counts(&self) -> [(u32, u32); 5] {
        KINDS.map(|kind| (self.total(kind).played, self.total(kind).won))
    }

    pub fn export(&mut self) -> String {
        self.send(Msg::Export).download.take().unwrap()
    }

    pub fn import(&mut self, file: &str) -> &mut Self {
        self.handle(Event::FileRead(Ok(file.to_owned())))
    }
}

/// Plays games on the open solo board. Returns each one's guesses, or `None` for a loss.
pub fn play(tab: &mut Tab, random: &mut fastrand::Rng, games: usize) -> Vec<Option<usize>> {
    let mut game = || {
        let guesses = random.choice([None, Some(1), Some(2), Some(3)]).unwrap();
        match guesses {
            Some(guesses) => tab.win_in(guesses),
            None => tab.give_up(),
        };
        // The order of games must not depend on the clock.
        tab.again().set_clock(|clock| clock.now -= random.u64(..20_000));
        guesses
    };
    (0..games).map(|_| game()).collect()
}

/// A browser in which this many games of `rookie` have been played.
pub fn device(seed: u64, games: usize) -> Tab {
    let mut tab = Tab::new(seed);
    play(tab.open("solo/rookie"), &mut fastrand::Rng::with_seed(seed), games);
    tab
}

/// A version 1 export of wins under `classic`, with one game a day or `per_day` of them.
pub fn old_export(kind: &str, games: std::ops::Range<u32>, per_day: u32) -> String {
    let entry = |order: u32| {
        let day = baseball_rules::Date::from_ordinal(735_000 + order / per_day).unwrap();
        let id = if kind == "daily" { format!("daily-classic-{day}") } else { format!("game-{order}") };
        let rows = ["0:0123:0S3B", "0:5678:0S0B", "0:1243:2S2B", "0:2134:2S2B", "0:1234:4S0B"];
        let card = serde_json::json!({ "rules": "classic", "format": "solo", "starter": 0, "rows": rows, "resigned": null });
        let ended = 1_400_000_000_000
            + u64::from(order / per_day) * 86_400_000
            + u64::from(order % per_day) * 200_000;
        serde_json::json!({ "record": {
            "id": id, "device": "old", "order": order, "kind": kind, "card": card, "seat": 0,
            "secrets": ["1234", "1234"], "assisted": false, "began": day, "ended": ended, "millis": 90_000,
        }})
    };
    let entries: Vec<_> = games.map(entry).collect();
    serde_json::json!({ "app": "number-baseball", "version": 1, "entries": entries }).to_string()
}
