//! A session as a web worker. The page owns the socket and the storage; this supplies time and randomness.

use baseball_room::{
    Session,
    protocol::{Qr, Request, Response},
};
use baseball_rules::Dice;

fn main() {
    let mut session = Session::default();
    baseball_worker::listen(move |request: Request| {
        let response = match request {
            Request::Session(input) => {
                let mut bytes = [0; Dice::BYTES];
                let mut dice = getrandom::fill(&mut bytes).map(|()| Dice::new(&bytes)).unwrap_or_default();
                Some(Response::Session(session.handle(input, js_sys::Date::now() as u64, &mut dice)))
            }
            Request::Qr(text) => Qr::of(&text).map(Response::Qr),
        };
        if let Some(response) = response {
            baseball_worker::post(&response);
        }
    });
}
