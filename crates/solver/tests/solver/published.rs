//! Figures that were found by other programs: see `docs/solver.md`.

use baseball_rules::Code;
use baseball_solver::{Effort, Solver};

use crate::common::*;

const TOTALS: [(&str, u32); 5] =
    [("rookie", 2337), ("3of0-9", 3575), ("classic", 26274), ("pro", 23283), ("4of1-6.repeats", 5625)];

#[test]
fn totals_are_proven_with_no_book() {
    for (name, total) in TOTALS {
        let mut solver = without_book(rules(name));
        let secrets = solver.candidates(&[]);
        assert_eq!(solve(&mut solver, &secrets).cost, total, "{name}");
    }
}

#[test]
fn the_answer_that_a_worker_checks_itself_against_is_the_true_one() {
    assert!(Solver::is_sound());
}

/// The guesses that the coach needs for each candidate.
fn play_out(solver: &mut Solver, candidates: &[Code], tries_left: Option<u8>) -> Vec<u32> {
    let advice = solver.advise(candidates, tries_left, Effort::UNLIMITED);
    assert!(advice.is_exact());
    let mut guesses = Vec::from_iter(candidates.contains(&advice.guess).then_some(1));
    for cell in split(candidates, advice.guess).iter().filter(|_| tries_left != Some(1)) {
        guesses
            .extend(play_out(solver, cell, tries_left.map(|tries| tries - 1)).iter().map(|later| later + 1));
    }
    guesses
}

#[test]
fn the_strategy_reaches_each_total_against_every_secret() {
    for (name, total) in TOTALS {
        let mut solver = with_book(rules(name));
        let secrets = solver.candidates(&[]);
        let guesses = play_out(&mut solver, &secrets, rules(name).tries());
        assert_eq!((guesses.len(), guesses.iter().sum()), (secrets.len(), total), "{name}");
    }
}

#[test]
fn mid_game_positions() {
    let lines: Vec<_> = include_str!("../../../../tests/vectors/positions.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 30);
    for line in lines {
        let fields: Vec<_> = line.split('\t').collect();
        for mut solver in [with_book, without_book].map(|solver| solver(rules(fields[0]))) {
            let candidates = solver.candidates(&clues(fields[1]));
            let solution = solve(&mut solver, &candidates);
            assert_eq!([candidates.len().to_string(), solution.cost.to_string()], fields[2..], "{line}");
            let after = solver.prospects(&candidates, solution.best, None, &mut { Effort::UNLIMITED });
            assert_eq!(after.unwrap().total, solution.cost, "{line}");
        }
    }
}

#[test]
fn the_most_secrets_found_within_a_limit() {
    for (name, found) in [("rookie", &[1, 9, 52, 203, 470, 504][..]), ("classic", &[1, 14, 127])] {
        let mut solver = with_book(rules(name));
        let secrets = solver.candidates(&[]);
        for (tries, &found) in (1..).zip(found) {
            assert_eq!(play_out(&mut solver, &secrets, Some(tries)).len(), found, "{name} in {tries}");
        }
    }
}

#[test]
fn the_most_classic_secrets_found_within_a_longer_limit() {
    let mut solver = with_book(rules("classic"));
    let secrets = solver.candidates(&[]);
    let found =
        [4, 5, 6, 7].map(|tries| 5040 - solver.misses(&secrets, tries, &mut { Effort::UNLIMITED }).unwrap());
    assert_eq!(found, [864, 3289, 4990, 5040]);
}

#[test]
fn a_tighter_worst_case_costs_one_guess() {
    for (name, tries, total) in [("3of0-9", 6, 3576), ("4of1-6.repeats", 5, 5626)] {
        let mut solver = with_book(rules(name));
        let secrets = solver.candidates(&[]);
        let guesses = play_out(&mut solver, &secrets, Some(tries));
        assert_eq!((guesses.len(), guesses.iter().sum()), (secrets.len(), total), "{name}");
    }
}

#[test]
fn the_heuristic_beats_plain_entropy_with_repeats() {
    fn total(solver: &mut Solver, candidates: &[Code]) -> usize {
        let guess = solver.advise(candidates, None, Effort::UNLIMITED).guess;
        candidates.len() + split(candidates, guess).iter().map(|cell| total(solver, cell)).sum::<usize>()
    }
    let mut solver = without_book(rules("4of0-9.repeats"));
    let secrets = solver.candidates(&[]);
    assert!(!solver.advise(&secrets, None, Effort::UNLIMITED).is_exact());
    assert!(total(&mut solver, &secrets) <= 56_200);
}

#[test]
fn par_is_the_best_mean_to_the_nearest_guess() {
    for text in [
        "3of1-6",
        "3of1-9",
        "3of0-9",
        "3of0-9.nolead",
        "4of1-6",
        "4of1-6.repeats",
        "4of1-9",
        "classic",
        "pro",
    ] {
        let mut solver = with_book(rules(text));
        let (rules, secrets) = (solver.rules(), solver.candidates(&[]));
        let total = solve(&mut solver, &secrets).cost;
        assert_eq!((f64::from(total) / secrets.len() as f64).round() as u8, rules.usual_guesses(), "{text}");
    }
}
