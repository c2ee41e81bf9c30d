use baseball_solver::Effort;
use baseball_solver::book::{Book, LIMITS};
use baseball_solver::positions::large_positions;

use crate::common::*;

#[test]
fn each_book_holds_every_large_position_and_agrees_with_the_search() {
    for rules in Book::all_rules() {
        let book = Book::committed(rules).unwrap();
        let positions = large_positions(rules);
        let limited = positions.iter().flat_map(|position| LIMITS.map(move |tries| (position, tries)));
        let limited: Vec<_> = limited
            .filter_map(|(position, tries)| {
                Some((position, tries, book.look_up_within(rules, position, tries)?))
            })
            .collect();
        assert_eq!(book.positions(), positions.len() + limited.len(), "{rules}");
        assert!(positions.iter().all(|position| book.look_up(rules, position).is_some()), "{rules}");

        // Solving them all again is what `make-books` does, and takes minutes.
        let mut solver = without_book(rules);
        for position in positions.iter().step_by(positions.len().div_ceil(60)) {
            let entry = book.look_up(rules, position).unwrap();
            assert_eq!(entry.cost, solve(&mut solver, position).cost, "{rules}");
            let after = solver.prospects(position, entry.best, None, &mut { Effort::UNLIMITED });
            assert_eq!(after.unwrap().total, entry.cost, "{rules}");
        }
        for &(position, tries, entry) in limited.iter().take(limited.len() / 2).step_by(limited.len() / 8 + 1)
        {
            let effort = &mut { Effort::UNLIMITED };
            assert_eq!(solver.misses(position, tries, effort), Ok(entry.cost), "{rules}");
            assert_eq!(
                solver.prospects(position, entry.best, Some(tries), effort).unwrap().misses,
                entry.cost,
                "{rules}"
            );
        }
    }
}

#[test]
fn large_positions_are_found_under_any_labels() {
    let mut random = fastrand::Rng::with_seed(1);
    for rules in Book::all_rules() {
        let (book, solver) = (Book::committed(rules).unwrap(), without_book(rules));
        for _ in 0..300 {
            let clues = random_clues(&solver, &mut random, 199);
            for played in 0..clues.len() {
                assert!(
                    book.look_up(rules, &solver.candidates(&clues[..played])).is_some(),
                    "{rules} {clues:?}"
                );
            }
        }
    }
}

#[test]
fn other_bytes_are_not_a_book() {
    assert!(Book::from_bytes(b"<!doctype html>").is_none());
    assert!(Book::from_bytes(b"keys out of zzzzzzzzzzzzorder.......").is_none());
}
