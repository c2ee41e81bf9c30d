//! The search against one with no bounds, no symmetry and no vectors.

use std::collections::HashMap;

use baseball_rules::Code;
use baseball_solver::Effort;

use crate::common::*;

#[derive(Default)]
struct BruteForce {
    guesses: Vec<Code>,
    totals: HashMap<Vec<Code>, u32>,
    misses: HashMap<(Vec<Code>, u8), u32>,
}

impl BruteForce {
    /// The distinct ways in which some guess splits the candidates.
    fn splits(&self, candidates: &[Code]) -> Vec<Vec<Vec<Code>>> {
        let mut splits: Vec<_> = self.guesses.iter().map(|&guess| split(candidates, guess)).collect();
        splits.retain(|cells| cells.iter().all(|cell| cell.len() < candidates.len()));
        splits.iter_mut().for_each(|cells| cells.sort());
        splits.sort();
        splits.dedup();
        splits
    }

    fn total(&mut self, candidates: &[Code]) -> u32 {
        if !self.totals.contains_key(candidates) {
            let least = self.splits(candidates).iter().map(|cells| self.total_of(cells)).min().unwrap();
            self.totals.insert(candidates.to_vec(), candidates.len() as u32 + least);
        }
        self.totals[candidates]
    }

    fn total_of(&mut self, cells: &[Vec<Code>]) -> u32 {
        cells.iter().map(|cell| self.total(cell)).sum()
    }

    fn misses(&mut self, candidates: &[Code], tries: u8) -> u32 {
        let key = (candidates.to_vec(), tries);
        if tries == 0 {
            return candidates.len() as u32;
        }
        if !self.misses.contains_key(&key) {
            let least =
                self.splits(candidates).iter().map(|cells| self.misses_of(cells, tries - 1)).min().unwrap();
            self.misses.insert(key.clone(), least);
        }
        self.misses[&key]
    }

    fn misses_of(&mut self, cells: &[Vec<Code>], tries: u8) -> u32 {
        cells.iter().map(|cell| self.misses(cell, tries)).sum()
    }
}

fn agrees_on_random_positions(name: &str, most: usize, positions: usize) {
    let mut random = fastrand::Rng::with_seed(7);
    let mut solver = without_book(rules(name));
    for _ in 0..positions {
        let clues = random_clues(&solver, &mut random, most);
        let candidates = solver.candidates(&clues);
        assert_eq!(candidates, fitting(rules(name), &clues));
        let mut brute = BruteForce { guesses: all_guesses(rules(name)), ..BruteForce::default() };
        assert_eq!(solve(&mut solver, &candidates).cost, brute.total(&candidates), "{name} {clues:?}");

        for tries in 1..=3 {
            let splits = brute.splits(&candidates);
            let mut rate =
                |cells: &Vec<Vec<Code>>| (brute.misses_of(cells, tries - 1), brute.total_of(cells));
            let best = splits.iter().map(&mut rate).min().unwrap();
            let advice = solver.advise(&candidates, Some(tries), Effort::UNLIMITED);
            assert_eq!(rate(&split(&candidates, advice.guess)), best, "{name} {clues:?} in {tries}");
            assert_eq!(advice.misses, Some(best.0));
        }
    }
}

#[test]
fn three_digits() {
    agrees_on_random_positions("3of1-6", 20, 20);
    agrees_on_random_positions("rookie", 14, 12);
    agrees_on_random_positions("3of0-9.nolead", 12, 8);
}

#[test]
fn four_digits() {
    agrees_on_random_positions("4of1-6.repeats", 9, 8);
    agrees_on_random_positions("pro", 7, 6);
}

#[test]
fn endgames_of_larger_rules() {
    agrees_on_random_positions("6of1-6", 9, 6);
    agrees_on_random_positions("3of1-6.repeats", 14, 10);
}
