use std::collections::{HashMap, HashSet};

use baseball_rules::{Clue, Code, Format, Game, Outcome, Preset, Rules, Scorecard, Seat};
use baseball_solver::protocol::{Dodge, Matchup, Opponent};
use baseball_solver::{Effort, Solver, showdown};
use rustc_hash::FxHashMap;

use crate::common::*;

/// Wins less losses, summed over the secrets. It knows nothing of passes: it tries every guess not yet thrown.
fn race(guesses: &[Code], thrown: &mut Vec<Code>, set: &[Code], throws: u8) -> i32 {
    if throws <= 1 || set.len() == 1 {
        return throws.min(1).into();
    }
    let legal: Vec<Code> = guesses.iter().copied().filter(|guess| !thrown.contains(guess)).collect();
    let value = |guess: Code| {
        thrown.push(guess);
        let replies: i32 = split(set, guess).iter().map(|cell| race(guesses, thrown, cell, throws - 1)).sum();
        thrown.pop();
        i32::from(set.contains(&guess)) - replies
    };
    legal.into_iter().map(value).max().unwrap()
}

type Duels = FxHashMap<(Vec<Code>, Vec<Code>, u8), i32>;

/// The same, summed over pairs of secrets.
fn duel(guesses: &[Code], known: &mut Duels, mine: &[Code], theirs: &[Code], throws: u8) -> i32 {
    let key = (mine.to_vec(), theirs.to_vec(), throws);
    if throws == 0 || known.contains_key(&key) {
        return known.get(&key).copied().unwrap_or(0);
    }
    let hit = theirs.len() as i32 - i32::from(throws.is_multiple_of(2));
    let value = |&guess: &Code| {
        let replies: i32 =
            split(mine, guess).iter().map(|cell| duel(guesses, known, theirs, cell, throws - 1)).sum();
        i32::from(mine.contains(&guess)) * hit - replies
    };
    let best = guesses.iter().map(value).max().unwrap();
    *known.entry(key).or_insert(best)
}

fn matchup(theirs: Option<Vec<Clue>>, throws: u8) -> Matchup {
    Matchup { theirs, tries_left: Some(throws.div_ceil(2)), is_starter: throws.is_multiple_of(2) }
}

#[test]
fn small_races_and_duels_agree_with_brute_force() {
    let rules = rules("3of1-6");
    let (mut solver, guesses, mut random) =
        (without_book(rules), all_guesses(rules), fastrand::Rng::with_seed(1));
    let mut known = Duels::default();
    for round in 0..120 {
        let [clues, other] = [0, 1].map(|_| random_clues(&solver, &mut random, 8));
        let [mine, theirs] = [&clues, &other].map(|clues| solver.candidates(clues));
        if clues.iter().chain(&other).any(|clue| clue.score.wins(3)) {
            continue;
        }
        let throws = 1 + round % 4;
        let plan = solver.plan(&clues, &matchup(None, throws), None, Effort::UNLIMITED);
        let expected = race(&guesses, &mut clues.iter().map(|clue| clue.guess).collect(), &mine, throws);
        assert!(
            plan.is_exact && (plan.odds.net() * mine.len() as f64 - f64::from(expected)).abs() < 1e-6,
            "race {clues:?} {throws}"
        );

        let throws = 1 + round % 7;
        let plan = solver.plan(&clues, &matchup(Some(other.clone()), throws), None, Effort::UNLIMITED);
        let expected = f64::from(duel(&guesses, &mut known, &mine, &theirs, throws))
            / (mine.len() * theirs.len()) as f64;
        assert!(
            plan.is_exact && (plan.odds.net() - expected).abs() < 1e-6,
            "duel {clues:?} {other:?} {throws}"
        );
    }
}

#[test]
fn the_showdown_book_agrees_with_the_search_and_with_play() {
    let rules = Preset::Showdown.rules();
    let mut solver = with_book(rules);
    // The larger lines take a minute, and `make-books` solves them.
    let solved = showdown::solve(&solver, 40);
    assert!(
        solved.lines().count() >= 3
            && solved.lines().all(|line| showdown::BOOK.lines().any(|known| known == line))
    );

    let (mut plans, mut net) = (HashMap::new(), 0);
    for secret in rules.secrets() {
        let mut game = Game::race(rules, secret, Seat::First);
        while !game.card().is_over()
            && let Some(seat) = game.card().turn()
        {
            let (clues, matchup) = (game.card().clues(seat), Matchup::of(game.card(), seat).unwrap());
            let effort = if clues.len() < 2 { Effort(0) } else { Effort::UNLIMITED };
            let plan =
                *plans.entry(clues.clone()).or_insert_with(|| solver.plan(&clues, &matchup, None, effort));
            assert!(plan.is_exact);
            game.guess(seat, plan.guess).unwrap();
        }
        net += i32::from(game.card().solved(Seat::First)) - i32::from(game.card().solved(Seat::Second));
    }
    assert_eq!((showdown::value(), net), ([119, 187], 119 - 187));
}

#[test]
fn ace_hands_over_no_race_gambles_when_behind_and_can_hit_with_a_last_guess() {
    let mut solver = with_book(rules("rookie"));
    let rows = clues("714:2S0B 239:0S0B 724:2S0B");
    assert_eq!(solver.candidates(&rows).len(), 3);
    let throw = solver.throw(&rows, Opponent::Ace, &matchup(None, 17), 0).unwrap();
    assert!(solver.candidates(&rows).contains(&throw.guess));

    let (mine, solved) = (clues("124:0S0B 784:2S0B"), clues("123:0S3B 231:0S3B"));
    let candidates = solver.candidates(&mine);
    let mut hits = |theirs: &[Clue], opponent| {
        candidates
            .contains(&solver.throw(&mine, opponent, &matchup(Some(theirs.to_vec()), 16), 0).unwrap().guess)
    };
    assert!(hits(&solved, Opponent::Ace) && !hits(&solved, Opponent::Professor));
    for opponent in [Opponent::Plodder, Opponent::Ace] {
        assert!(hits(&clues("123:3S0B"), opponent));
    }
}

#[test]
fn every_opponent_plays_legal_games_to_their_end() {
    for (rules, opponent) in ["rookie", "3of1-6.repeats.5", "5of0-9.nolead.12"]
        .map(rules)
        .into_iter()
        .flat_map(|rules| Opponent::ALL.map(|one| (rules, one)))
    {
        let mut solver = with_book(rules);
        let mut duel = Game::duel(rules, Seat::First);
        Seat::BOTH
            .into_iter()
            .for_each(|seat| duel.choose(seat, rules.secret_at(77 + u32::from(u8::from(seat)))).unwrap());
        for mut game in [duel, Game::race(rules, rules.secret_at(99), Seat::Second)] {
            while !game.card().is_over()
                && let Some(seat) = game.card().turn()
            {
                let throw = solver.throw(
                    &game.card().clues(seat),
                    opponent,
                    &Matchup::of(game.card(), seat).unwrap(),
                    5,
                );
                game.guess(seat, throw.unwrap().guess).unwrap();
            }
            assert!(matches!(game.card().outcome(), Some(Outcome::Won(_) | Outcome::Draw)));
        }
    }
    assert_eq!(Matchup::of(&Scorecard::new(rules("pro"), Format::Solo, Seat::First), Seat::First), None);
}

/// He keeps a cell that cannot be finished in one guess fewer. So if the whole game cannot be finished in `tries`,
/// nobody finishes against him. This plays that out for every first and second guess, up to what they leave.
fn assert_holds_out(
    solver: &mut Solver,
    seen: &mut HashSet<Vec<Code>>,
    set: &[Code],
    tries: u8,
    guesses: &[Vec<Code>],
) {
    assert_eq!(solver.can_finish(set, tries, &mut { Effort::UNLIMITED }), Ok(false));
    let Some((now, later)) = guesses.split_first() else { return };
    for &guess in now {
        let cell = solver.hardest_cell(set, guess).unwrap();
        if seen.insert(cell.clone()) {
            assert_holds_out(solver, seen, &cell, tries - 1, later);
        }
    }
}

#[test]
fn nobody_beats_the_dodging_pitcher_in_fewer_than_six_or_seven_guesses() {
    for (rules, fewest) in [(rules("rookie"), 6), (rules("classic"), 7)] {
        assert_eq!(Dodge::fewest_guesses(rules), Some(fewest));
        let (mut solver, all) = (with_book(rules), all_guesses(rules));
        // All first guesses are alike. A second can only repeat its digits, or bring the next new ones.
        let first = all[0];
        let is_least = |guess: &&Code| {
            let new = guess.digits().iter().filter(|digit| !first.digits().contains(digit));
            new.zip(first.digits()[rules.length() - 1] + 1..).all(|(&digit, next)| digit == next)
        };
        let second = all.iter().filter(is_least).copied().collect();
        let third = all.iter().copied().step_by(all.len() / 8).collect();
        assert_holds_out(&mut solver, &mut HashSet::new(), &all, fewest - 1, &[vec![first], second, third]);
        assert_eq!(solver.can_finish(&all, fewest, &mut { Effort::UNLIMITED }), Ok(true));
    }
}

#[test]
fn the_dodging_pitcher_never_lies() {
    let mut random = fastrand::Rng::with_seed(3);
    for rules in ["rookie", "pro", "6of0-9.repeats"].map(rules) {
        let (mut solver, mut rows) = (with_book(rules), Vec::<Clue>::new());
        while rows.last().is_none_or(|row| !row.score.wins(rules.length())) {
            let before = solver.candidates(&rows);
            let guess = before[random.usize(..before.len())];
            let dodge = solver.dodge(&rows, guess, 1).unwrap();
            rows.push(Clue::judged(dodge.witness, guess));
            assert!(before.contains(&dodge.witness) && (dodge.witness != guess || before.len() == 1));
            assert_eq!(solver.candidates(&rows).len(), dodge.candidates as usize);
        }
    }
}

#[test]
fn the_charts_of_perfect_play_are_the_coachs_own() {
    fn count(solver: &mut Solver, set: &[Code], found: &mut [u16]) {
        let guess = solver.advise(set, None, Effort::UNLIMITED).guess;
        found[0] += u16::from(set.contains(&guess));
        split(set, guess).iter().for_each(|cell| count(solver, cell, &mut found[1..]));
    }
    let measure = |rules: Rules| {
        let (mut solver, mut found) = (with_book(rules), [0; 7]);
        count(&mut solver, &rules.secrets().collect::<Vec<_>>(), &mut found);
        found
    };
    assert_eq!(PERFECT_PLAY.map(|(preset, _)| (preset, measure(preset.rules()))), PERFECT_PLAY);
}

/// The secrets that the coach finds with one guess, with two, and so on.
const PERFECT_PLAY: [(Preset, [u16; 7]); 3] = [
    (Preset::Rookie, [1, 5, 28, 153, 272, 45, 0]),
    (Preset::Classic, [1, 7, 62, 687, 2452, 1752, 79]),
    (Preset::Pro, [1, 7, 67, 679, 2366, 1391, 25]),
];
