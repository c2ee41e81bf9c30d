//! The root component: every event goes through the reducer, and every effect is carried out here.

use std::collections::BTreeMap;

use baseball_solver::protocol::Reply;
use gloo::{
    events::EventListener,
    file::callbacks::FileReader,
    timers::callback::{Interval, Timeout},
};
use web_sys::File;
use yew::{Callback, Component, Context, Html, html};

use super::{
    early_keys, events, files,
    page::Page,
    senses, share,
    socket::Socket,
    sound::{self, Speaker},
    storage,
    storage::LocalDisk,
    worker::Worker,
};
use crate::{
    message::{Effect, Event, Msg},
    present,
    runner::Runner,
    screens::Screen,
    view::View,
};

pub enum Inbox {
    Event(Event),
    /// Another tab wrote this key, or with `None` cleared them all.
    Storage(Option<String>),
    /// `None` if the worker failed.
    Solver(Option<Reply>),
    Import(File),
}

pub struct App {
    runner: Runner<LocalDisk>,
    view: View,
    inbox: Callback<Inbox>,
    report: Callback<Event>,
    send: Callback<Msg>,
    import: Callback<File>,
    page: Page,
    speaker: Speaker,
    solver: Option<Worker>,
    /// The number of the question that the solver is working on.
    solving: Option<u32>,
    room: Option<Worker>,
    /// By address.
    sockets: BTreeMap<String, Socket>,
    alarm: Option<Timeout>,
    reader: Option<FileReader>,
    has_asked_to_keep: bool,
    _listeners: (Vec<EventListener>, Interval),
}

impl Component for App {
    type Message = Inbox;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let inbox = context.link().callback(|message: Inbox| message);
        let report = inbox.reform(Inbox::Event);
        let send = report.reform(Event::Player);
        let senses = Box::new(|| (senses::clock(), senses::dice()));
        let mut runner = Runner::new(senses::environment(), LocalDisk, senses);
        let mut effects = runner.read_all();
        effects.extend(runner.handle(Event::Opened(events::current_route())));
        for key in early_keys::take() {
            effects.extend(runner.handle(Event::Player(Msg::Key(key))));
        }
        let mut app = Self {
            view: present::view(&runner.model),
            runner,
            import: inbox.reform(Inbox::Import),
            page: Page::default(),
            speaker: Speaker::default(),
            solver: None,
            solving: None,
            room: None,
            sockets: BTreeMap::new(),
            alarm: None,
            reader: None,
            has_asked_to_keep: false,
            _listeners: events::listen(&inbox, &send),
            inbox,
            report,
            send,
        };
        effects.into_iter().for_each(|effect| app.carry_out(effect));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Inbox) -> bool {
        let effects = match message {
            Inbox::Event(event) => self.runner.handle(event),
            Inbox::Storage(Some(key)) => self.runner.read(vec![key]),
            Inbox::Storage(None) => self.runner.read_all(),
            Inbox::Solver(reply) => {
                let Some(number) = self.solving else { return false };
                self.solving.take_if(|_| reply.as_ref().is_none_or(|reply| reply.last));
                self.solver.take_if(|_| reply.is_none());
                self.runner.handle(Event::Solver(number, reply))
            }
            Inbox::Import(file) => {
                self.reader = files::read_text(file, self.report.reform(Event::FileRead));
                Vec::new()
            }
        };
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        let view = present::view(&self.runner.model);
        let must_draw = view != self.view || self.page.wants_focus();
        if must_draw {
            self.view = view;
            self.page.prepare();
        }
        must_draw
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <Screen view={self.view.clone()} send={&self.send} import={&self.import} /> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.page.refresh(&self.view);
    }
}

impl App {
    fn carry_out(&mut self, effect: Effect) {
        match effect {
            // The runner has dealt with these.
            Effect::Save(_) | Effect::SaveWhole(_) => {}
            Effect::KeepStorage => {
                if !std::mem::replace(&mut self.has_asked_to_keep, true) {
                    storage::ask_to_keep();
                }
            }
            Effect::ReplaceRoute(route) => events::replace_route(&route),
            Effect::Navigate(route) => events::navigate(&route),
            Effect::PushRoute(route) => events::push_route(&route),
            Effect::Print => events::print(),
            Effect::Focus => self.page.move_focus(),
            Effect::Consult(number, question) => {
                // A search cannot be interrupted, so a busy worker is ended and a new one started.
                self.solver.take_if(|_| self.solving.is_some());
                self.solving = question.as_ref().map(|_| number);
                if let Some(question) = question {
                    let start = || Worker::start("solver-worker", self.inbox.reform(Inbox::Solver));
                    self.solver.get_or_insert_with(start).post(&question);
                }
            }
            Effect::FetchRelays => files::fetch_relays(self.report.clone()),
            Effect::Room(request) => {
                let start = || Worker::start("room-worker", self.report.reform(Event::Room));
                self.room.get_or_insert_with(start).post(&request);
            }
            Effect::StopRoom => {
                self.room = None;
                self.sockets.clear();
            }
            Effect::Connect(attempt, relay) => {
                let report = self.report.reform(move |event| Event::Socket(attempt, event));
                self.sockets.remove(relay.url());
                self.sockets
                    .extend(Socket::open(relay.url(), report).map(|socket| (relay.to_string(), socket)));
            }
            Effect::Send(relay, bytes) => {
                self.sockets.get(relay.url()).into_iter().for_each(|socket| socket.send(&bytes))
            }
            Effect::TickIn(millis) => {
                let report = self.report.clone();
                self.alarm = Some(Timeout::new(millis, move || report.emit(Event::Tick)));
            }
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::Vibrate(cue) => sound::vibrate(cue),
            Effect::Share(text) => share::share(text, self.report.clone()),
            Effect::SharePicture => events::signal("share-picture"),
            Effect::Copy(text) => share::copy(text, self.report.clone()),
            Effect::Download { name, text } => files::download(&name, &text),
            Effect::ApplyRelease => events::signal("apply-release"),
        }
    }
}
