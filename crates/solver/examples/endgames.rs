//! How often a hint under larger rules is proven, by the number of candidates, in games that guess any number that fits.
//!
//! `cargo run --profile fast -p baseball-solver --example endgames -- RULES GAMES`

use std::time::{Duration, Instant};

use baseball_rules::{Clue, Rules, SplitMix};
use baseball_solver::book::Book;
use baseball_solver::{Effort, Solver};

const BANDS: [usize; 7] = [10, 20, 40, 60, 100, 150, 200];

fn main() {
    let mut arguments = std::env::args().skip(1);
    let rules: Rules = arguments.next().and_then(|text| text.parse().ok()).expect("rules");
    let games: u64 = arguments.next().and_then(|text| text.parse().ok()).expect("a number of games");
    let (mut solver, mut bands) =
        (Solver::new(rules, Book::default()), BANDS.map(|_| (0, 0, Duration::ZERO)));
    for mut random in (0..games).map(SplitMix) {
        let (secret, mut candidates) = (rules.secret_at(random.word() as u32), solver.candidates(&[]));
        while candidates.len() > 1 {
            if let Some(band) = BANDS.iter().position(|&most| candidates.len() <= most) {
                let (start, (proven, all, slowest)) = (Instant::now(), &mut bands[band]);
                *proven += u32::from(solver.advise(&candidates, None, Effort::UNLIMITED).is_exact());
                (*all, *slowest) = (*all + 1, start.elapsed().max(*slowest));
            }
            let clue = Clue::judged(secret, candidates[random.below(candidates.len())]);
            candidates.retain(|&code| clue.allows(code));
        }
    }
    for (most, (proven, all, slowest)) in BANDS.into_iter().zip(bands) {
        println!("up to {most} candidates: {proven} of {all} proven, slowest {slowest:.0?}");
    }
}
