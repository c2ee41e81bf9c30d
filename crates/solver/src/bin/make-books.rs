//! Writes the opening books: `cargo run --profile fast -p baseball-solver --bin make-books [-- --resume]`.
//! With `--resume`, it keeps the entries that the books have, and adds those that they lack.

use baseball_rules::{Code, Preset};
use baseball_solver::book::{Book, LIMITS};
use baseball_solver::positions::large_positions;
use baseball_solver::{Effort, Solution, Solver, showdown};

/// About half a second in a browser. A proof that needs more goes in the book.
const PATIENCE: Effort = Effort(80_000_000);

fn main() -> std::io::Result<()> {
    let resumes = std::env::args().any(|argument| argument == "--resume");
    for rules in Book::all_rules() {
        let book = if resumes { Book::committed(rules) } else { None };
        let mut solver = Solver::new(rules, book.unwrap_or_default());
        // Smallest first, so that each search finds its large cells in the book already.
        let positions = large_positions(rules);
        for position in &positions {
            let solution =
                solver.solve(position, &mut { Effort::UNLIMITED }).expect("the effort is unlimited");
            solver.book_mut().insert(rules, position, solution);
        }
        positions.iter().for_each(|position| add_limits(&mut solver, position));
        let book = solver.book_mut();
        std::fs::write(Book::committed_path(rules).expect("these rules have a book"), book.as_bytes())?;
        println!("{}: {} positions, {} entries", rules.spelled_out(), positions.len(), book.positions());
    }
    let solver = Solver::new(Preset::Showdown.rules(), Book::default());
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/books/showdown.txt"),
        showdown::solve(&solver, usize::MAX),
    )
}

fn add_limits(solver: &mut Solver, position: &[Code]) {
    for tries in LIMITS {
        solver.clear_memo();
        let quick = solver.advise(position, Some(tries), PATIENCE);
        let advice =
            if quick.is_exact() { quick } else { solver.advise(position, Some(tries), Effort::UNLIMITED) };
        let (rules, misses) = (solver.rules(), advice.misses.expect("the effort is unlimited"));
        if !quick.is_exact() {
            solver.book_mut().insert_within(
                rules,
                position,
                tries,
                Solution { best: advice.guess, cost: misses },
            );
        }
        if misses == 0 && quick.is_exact() {
            return;
        }
    }
}
