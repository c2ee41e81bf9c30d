use std::collections::HashMap;

use baseball_rules::save::Closer;
use baseball_rules::{Clue, Code, Rules, Score};
use baseball_solver::protocol::{Puzzle, Skill, save_rules};
use baseball_solver::saves;

use crate::common::without_book;

/// The definition, with nothing clever in it.
fn is_sure(all: &[Code], candidates: &[Code], pitch: Code, left: u8) -> bool {
    let mut cells: HashMap<Score, Vec<Code>> = HashMap::new();
    for &code in candidates.iter().filter(|&&code| code != pitch) {
        cells.entry(Score::judge(code, pitch)).or_default().push(code);
    }
    let can_finish = |cell: &Vec<Code>| match left {
        1 => false,
        2 => cell.len() == 1,
        _ => cell.iter().chain(all).any(|&next| is_sure(all, cell, next, left - 1)),
    };
    cells.values().all(can_finish)
}

fn candidates(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.secrets().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}

#[test]
fn the_sure_pitches_of_the_reference_positions_are_found() {
    for line in include_str!("../../../../tests/vectors/saves.tsv").lines().skip(1) {
        let [rules, rows, pitches, count, sure, one] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let clues: Vec<Clue> = rows.split('/').map(|row| row.replace('-', ":").parse().unwrap()).collect();
        let numbers = candidates(rules.parse().unwrap(), &clues);
        let found: Vec<Code> =
            Closer::new(rules.parse().unwrap()).sure_pitches(&numbers, pitches.parse().unwrap()).collect();
        assert_eq!([numbers.len(), found.len()].map(|count| count.to_string()), [count, sure], "{line}");
        assert!(found.contains(&one.parse().unwrap()), "{line}");
    }
}

#[test]
fn thousands_of_saves_can_be_made_certain_and_never_by_a_candidate() {
    for (grade, count) in [(1, 1000), (2, 1000), (3, 300), (4, 200), (5, 200)] {
        let rules = save_rules(grade);
        let (all, closer): (Vec<Code>, _) = (rules.secrets().collect(), Closer::new(rules));
        for save in saves::numbered(grade, (1..count).chain([u64::MAX])) {
            let (numbers, left) = (candidates(rules, &save.clues), save.pitches);
            assert!(numbers.iter().all(|&pitch| !is_sure(&all, &numbers, pitch, left)), "{save:?}");
            assert!(
                is_sure(&all, &numbers, closer.sure_pitches(&numbers, left).next().unwrap(), left),
                "{save:?}"
            );
            if grade == 5 {
                assert!(
                    100 * all.iter().filter(|&&pitch| is_sure(&all, &numbers, pitch, left)).count()
                        < all.len()
                );
            }
            // The batter escapes from exactly those pitches that are not sure.
            for &pitch in all.iter().step_by(all.len() / 7) {
                let group = closer.answer(&numbers, pitch, left).unwrap().numbers;
                assert_eq!(
                    closer.sure_pitches(&group, left - 1).next().is_some(),
                    is_sure(&all, &numbers, pitch, left)
                );
            }
        }
    }
}

#[test]
fn a_save_is_the_same_for_ever() {
    let line = |(grade, number): (u8, u64)| {
        let save = &saves::numbered(grade, [number])[0];
        format!(
            "{grade}\t{number}\t{}\t{}",
            save.pitches,
            save.clues.iter().map(Clue::to_string).collect::<Vec<_>>().join(" ")
        )
    };
    let made = (1..=5).flat_map(|grade| [1, 2, 20_261_229, u64::MAX].map(|number| (grade, number))).map(line);
    let frozen = include_str!("../../../../tests/vectors/numbered-saves.tsv").lines().skip(1);
    assert_eq!(made.collect::<Vec<_>>(), frozen.collect::<Vec<_>>());
}

#[test]
fn a_puzzle_for_practice_needs_its_skill_and_none_after_it() {
    for skill in Skill::ALL {
        let solver = without_book(skill.rules());
        for seed in 0..20 {
            let Puzzle { clues, secret } = Puzzle::for_practice(skill, skill.rules(), seed);
            assert_eq!(solver.candidates(&clues), [secret]);
            assert_eq!(solver.solution(&clues).iter().map(Skill::of).max(), Some(skill));
        }
    }
}
