//! Measures the mean guesses of the coach under rules too large to solve:
//! `cargo run --profile fast -p baseball-solver --example heuristic -- RULES [SAMPLES]`.
//!
//! Without SAMPLES it plays every secret. With it, each seeded secret is followed until few candidates are
//! left, and then all of those are played out, which has the same mean as single games and less noise.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use baseball_rules::{Clue, Code, Rules, Score};
use baseball_solver::book::Book;
use baseball_solver::{Effort, Solver};

const FEW: usize = 300;

struct Player {
    solver: Solver,
    guesses: HashMap<Vec<Clue>, Code>,
    slowest: Duration,
}

impl Player {
    fn guess(&mut self, clues: &[Clue], candidates: &[Code]) -> Code {
        *self.guesses.entry(clues.to_vec()).or_insert_with(|| {
            let start = Instant::now();
            let guess = self
                .solver
                .advise(
                    candidates,
                    None,
                    if Solver::is_exact_for(self.solver.rules()) { Effort::UNLIMITED } else { Effort::QUICK },
                )
                .guess;
            self.slowest = self.slowest.max(start.elapsed());
            guess
        })
    }

    /// Further guesses, summed over the candidates.
    fn total(&mut self, clues: &[Clue], candidates: &[Code]) -> usize {
        let guess = self.guess(clues, candidates);
        let mut cells = HashMap::<Score, Vec<Code>>::new();
        for &secret in candidates.iter().filter(|&&secret| secret != guess) {
            cells.entry(Score::judge(secret, guess)).or_default().push(secret);
        }
        let below =
            cells.iter().map(|(&score, cell)| self.total(&[clues, &[Clue { guess, score }]].concat(), cell));
        candidates.len() + below.sum::<usize>()
    }

    fn sample(&mut self, secret: Code) -> f64 {
        let (mut clues, mut candidates) = (Vec::new(), self.solver.candidates(&[]));
        while candidates.len() > FEW {
            let clue = Clue::judged(secret, self.guess(&clues, &candidates));
            clues.push(clue);
            if clue.guess == secret {
                return clues.len() as f64;
            }
            candidates.retain(|&code| clue.allows(code));
        }
        clues.len() as f64 + self.total(&clues, &candidates) as f64 / candidates.len() as f64
    }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let rules: Rules =
        arguments.next().and_then(|text| text.parse().ok()).expect("usage: heuristic RULES [SAMPLES]");
    let solver = Solver::new(rules, Book::committed(rules).unwrap_or_default());
    let mut player = Player { solver, guesses: HashMap::new(), slowest: Duration::ZERO };
    if let Some(count) = arguments.next().map(|text| text.parse::<u32>().expect("SAMPLES is a number")) {
        let mut random = fastrand::Rng::with_seed(1);
        let games: Vec<f64> =
            (0..count).map(|_| player.sample(rules.secret_at(random.u32(..rules.secret_count())))).collect();
        let count = f64::from(count);
        let mean = games.iter().sum::<f64>() / count;
        let error =
            (games.iter().map(|game| (game - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt();
        println!("{rules}: mean {mean:.3}, standard error {error:.3}, over {count} samples");
    } else {
        let secrets = player.solver.candidates(&[]);
        let total = player.total(&[], &secrets);
        println!(
            "{rules}: mean {:.3} over all {} secrets",
            total as f64 / secrets.len() as f64,
            secrets.len()
        );
    }
    println!("slowest move: {:.0?}", player.slowest);
}
