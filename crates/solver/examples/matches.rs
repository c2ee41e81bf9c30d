//! Plays seeded games between two opponents, with starts swapped, and prints the first one's results.
//!
//! `cargo run --profile fast -p baseball-solver --example matches -- RULES race|duel GAMES OPPONENT... OTHER`

use std::collections::HashMap;
use std::time::{Duration, Instant};

use baseball_rules::{Game, Outcome, Rules, Seat, SplitMix};
use baseball_solver::Solver;
use baseball_solver::book::Book;
use baseball_solver::protocol::{Matchup, Opponent};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, format, games, names @ .., other] = &arguments[..] else {
        panic!("usage: matches RULES race|duel GAMES OPPONENT... OTHER")
    };
    let (rules, games): (Rules, u64) =
        (rules.parse().expect("rules"), games.parse().expect("a number of games"));
    let mut solver = Solver::new(rules, Book::committed(rules).unwrap_or_default());
    let mut known = HashMap::new();
    for name in names {
        let players = [name, other].map(|id| Opponent::with_id(id).expect("an opponent's id"));
        let (mut results, mut slowest) = ([0; 3], Duration::ZERO);
        for number in 0..games {
            // Each deal is played twice, once from each side.
            let (mut random, seat) = (SplitMix(number / 2), Seat::BOTH[number as usize % 2]);
            let mut game = deal(rules, format == "duel", &mut random);
            while !game.card().is_over()
                && let Some(turn) = game.card().turn()
            {
                let (clues, matchup) =
                    (game.card().clues(turn), Matchup::of(game.card(), turn).expect("turns"));
                let (player, seed) = (players[usize::from(turn != seat)], random.word());
                let mut throw = || {
                    let start = Instant::now();
                    let throw = solver.throw(&clues, player, &matchup, seed).expect("the secret fits");
                    slowest = slowest.max(start.elapsed());
                    throw.guess
                };
                // The two best leave nothing to chance but their opening, so their guesses can be remembered.
                let position = (player.into_str(), clues.clone(), matchup.theirs.clone(), matchup.is_starter);
                let guess = if player >= Opponent::Professor {
                    *known.entry(position).or_insert_with(throw)
                } else {
                    throw()
                };
                game.guess(turn, guess).expect("a legal guess");
            }
            results[match game.card().outcome() {
                Some(Outcome::Won(winner)) if winner == seat => 0,
                Some(Outcome::Won(_)) => 2,
                _ => 1,
            }] += 1;
        }
        let [won, drawn, lost] = results;
        println!(
            "{rules} {format}, {name} against {other}: {won} won, {drawn} drawn, {lost} lost; slowest throw {slowest:.0?}"
        );
    }
}

fn deal(rules: Rules, is_duel: bool, random: &mut SplitMix) -> Game {
    let mut secret = || rules.secret_at(random.word() as u32);
    if !is_duel {
        return Game::race(rules, secret(), Seat::First);
    }
    let mut game = Game::duel(rules, Seat::First);
    Seat::BOTH.into_iter().for_each(|seat| game.choose(seat, secret()).expect("a legal secret"));
    game
}
