//! `scripts/solve`: prints the best guess in a position as one line of JSON.

use std::process::ExitCode;

use baseball_rules::{Clue, Rules};
use baseball_solver::book::Book;
use baseball_solver::{Effort, Solver};

const USAGE: &str = "usage: solve [--no-book] RULES [GUESS:1S2B ...]";

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|text| text.to_string_lossy().into()).collect();
    match run(&arguments) {
        Ok(line) => {
            println!("{line}");
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[String]) -> Result<String, String> {
    let (flags, words): (Vec<&str>, Vec<&str>) =
        arguments.iter().map(String::as_str).partition(|word| word.starts_with('-'));
    let (use_book, (rules, clues)) = match (flags.as_slice(), words.split_first()) {
        (["--help" | "-h"], _) => return Ok(USAGE.into()),
        ([] | ["--no-book"], Some(words)) => (flags.is_empty(), words),
        _ => return Err(USAGE.into()),
    };
    let rules: Rules = rules.parse().map_err(|error| format!("{rules}: {error}"))?;
    let clues = clues.iter().map(|text| read_clue(rules, text)).collect::<Result<Vec<_>, _>>()?;

    let book = if use_book { Book::committed(rules) } else { None };
    let mut solver = Solver::new(rules, book.unwrap_or_default());
    let candidates = solver.candidates(&clues);
    if candidates.is_empty() {
        return Err("no secret fits all of these clues".into());
    }
    let mut effort = solver.affordable(&candidates, Effort::UNLIMITED);
    let proven = solver.solve(&candidates, &mut effort);
    let solution = proven.unwrap_or_else(|_| solver.estimate(&candidates));
    Ok(format!(
        r#"{{"candidates": {}, "best": "{}", "total": {}, "exact": {}}}"#,
        candidates.len(),
        solution.best,
        solution.cost,
        proven.is_ok()
    ))
}

fn read_clue(rules: Rules, text: &str) -> Result<Clue, String> {
    let clue: Clue = text
        .to_uppercase()
        .parse()
        .map_err(|_| format!("{text}: not a guess with a possible score, as in 123:1S2B"))?;
    rules
        .check_guess(clue.guess.digits())
        .map_err(|refusal| format!("{text}: not a legal guess under {rules} ({refusal:?})"))?;
    Ok(clue)
}
