//! Writes and reads export files, as a web worker.

use number_baseball::store::transfer::Request;

fn main() {
    baseball_worker::listen(|request: Request| baseball_worker::post(&request.answer()));
}
