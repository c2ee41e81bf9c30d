//! The root component: every message goes through the reducer, and every effect is carried out here.

use baseball_room::protocol::Response;
use baseball_solver::protocol::Reply;
use gloo::{events::EventListener, timers::callback::Interval};
use yew::{Callback, Component, Context, Html};

use super::{events, files, page::Page, share, socket::Socket, storage::Storage, worker::Worker, world};
use crate::{
    reducer::{self, Effect, Model, Msg, OnlineMsg},
    screens,
};

pub struct App {
    model: Model,
    send: Callback<Msg>,
    read_file: Callback<web_sys::Event>,
    storage: Storage,
    page: Page,
    solver: Option<Worker>,
    solver_is_busy: bool,
    room: Option<Worker>,
    socket: Option<Socket>,
    _listeners: (Vec<EventListener>, Interval),
}

pub enum Event {
    Msg(Msg),
    /// Another tab may have written to storage.
    StorageChanged,
}

impl Component for App {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Event::Msg);
        let mut app = Self {
            model: Model::new(world::environment()),
            read_file: files::reader(send.clone()),
            storage: Storage::open(),
            page: Page::default(),
            solver: None,
            solver_is_busy: false,
            room: None,
            socket: None,
            _listeners: events::listen(&send, context.link().callback(|()| Event::StorageChanged)),
            send,
        };
        app.reload_storage();
        app.step(Msg::Opened(events::current_route()));
        events::missed_while_loading().into_iter().for_each(|msg| app.step(msg));
        app
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        self.page.note_focus();
        let Event::Msg(msg) = event else {
            self.reload_storage();
            return true;
        };
        if let Msg::Solver(reply) = &msg {
            self.solver_is_busy = reply.as_ref().is_some_and(|reply| !reply.last);
            self.solver.take_if(|_| reply.is_none());
        }
        // A frozen tab gets no storage events, so it looks before it acts.
        let is_behind = |key: &String| self.storage.read(key).as_deref() != self.model.store.text(key);
        let caught_up = self.model.watched_keys().iter().any(is_behind);
        if caught_up {
            self.reload_storage();
        }
        let is_invisible = match msg {
            Msg::Tick => !screens::shows_clock(&self.model),
            Msg::Online(OnlineMsg::Socket(..)) => true,
            _ => false,
        };
        self.step(msg);
        caught_up || !is_invisible
    }

    fn view(&self, _: &Context<Self>) -> Html {
        screens::view(&self.model, self.send.clone(), self.read_file.clone())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.page.refresh(&self.model);
    }
}

impl App {
    fn reload_storage(&mut self) {
        self.step(Msg::Loaded(self.storage.snapshot()));
    }

    fn step(&mut self, msg: Msg) {
        for effect in reducer::update(&mut self.model, msg, world::clock(), world::dice()) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Save(changes) => {
                let works = self.storage.apply(changes);
                if works == self.model.saving_fails {
                    self.send.emit(Msg::Saving(works));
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
                    let reply =
                        self.send.reform(|bytes: Option<Vec<u8>>| Msg::Solver(decode::<Reply>(bytes)));
                    self.solver
                        .get_or_insert_with(|| Worker::start("solver-worker", reply))
                        .post(encode(&question));
                }
            }
            Effect::FetchRelays => files::fetch_relays(self.send.clone()),
            Effect::Room(request) => {
                let respond =
                    self.send.reform(|bytes| Msg::Online(OnlineMsg::Worker(decode::<Response>(bytes))));
                self.room.get_or_insert_with(|| Worker::start("room-worker", respond)).post(encode(&request));
            }
            Effect::StopRoom => (self.room, self.socket) = (None, None),
            Effect::Connect(attempt, relay) => {
                self.socket = Socket::open(
                    relay.url(),
                    self.send.reform(move |event| Msg::Online(OnlineMsg::Socket(attempt, event))),
                );
            }
            Effect::Send(bytes) => self.socket.iter().for_each(|socket| socket.send(&bytes)),
            Effect::Share(text) => share::share(text, self.send.reform(Msg::Shared)),
            Effect::Download { name, text } => files::download(&name, &text),
            Effect::ApplyRelease => events::apply_release(),
        }
    }
}

fn encode(message: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

fn decode<T: serde::de::DeserializeOwned>(bytes: Option<Vec<u8>>) -> Option<T> {
    postcard::from_bytes(&bytes?).ok()
}
