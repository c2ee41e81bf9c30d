//! The root component: every event goes through the reducer, and every effect is carried out here.

use gloo::events::EventListener;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, StorageManager};
use yew::{Callback, Component, Context, Html, Properties};

use super::devices::{Devices, SetUp};
use super::document::Document;
use super::sound::Speaker;
use super::storage::LocalDisk;
use super::timer::Timer;
use super::{environment, events, history, page, parts, sound, storage, texts};
use crate::components::Wiring;
use crate::i18n::Texts;
use crate::reducer::{Download, Downloaded, Effect, Event, Model, Msg, Runner};
use crate::{app, reducer};

#[derive(Properties)]
pub struct Props {
    pub texts: &'static Texts,
    /// Adds the records' part, unless nothing is stored.
    pub add_records: Option<fn(&mut reducer::Context)>,
}

/// The root is given its props once.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub enum Inbox {
    Event(Event),
    /// Another tab wrote this key, or with `None` cleared them all.
    Storage(Option<String>),
    /// A later part has come, and is about to be announced.
    SetUp(SetUp),
    Picked(File),
}

pub struct Root {
    runner: Runner<LocalDisk>,
    view: Html,
    wiring: Wiring,
    inbox: Callback<Inbox>,
    document: Document,
    timer: Timer,
    speaker: Speaker,
    /// They come with the first of the later parts.
    devices: Option<Box<dyn Devices>>,
    has_asked_to_keep: bool,
    _listeners: Vec<EventListener>,
}

impl Component for Root {
    type Message = Inbox;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let inbox = context.link().callback(|message: Inbox| message);
        let send = inbox.reform(|msg| Inbox::Event(Event::Player(msg)));
        let mut model = Model::new(environment::read(), &app::FIRST, context.props().texts);
        context.props().add_records.into_iter().for_each(|add| add(&mut model.cx));
        let mut root = Self {
            runner: Runner::new(model, LocalDisk, || (environment::clock(), environment::dice())),
            view: Html::default(),
            document: Document::watch(),
            timer: Timer::new(inbox.reform(|()| Inbox::Event(Event::Tick))),
            speaker: Speaker::default(),
            devices: None,
            has_asked_to_keep: false,
            _listeners: events::listen(&inbox, &send),
            wiring: Wiring { send, read_file: inbox.reform(Inbox::Picked), observer: None },
            inbox,
        };
        root.receive(Inbox::Event(Event::Opened(history::current_route())));
        for key in page::take_early_keys() {
            root.receive(Inbox::Event(Event::Player(Msg::Key(key))));
        }
        root.view = app::view(&root.runner.model, &root.wiring);
        root
    }

    fn update(&mut self, _: &Context<Self>, message: Inbox) -> bool {
        self.receive(message);
        let view = app::view(&self.runner.model, &self.wiring);
        let must_draw = view != self.view || self.document.wants_focus();
        if must_draw {
            self.view = view;
            self.document.prepare();
        } else {
            self.document.describe(&self.runner.model);
        }
        must_draw
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.view.clone()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.document.refresh(&self.runner.model);
    }
}

impl Root {
    fn receive(&mut self, message: Inbox) {
        let effects = match message {
            Inbox::Event(event) => self.runner.handle(event),
            Inbox::Storage(Some(key)) => self.runner.read(vec![key]),
            Inbox::Storage(None) => self.runner.read_all(),
            Inbox::SetUp(set_up) => {
                self.devices.get_or_insert_with(|| set_up(self.inbox.reform(Inbox::Event)));
                return;
            }
            Inbox::Picked(file) => {
                if let Some(devices) = &mut self.devices {
                    devices.read_file(file);
                }
                return;
            }
        };
        for effect in effects {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            // The runner has dealt with these.
            Effect::Save(_) | Effect::SaveWhole(_) => {}
            Effect::KeepStorage => {
                if !std::mem::replace(&mut self.has_asked_to_keep, true) {
                    storage::ask(StorageManager::persist, self.inbox.reform(Inbox::Event));
                }
            }
            Effect::ReplaceRoute(route) => history::replace_route(&route),
            Effect::PushRoute(route) => history::push_route(&route),
            Effect::Focus => self.document.move_focus(),
            Effect::TickIn(millis) => self.timer.ring_within(millis),
            Effect::Download(wanted) => spawn_local(download(wanted, self.inbox.clone())),
            Effect::Sound(cue) => self.speaker.play(cue),
            Effect::Vibrate(cue) => sound::vibrate(cue),
            Effect::Reload => events::reload(),
            Effect::Request(request) => {
                if let Some(devices) = &mut self.devices {
                    devices.carry_out(request);
                }
            }
        }
    }
}

async fn download(wanted: Download, inbox: Callback<Inbox>) {
    let downloaded = match wanted {
        Download::Texts(language) => texts::load(language).await.map(Downloaded::Texts),
        Download::Part(part) => parts::load(part).await.map(|(add, set_up)| {
            set_up.into_iter().for_each(|set_up| inbox.emit(Inbox::SetUp(set_up)));
            Downloaded::Part(add)
        }),
    };
    inbox.emit(Inbox::Event(Event::Downloaded(wanted, downloaded)));
}
