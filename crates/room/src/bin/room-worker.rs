//! A session as a web worker. The page owns the socket and the storage; this supplies time and randomness.

use baseball_room::Session;
use baseball_room::protocol::Input;
use baseball_rules::Dice;

fn main() {
    let mut session = Session::default();
    baseball_worker::listen(move |input: Input| {
        let mut bytes = [0; Dice::BYTES];
        let mut dice = getrandom::fill(&mut bytes).map(|()| Dice::new(&bytes)).unwrap_or_default();
        baseball_worker::post(&session.handle(input, js_sys::Date::now() as u64, &mut dice));
    });
}
