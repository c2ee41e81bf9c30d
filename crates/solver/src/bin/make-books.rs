//! Writes the opening books: `cargo run --profile fast -p baseball-solver --bin make-books`.

use baseball_solver::{Effort, Solver, book::Book, positions::large_positions};

fn main() -> std::io::Result<()> {
    for rules in Book::all_rules() {
        let mut solver = Solver::new(rules, Book::default());
        // Smallest first, so that each search finds its large cells in the book already.
        for position in large_positions(rules) {
            let solution =
                solver.solve(&position, &mut { Effort::UNLIMITED }).expect("the effort is unlimited");
            solver.book_mut().insert(rules, &position, solution);
        }
        let book = solver.book_mut();
        std::fs::write(Book::committed_path(rules).expect("these rules have a book"), book.as_bytes())?;
        println!("{}: {} positions", rules.spelled_out(), book.positions());
    }
    Ok(())
}
