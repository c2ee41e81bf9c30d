//! The solver as a web worker. The page asks one question at a time, and ends the worker to cancel it.

use std::cell::Cell;

use baseball_rules::Rules;
use baseball_solver::Solver;
use baseball_solver::book::Book;
use baseball_solver::protocol::Question;

thread_local! {
    /// Kept between questions for its book and its memo.
    static SOLVER: Cell<Option<Solver>> = const { Cell::new(None) };
}

fn main() {
    if !Solver::is_sound() {
        return baseball_worker::fail();
    }
    baseball_worker::listen(|question: Question| {
        wasm_bindgen_futures::spawn_local(async move {
            let mut solver =
                match SOLVER.take().filter(|solver| solver.rules() == question.rules.with_tries(None)) {
                    Some(solver) => solver,
                    None => match book(question.rules).await {
                        Some(book) => Solver::new(question.rules, book),
                        // With no book it would play worse than it claims to.
                        None => return baseball_worker::fail(),
                    },
                };
            solver.respond(&question, |reply| baseball_worker::post(&reply));
            SOLVER.set(Some(solver));
        });
    });
}

/// An empty one for rules that have none. `None` if the download fails.
async fn book(rules: Rules) -> Option<Book> {
    let Some(name) = Book::file_name(rules) else { return Some(Book::default()) };
    Book::from_bytes(&baseball_worker::fetch(&format!("books/{name}")).await?)
}
