//! The root component: every message goes through the reducer, and every effect is carried out here.

use gloo::{events::EventListener, timers::callback::Interval};
use serde::{Serialize, de::DeserializeOwned};
use yew::{Callback, Component, Context, Html};

use super::{
    early_keys, events, files, page::Page, share, socket::Socket, storage::Storage, worker::Worker, world,
};
use crate::{
    reducer::{self, Effect, Event, Model, Msg},
    screens,
};

pub struct App {
    model: Model,
    report: Callback<Event>,
    send: Callback<Msg>,
    read_file: Callback<web_sys::Event>,
    storage: Storage,
    page: Page,
    solver: Option<Worker>,
    solver_is_busy: bool,
    room: Option<Worker>,
    transfer: Option<Worker>,
    socket: Option<Socket>,
    _listeners: (Vec<EventListener>, Interval),
}

impl Component for App {
    /// `None` says that another tab may have written to storage.
    type Message = Option<Event>;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let inbox = context.link().callback(|message: Self::Message| message);
        let report = inbox.reform(Some);
        let send = report.reform(Event::Player);
        let mut app = Self {
            model: Model::new(world::environment()),
            read_file: files::reader(report.clone()),
            storage: Storage::open(),
            page: Page::default(),
            solver: None,
            solver_is_busy: false,
            room: None,
            transfer: None,
            socket: None,
            _listeners: events::listen(&inbox, &send),
            report,
            send,
        };
        app.reload_storage();
        app.step(Event::Opened(events::current_route()));
        early_keys::take().into_iter().for_each(|key| app.step(Event::Player(Msg::Key(key))));
        app
    }

    fn update(&mut self, _: &Context<Self>, event: Option<Event>) -> bool {
        self.page.note_focus();
        // A frozen tab gets no storage events, so it looks before it acts.
        let is_behind = |key: &String| self.storage.read(key).as_deref() != self.model.store.text(key);
        let must_reload =
            matches!(event, None | Some(Event::Wake)) || self.model.watched_keys().iter().any(is_behind);
        let mut must_draw = true;
        match &event {
            Some(Event::Solver(reply)) => {
                self.solver_is_busy = reply.as_ref().is_some_and(|reply| !reply.last);
                self.solver.take_if(|_| reply.is_none());
            }
            Some(Event::Transfer(None)) => self.transfer = None,
            Some(Event::Tick) => must_draw = screens::shows_clock(&self.model),
            Some(Event::Socket(..)) => must_draw = false,
            _ => {}
        }
        // The reload may change the solver's question, and then an answer in hand is to the old one.
        let asked = must_reload.then(|| self.model.coach.asked.clone());
        if must_reload {
            self.reload_storage();
        }
        let is_stale = asked.is_some_and(|asked| asked != self.model.coach.asked);
        if let Some(event) = event.filter(|event| !(is_stale && matches!(event, Event::Solver(_)))) {
            self.step(event);
        }
        must_reload || must_draw
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screens::view(&self.model, self.send.clone(), self.read_file.clone())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.page.refresh(&self.model, &self.storage);
    }
}

impl App {
    fn reload_storage(&mut self) {
        self.step(Event::Loaded(self.storage.snapshot()));
    }

    fn step(&mut self, event: Event) {
        for effect in reducer::update(&mut self.model, event, world::clock(), world::dice()) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Save(changes) => {
                let works = self.storage.apply(changes);
                if works == self.model.saving_fails {
                    self.report.emit(Event::Saving(works));
                }
            }
            Effect::KeepStorage => self.storage.ask_to_keep(),
            Effect::ReplaceRoute(route) => events::replace_route(&route),
            Effect::Navigate(route) => events::navigate(&route),
            Effect::Focus => self.page.move_focus(),
            Effect::Solve(question) => {
                // A search cannot be interrupted, so a busy worker is ended and a new one started.
                self.solver.take_if(|_| self.solver_is_busy);
                self.solver_is_busy = question.is_some();
                if let Some(question) = question {
                    post(&mut self.solver, "solver-worker", &question, &self.report, Event::Solver);
                }
            }
            Effect::Share(text) => share::share(text, self.report.clone()),
            Effect::ApplyRelease => events::signal("apply-release"),
            Effect::FetchRelays => files::fetch_relays(self.report.clone()),
            Effect::Room(request) => post(&mut self.room, "room-worker", &request, &self.report, Event::Room),
            Effect::StopRoom => (self.room, self.socket) = (None, None),
            Effect::Connect(attempt, relay) => {
                self.socket =
                    Socket::open(relay.url(), self.report.reform(move |event| Event::Socket(attempt, event)));
            }
            Effect::Send(bytes) => self.socket.iter().for_each(|socket| socket.send(&bytes)),
            Effect::Transfer(request) => {
                post(&mut self.transfer, "transfer-worker", &request, &self.report, Event::Transfer)
            }
            Effect::Download { name, text } => files::download(&name, &text),
        }
    }
}

/// Sends a message to a worker, starting it first if it is not running.
fn post<Answer: DeserializeOwned + 'static>(
    worker: &mut Option<Worker>,
    name: &str,
    message: &impl Serialize,
    report: &Callback<Event>,
    event: fn(Option<Answer>) -> Event,
) {
    let decode =
        move |bytes: Option<Vec<u8>>| event(bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()));
    let worker = worker.get_or_insert_with(|| Worker::start(name, report.reform(decode)));
    worker.post(postcard::to_allocvec(message).unwrap_or_default());
}
