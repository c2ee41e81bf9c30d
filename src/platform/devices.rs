//! Workers, sockets, files and sharing. They come with the first of the later parts, and the root reaches them through [`Devices`].

use std::collections::HashMap;

use gloo::events::EventListener;
use gloo::file::callbacks::FileReader;
use gloo::utils::{body, document};
use web_sys::{File, StorageManager};
use yew::Callback;

use super::socket::Socket;
use super::worker::WebWorker;
use super::{awake, events, files, history, offline, share, storage};
use crate::app::LATER_STYLES;
use crate::reducer::backup::BackupEvent;
use crate::reducer::room::RoomEvent;
use crate::reducer::{Copied, Delivery, Event, Request, Worker};

pub trait Devices {
    fn carry_out(&mut self, request: Request);
    fn read_file(&mut self, file: File);
}

pub type SetUp = fn(Callback<Event>) -> Box<dyn Devices>;

/// Readies the page for the screens of any later part. Their styles go after the page's own.
pub fn set_up(report: Callback<Event>) -> Box<dyn Devices> {
    if let Ok(style) = document().create_element("style") {
        style.set_text_content(Some(LATER_STYLES));
        let _ = body().append_child(&style);
    }
    Box::new(Browser {
        report,
        solver: None,
        room: None,
        sockets: HashMap::new(),
        reader: None,
        screen_on: None,
    })
}

struct Browser {
    report: Callback<Event>,
    solver: Option<WebWorker>,
    room: Option<WebWorker>,
    /// By address.
    sockets: HashMap<String, Socket>,
    reader: Option<FileReader>,
    screen_on: Option<[EventListener; 2]>,
}

impl Browser {
    /// A worker's file name, and its place here.
    fn worker(&mut self, worker: Worker) -> (&'static str, &mut Option<WebWorker>) {
        match worker {
            Worker::Solver => ("solver-worker", &mut self.solver),
            Worker::Room => ("room-worker", &mut self.room),
        }
    }
}

impl Devices for Browser {
    fn carry_out(&mut self, request: Request) {
        let report = self.report.clone();
        match request {
            Request::Post(worker, bytes) => {
                let (name, place) = self.worker(worker);
                let event = move |reply| match worker {
                    Worker::Solver => Event::Solver(reply),
                    Worker::Room => Event::Room(RoomEvent::Reply(reply)),
                };
                let start = || WebWorker::start(name, report.reform(event));
                *place = place.take().or_else(start).inspect(|started| started.post(bytes));
            }
            Request::Stop(worker) => *self.worker(worker).1 = None,
            Request::FetchBrokers => files::fetch_brokers(report),
            Request::Connect(attempt, broker) => {
                self.sockets.remove(broker.url());
                if let Some(socket) = Socket::open(
                    broker.url(),
                    report.reform(move |event| Event::Room(RoomEvent::Socket(attempt, event))),
                ) {
                    self.sockets.insert(broker.to_string(), socket);
                }
            }
            Request::Send(broker, bytes) => {
                if let Some(socket) = self.sockets.get(broker.url()) {
                    socket.send(&bytes);
                }
            }
            Request::CloseSockets => self.sockets.clear(),
            Request::Deliver(Delivery::Share(text)) => share::share(text, report),
            Request::Deliver(Delivery::Copy(text)) => share::copy(text, Copied::ToSend, report),
            Request::CopyToKeep(text) => share::copy(text, Copied::ToKeep, report),
            Request::Deliver(Delivery::Picture(text)) => share::share_picture(text),
            Request::Deliver(Delivery::Scan) => {}
            Request::SaveFile { name, text } => files::save(&name, gloo::file::Blob::new(text.as_str())),
            Request::Print => events::print(),
            Request::CheckStorage => storage::ask(StorageManager::persisted, report),
            Request::KeepCopy(bytes) => history::keep_copy(&bytes),
            Request::StayAwake(is_wanted) => self.screen_on = is_wanted.then(awake::keep_screen_on),
            Request::KeepRelease => offline::keep_release(report),
            Request::ApplyRelease => offline::apply_release(),
        }
    }

    fn read_file(&mut self, file: File) {
        self.reader =
            files::read_text(file, self.report.reform(|file| Event::Backup(BackupEvent::FileRead(file))));
    }
}
