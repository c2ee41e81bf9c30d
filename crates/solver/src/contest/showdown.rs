//! The opening of `showdown` by turns, which is too large to search while a player waits.
//!
//! All first guesses are alike. `books/showdown.txt` has a line for each score of 123: the score, the best reply,
//! and the secrets with which the second player then wins and loses.

use baseball_rules::{Clue, Code, Preset, Rules, Score};

use super::Odds;
use super::hunt::Hunt;
use super::search::{Scope, Search};
use crate::protocol::Matchup;
use crate::symmetry::Symmetry;
use crate::{Effort, Solver, class};

pub const BOOK: &str = include_str!("../../books/showdown.txt");

const RULES: Rules = Preset::Showdown.rules();

fn opening() -> Code {
    RULES.secret_at(0)
}

fn lines() -> impl Iterator<Item = (Score, Code, [u32; 2])> {
    BOOK.lines().filter_map(|line| {
        let [score, reply, wins, losses] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some((score.parse().ok()?, reply.parse().ok()?, [wins.parse().ok()?, losses.parse().ok()?]))
    })
}

/// Of the 504 secrets, those with which the starter wins and loses.
pub fn value() -> [u32; 2] {
    lines().fold([1, 0], |[wins, losses], (.., [their_wins, their_losses])| {
        [wins + their_losses, losses + their_wins]
    })
}

pub(super) fn look_up(rules: Rules, clues: &[Clue], matchup: &Matchup) -> Option<(Code, Odds)> {
    if rules.with_tries(matchup.tries_left) != RULES || matchup.theirs.is_some() {
        return None;
    }
    let odds = |counts: [u32; 2], secrets: usize| {
        let [win, loss] = counts.map(|count| f64::from(count) / secrets as f64);
        Odds { win, loss }
    };
    match clues {
        [] if matchup.is_starter => Some((opening(), odds(value(), RULES.secret_count() as usize))),
        [first] if !matchup.is_starter => {
            let (_, reply, counts) = lines().find(|&(score, ..)| score == first.score)?;
            let rest = RULES.digits().range().filter(|digit| !first.guess.digits().contains(digit));
            let names: Vec<u8> = first.guess.digits().iter().copied().chain(rest).collect();
            let renamed = Code::from_fn(RULES.length(), |slot| names[usize::from(reply.digits()[slot]) - 1]);
            Some((renamed, odds(counts, RULES.secrets().filter(|&secret| first.allows(secret)).count())))
        }
        _ => None,
    }
}

/// Searches the lines of up to `largest` candidates to the end, and returns them as the book has them.
pub fn solve(solver: &Solver, largest: usize) -> String {
    let line = |cell: Vec<Code>| {
        let symmetry = Symmetry::of(RULES, &cell);
        let guesses = solver.space.guesses.iter().copied().filter(|&guess| guess != opening());
        let (distinct, others): (Vec<_>, Vec<_>) =
            guesses.partition(|&guess| symmetry.is_representative(guess));
        let mut search =
            Search::new(RULES.length(), Hunt::new(&cell, [&distinct[..], &others].concat()), None);
        let rated = search
            .rate_guesses(distinct.len(), Scope { largest: cell.len(), throws: 5, is_narrow: false }, &mut {
                Effort::UNLIMITED
            })
            .ok()?;
        let (reply, odds) =
            rated.into_iter().reduce(|best, other| if other.1.beats(best.1) { other } else { best })?;
        let [wins, losses] = [odds.win, odds.loss].map(|share| (share * cell.len() as f64).round());
        Some(format!("{} {reply} {wins} {losses}\n", Score::judge(cell[0], opening())))
    };
    class::cells(&solver.candidates(&[]), opening())
        .into_iter()
        .filter(|cell| cell.len() <= largest)
        .filter_map(line)
        .collect()
}
