//! A browser tab with no browser: the runner, with its effects carried out by hand.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use baseball_room::Session;
use baseball_room::protocol::SocketEvent;
use baseball_rules::Dice;
use baseball_solver::book::Book;
use baseball_solver::protocol::{Answer, Ask, Question, Reply};
use baseball_solver::{Effort, Solver};
use number_baseball::app;
use number_baseball::reducer::room::RoomEvent;
use number_baseball::reducer::{
    Clock, Cue, Delivery, Download, Downloaded, Effect, Environment, Event, Model, Part, Request, Runner,
    Worker,
};
use number_baseball::store::Store;

use super::broker::Broker;
use super::disk::Memory;
use super::{Page, texts};

pub struct Tab {
    runner: Runner<Memory>,
    pub disk: Memory,
    pub broker: Broker,
    pub clock: Rc<Cell<Clock>>,
    pub asked_to_keep: bool,
    /// Off by default, since it is slow with no book.
    pub grades_games: bool,
    /// The solver has its books and its real effort.
    pub uses_books: bool,
    pub heard: Vec<Cue>,
    pub felt: Vec<Cue>,
    /// Downloads wait for [`Tab::finish_downloads`].
    pub holds_downloads: bool,
    /// Those that are on their way.
    pub downloading: Vec<Download>,
    /// The solver's replies wait for [`Tab::deliver_answer`].
    pub holds_answers: bool,
    pub held_answers: VecDeque<Reply>,
    /// How often a busy solver was stopped.
    pub cancelled_questions: usize,
    /// What the tab's history holds.
    pub kept_copy: Vec<u8>,
    /// The latest text to be saved, copied or shared.
    pub handed_over: Option<String>,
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

    /// With all its parts, on a page that stores nothing.
    pub fn within(environment: Environment, seed: u64, disk: &Memory) -> Self {
        let mut tab = Self::unopened(environment, seed, disk);
        tab.open("help");
        tab
    }

    /// With only the first part, until the test says otherwise.
    pub fn loading(seed: u64, disk: &Memory) -> Self {
        Self { holds_downloads: true, ..Self::unopened(Environment::default(), seed, disk) }
    }

    /// A new tab at the same address, on a copy of the same storage.
    pub fn reloaded(&self) -> Self {
        let mut tab = Self::unopened(Environment::default(), 0, &self.disk.copy());
        tab.holds_answers = self.holds_answers;
        tab.clock.set(self.clock.get());
        tab.broker = self.broker.clone();
        tab.handle(Event::Opened(self.model().route.clone()));
        tab
    }

    /// Another device, with the same time and the same broker.
    pub fn beside(&self, seed: u64) -> Self {
        let environment = Environment { tab: seed.to_string(), ..Environment::default() };
        let mut tab = Self::with_clock(environment, seed, &Memory::default(), self.clock.clone());
        tab.broker = self.broker.clone();
        tab.open("help");
        tab
    }

    fn unopened(environment: Environment, seed: u64, disk: &Memory) -> Self {
        let today = "2026-12-25".parse().unwrap();
        Self::with_clock(
            environment,
            seed,
            disk,
            Rc::new(Cell::new(Clock { now: 1_798_300_000_000, today, seconds_to_midnight: 1 })),
        )
    }

    fn with_clock(environment: Environment, seed: u64, disk: &Memory, clock: Rc<Cell<Clock>>) -> Self {
        let (time, mut random) = (clock.clone(), fastrand::Rng::with_seed(seed));
        let clock_and_dice = move || {
            time.set(Clock { now: time.get().now + random.u64(600..2_000), ..time.get() });
            (time.get(), Dice::seeded(random.u64(..)))
        };
        let texts = texts(environment.language);
        Self {
            runner: Runner::new(Model::new(environment, &app::FIRST, texts), disk.clone(), clock_and_dice),
            disk: disk.clone(),
            broker: Broker::default(),
            clock,
            asked_to_keep: false,
            grades_games: false,
            uses_books: false,
            heard: Vec::new(),
            felt: Vec::new(),
            holds_downloads: false,
            downloading: Vec::new(),
            holds_answers: false,
            held_answers: VecDeque::new(),
            cancelled_questions: 0,
            kept_copy: Vec::new(),
            handed_over: None,
            session: Session::default(),
            socket: None,
            random: fastrand::Rng::with_seed(!seed),
        }
    }

    pub fn model(&self) -> &Model {
        &self.runner.model
    }

    pub fn store(&self) -> &Store {
        &self.model().cx.store
    }

    pub fn page(&self) -> Page {
        Page::of(self.model())
    }

    pub fn read_all(&mut self) -> &mut Self {
        let effects = self.runner.read_all();
        self.run(effects)
    }

    pub fn handle(&mut self, event: Event) -> &mut Self {
        let effects = self.runner.handle(event);
        self.run(effects)
    }

    /// Ends those that are on their way, which may start others.
    pub fn finish_downloads(&mut self, succeed: bool) -> &mut Self {
        assert!(!self.downloading.is_empty(), "no download was asked for");
        for download in std::mem::take(&mut self.downloading) {
            self.handle(Event::Downloaded(download, succeed.then(|| downloaded(download))));
        }
        self
    }

    pub fn finish_all_downloads(&mut self) -> &mut Self {
        while !self.downloading.is_empty() {
            self.finish_downloads(true);
        }
        self
    }

    /// Does nothing if the solver owes no reply.
    pub fn deliver_answer(&mut self) -> &mut Self {
        match self.held_answers.pop_front() {
            Some(reply) => self.handle(solver_says(&reply)),
            None => self,
        }
    }

    fn run(&mut self, mut effects: Vec<Effect>) -> &mut Self {
        let mut events = VecDeque::new();
        loop {
            events.extend(effects.into_iter().filter_map(|effect| self.carry_out(effect)));
            let Some(event) = events.pop_front().or_else(|| self.hear_broker()) else { return self };
            // Each step takes a second or so, and a room's many messages must not add up to a timeout.
            let is_room = matches!(event, Event::Room(RoomEvent::Reply(_) | RoomEvent::Socket(..)));
            let before = self.clock.get();
            effects = self.runner.handle(event);
            if is_room {
                self.clock.set(Clock { now: before.now + 1, ..before });
            }
        }
    }

    fn awaits_computer(&self) -> bool {
        let board = self.model().open.as_ref().and_then(|open| open.to_store());
        !self.holds_answers && board.is_some_and(|board| board.state["throws_at"].is_u64())
    }

    fn hear_broker(&mut self) -> Option<Event> {
        let (attempt, socket) = self.socket?;
        Some(Event::Room(RoomEvent::Socket(attempt, SocketEvent::Received(self.broker.receive(socket)?))))
    }

    /// Returns the event that answers the effect, if one does.
    fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Request(request) => return self.serve(request),
            Effect::Download(download) if self.holds_downloads => {
                assert!(!self.downloading.contains(&download), "{download:?} is on its way already");
                self.downloading.push(download);
            }
            Effect::Download(download) => {
                return Some(Event::Downloaded(download, Some(downloaded(download))));
            }
            // A clock asks again and again, so its tests bring their own ticks.
            Effect::TickIn(_) => return self.awaits_computer().then_some(Event::Tick),
            Effect::Sound(cue) => self.heard.push(cue),
            Effect::Vibrate(cue) => self.felt.push(cue),
            Effect::KeepStorage => self.asked_to_keep = true,
            Effect::Save(_) | Effect::SaveWhole(_) => panic!("the runner left a save undone"),
            Effect::ReplaceRoute(_) | Effect::PushRoute(_) | Effect::Focus | Effect::Reload => {}
        }
        None
    }

    fn serve(&mut self, request: Request) -> Option<Event> {
        let has_devices = Part::ALL[2..].iter().any(|&part| self.model().cx.parts.has(part));
        assert!(has_devices, "no part that has come can carry out a request");
        match request {
            Request::Post(Worker::Solver, bytes) => {
                return self.consult(postcard::from_bytes(&bytes).unwrap());
            }
            Request::Stop(Worker::Solver) => {
                self.cancelled_questions += usize::from(!self.held_answers.is_empty());
                self.held_answers.clear();
            }
            Request::Post(Worker::Room, bytes) => {
                let (input, dice) =
                    (postcard::from_bytes(&bytes).unwrap(), &mut Dice::seeded(self.random.u64(..)));
                let outputs = self.session.handle(input, self.clock.get().now, dice);
                return Some(Event::Room(RoomEvent::Reply(postcard::to_allocvec(&outputs).ok())));
            }
            Request::Stop(Worker::Room) => self.session = Session::default(),
            Request::FetchBrokers => {
                return Some(Event::Room(RoomEvent::Brokers(Some(
                    r#"{"relays": ["ws://127.0.0.1:1"]}"#.into(),
                ))));
            }
            Request::Connect(attempt, _) => {
                self.socket = Some((attempt, self.broker.accept()));
                return Some(Event::Room(RoomEvent::Socket(attempt, SocketEvent::Opened)));
            }
            Request::Send(_, bytes) => self.broker.send(self.socket?.1, &bytes),
            Request::CloseSockets => self.socket = None,
            Request::SaveFile { text, .. }
            | Request::CopyToKeep(text)
            | Request::Deliver(Delivery::Share(text) | Delivery::Copy(text) | Delivery::Picture(text)) => {
                self.handed_over = Some(text)
            }
            Request::KeepCopy(bytes) => self.kept_copy = bytes,
            Request::Deliver(Delivery::Scan)
            | Request::KeepRelease
            | Request::ApplyRelease
            | Request::Print
            | Request::CheckStorage
            | Request::StayAwake(_) => {}
        }
        None
    }

    pub fn ask_solver(&self, question: &Question) -> Answer {
        let (book, effort) = if self.uses_books {
            (Book::committed(question.rules), Effort::QUICK)
        } else {
            (None, Effort(100_000))
        };
        Solver::new(question.rules, book.unwrap_or_default()).answer(question, effort)
    }

    /// The same browser, with one more fact in its storage.
    pub fn with_earned(self, name: &str, value: i64) -> Self {
        let earned = serde_json::json!({ "version": 2, "earned": { "name": name, "value": value } });
        self.disk.set(&format!("earned:{name}:{value}"), Some(&earned.to_string()));
        let mut tab = self;
        tab.read_all();
        tab
    }

    fn consult(&mut self, question: Question) -> Option<Event> {
        if !self.grades_games && matches!(question.ask, Ask::Report(_)) {
            return None;
        }
        let answer = self.ask_solver(&question);
        let reply = Reply { answer, last: true };
        if !self.holds_answers {
            return Some(solver_says(&reply));
        }
        assert!(self.held_answers.is_empty(), "a busy worker was asked again, so its answer would be stale");
        // The real worker may send an estimate first.
        self.held_answers.extend([Reply { last: false, ..reply.clone() }, reply]);
        None
    }
}

fn downloaded(download: Download) -> Downloaded {
    match download {
        Download::Part(Part::Records) => Downloaded::Part(app::parts::add_records),
        Download::Part(Part::Arrivals) => Downloaded::Part(app::parts::add_arrivals),
        Download::Part(Part::Pages) => Downloaded::Part(app::parts::add_pages),
        Download::Part(Part::Home) => Downloaded::Part(app::parts::add_home),
        Download::Part(Part::Coach) => Downloaded::Part(app::parts::add_coach),
        Download::Part(Part::Links) => Downloaded::Part(app::parts::add_links),
        Download::Part(Part::Rooms) => Downloaded::Part(app::parts::add_rooms),
        Download::Part(Part::Career) => Downloaded::Part(app::parts::add_career),
        Download::Texts(language) => Downloaded::Texts(texts(language)),
    }
}

fn solver_says(reply: &Reply) -> Event {
    Event::Solver(postcard::to_allocvec(reply).ok())
}
