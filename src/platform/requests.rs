//! Workers, sockets, files and sharing. They are in the later part, and the root reaches them through [`Devices`].

use std::collections::HashMap;

use gloo::file::callbacks::FileReader;
use web_sys::File;
use yew::Callback;

use super::socket::Socket;
use super::worker::WebWorker;
use super::{events, files, history, share, storage};
use crate::reducer::{Event, Request, Worker};

pub trait Devices {
    fn carry_out(&mut self, request: Request);
    fn read_file(&mut self, file: File);
}

pub type NewDevices = fn(Callback<Event>) -> Box<dyn Devices>;

/// Called once, when the later part has come.
pub fn new_devices(report: Callback<Event>) -> Box<dyn Devices> {
    super::later_styles::add();
    Box::new(Browser { report, solver: None, room: None, sockets: HashMap::new(), reader: None })
}

struct Browser {
    report: Callback<Event>,
    solver: Option<WebWorker>,
    room: Option<WebWorker>,
    /// By address.
    sockets: HashMap<String, Socket>,
    reader: Option<FileReader>,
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
                let start =
                    || WebWorker::start(name, report.reform(move |reply| Event::Reply(worker, reply)));
                place.get_or_insert_with(start).post(bytes);
            }
            Request::Stop(worker) => *self.worker(worker).1 = None,
            Request::FetchBrokers => files::fetch_brokers(report),
            Request::Connect(attempt, broker) => {
                self.sockets.remove(broker.url());
                if let Some(socket) =
                    Socket::open(broker.url(), report.reform(move |event| Event::Socket(attempt, event)))
                {
                    self.sockets.insert(broker.to_string(), socket);
                }
            }
            Request::Send(broker, bytes) => {
                if let Some(socket) = self.sockets.get(broker.url()) {
                    socket.send(&bytes);
                }
            }
            Request::CloseSockets => self.sockets.clear(),
            Request::Share(text) => share::share(text, report),
            Request::SharePicture => events::signal("share-picture"),
            Request::Copy(text) => share::copy(text, report),
            Request::Download { name, text } => files::download(&name, &text),
            Request::Print => events::print(),
            Request::CheckStorage => storage::check_kept(report),
            Request::KeepCopy(bytes) => history::keep_copy(&bytes),
            Request::StayAwake(is_wanted) => {
                events::signal(if is_wanted { "stay-awake" } else { "may-sleep" })
            }
        }
    }

    fn read_file(&mut self, file: File) {
        self.reader = files::read_text(file, self.report.reform(Event::FileRead));
    }
}
