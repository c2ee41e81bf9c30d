use baseball_rules::{Clue, Code, Rules, Score};
use baseball_solver::book::Book;
use baseball_solver::{Effort, Solution, Solver};

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

pub fn with_book(rules: Rules) -> Solver {
    Solver::new(rules, Book::committed(rules).unwrap_or_default())
}

pub fn without_book(rules: Rules) -> Solver {
    Solver::new(rules, Book::default())
}

pub fn solve(solver: &mut Solver, candidates: &[Code]) -> Solution {
    solver.solve(candidates, &mut { Effort::UNLIMITED }).unwrap()
}

pub fn clues(text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| clue.parse().unwrap()).collect()
}

pub fn all_guesses(rules: Rules) -> Vec<Code> {
    Rules::new(rules.length() as u8, rules.digits(), true, rules.repeats(), None).unwrap().secrets().collect()
}

pub fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.secrets().filter(|&secret| clues.iter().all(|clue| clue.allows(secret))).collect()
}

/// The cells of a guess, without the winning one.
pub fn split(candidates: &[Code], guess: Code) -> Vec<Vec<Code>> {
    // There are so few scores that a list is quicker than a map, and the brute force spends its time here.
    let mut cells: Vec<(Score, Vec<Code>)> = Vec::new();
    for &secret in candidates.iter().filter(|&&secret| secret != guess) {
        let score = Score::judge(secret, guess);
        match cells.iter_mut().find(|(known, _)| *known == score) {
            Some((_, cell)) => cell.push(secret),
            None => cells.push((score, vec![secret])),
        }
    }
    cells.into_iter().map(|(_, cell)| cell).collect()
}

/// Careless guesses at a random secret, until at most `most` candidates are left.
pub fn random_clues(solver: &Solver, random: &mut fastrand::Rng, most: usize) -> Vec<Clue> {
    let rules = solver.rules();
    let secret = rules.secret_at(random.u32(..));
    let mut clues = Vec::new();
    while solver.candidates(&clues).len() > most {
        clues.push(Clue::judged(secret, rules.secret_at(random.u32(..))));
    }
    clues
}
