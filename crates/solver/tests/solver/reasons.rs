//! Steps, puzzles and reports, against brute force.

use baseball_rules::{Clue, Code, Fact, Rules};
use baseball_solver::protocol::{
    Aim, Answer, Ask, Circumstances, Label, Matchup, Puzzle, Question, Report, Step, Technique, Why,
};
use baseball_solver::{Effort, Solver};

use crate::common::*;

/// Whether what a step's sentence says on the way to its facts holds for this secret.
fn is_true_as_worded(step: &Step, clues: &[Clue], secret: Code) -> bool {
    let rows: Vec<&[u8]> = step.rows.iter().map(|&row| clues[row].guess.digits()).collect();
    let (secret, count) = (secret.digits(), usize::from(step.count));
    let are_named = |mut digits: Vec<u8>| {
        let mut named = step.digits.clone();
        digits.sort_unstable();
        named.sort_unstable();
        digits == named && digits.len() == count
    };
    let times = |code: &[u8], digit: u8| code.iter().filter(|&&own| own == digit).count();
    let shared = |row: &[u8]| -> Vec<u8> {
        (0..10).flat_map(|digit| vec![digit; times(row, digit).min(times(secret, digit))]).collect()
    };
    let slots = |digit: u8| (0..secret.len()).filter(move |&slot| secret[slot] == digit);
    let strikes = || -> Vec<u8> {
        rows[0].iter().zip(secret).filter(|(one, other)| one == other).map(|(&digit, _)| digit).collect()
    };
    let mut misplaced =
        step.facts.iter().filter(|fact| matches!(fact, Fact::NotAt { .. })).map(|fact| fact.digit());
    if step.rules_out_own_slots() && misplaced.clone().any(|digit| strikes().contains(&digit)) {
        return false;
    }
    match &step.why {
        Why::LengthMet | Why::LengthNeeds => are_named(secret.to_vec()),
        Why::MatchesMet | Why::MatchesNeed => are_named(shared(rows[0])),
        Why::StrikesMet | Why::StrikesNeed => are_named(strikes()),
        Why::BallsMet | Why::BallsNeed => {
            are_named(shared(rows[0]).into_iter().filter(|digit| !strikes().contains(digit)).collect())
        }
        Why::Elsewhere => {
            secret.iter().filter(|digit| rows.iter().all(|row| !row.contains(digit))).count() == count
        }
        Why::Overlap => secret.iter().filter(|digit| step.digits.contains(digit)).count() == count,
        Why::Tally(matches) => rows.iter().map(|row| shared(row).len() as u8).eq(matches.iter().copied()),
        Why::WholeRow(score) => {
            *score == clues[step.rows[0]].score
                && (score.balls > 0 || misplaced.all(|digit| slots(digit).all(|slot| rows[0][slot] == digit)))
        }
        Why::OnlySlot => secret.contains(&step.digits[0]),
        Why::Suppose { fact, .. } => step.facts == [fact.opposite()],
        // Their sentences claim only their facts.
        Why::OnlyDigit | Why::NoSlot | Why::WrongNote | Why::Search => true,
    }
}

/// A step follows from the rows that it cites and the facts before it, and finds nothing that was said before.
fn assert_follows(all: &[Code], clues: &[Clue], before: &[Fact], step: &Step) {
    let fits = |code: &&Code| {
        step.rows.iter().all(|&row| clues[row].allows(**code))
            && before.iter().all(|fact| fact.holds_for(**code))
    };
    for &secret in all.iter().filter(fits) {
        assert!(step.facts.iter().all(|fact| fact.holds_for(secret)), "{clues:?} {before:?} {step:?}");
        assert!(is_true_as_worded(step, clues, secret), "{secret} {clues:?} {before:?} {step:?}");
    }
    assert!(!step.facts.is_empty() && step.facts.iter().all(|fact| !before.contains(fact)), "{step:?}");
    if let Why::Suppose { fact, chain, .. } = &step.why {
        let mut supposed = [before, &[*fact]].concat();
        for link in chain {
            assert!(link.technique() < Technique::Suppose);
            assert_follows(all, clues, &supposed, link);
            supposed.extend(&link.facts);
        }
    }
}

fn assert_solves(all: &[Code], clues: &[Clue], steps: &[Step], secret: Code) {
    let mut facts = Vec::new();
    for step in steps {
        assert_follows(all, clues, &facts, step);
        facts.extend(&step.facts);
    }
    assert!(
        (0..).zip(secret.digits()).all(|(slot, &digit)| facts.contains(&Fact::At { digit, slot })),
        "{clues:?}"
    );
}

/// A game in which every guess fits the rows, or with `is_careless` most are any number at all.
fn game(solver: &Solver, random: &mut fastrand::Rng, is_careless: bool) -> Vec<Clue> {
    let rules = solver.rules();
    let (secret, mut clues) = (rules.secret_at(random.u32(..)), Vec::<Clue>::new());
    while clues.last().is_none_or(|clue| clue.guess != secret) {
        let remembered =
            if is_careless && clues.len() < 7 { &clues[clues.len().saturating_sub(1)..] } else { &clues };
        clues.push(Clue::judged(secret, random.choice(solver.candidates(remembered)).unwrap()));
    }
    clues
}

#[test]
fn every_hint_follows_and_nearly_all_have_a_human_reason() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, games, share) in [
        ("rookie", 400, 95),
        ("classic", 200, 95),
        ("pro", 200, 95),
        ("4of1-6.repeats", 220, 85),
        ("4of0-9.repeats", 160, 85),
        ("3of0-9.nolead.repeats", 200, 85),
    ] {
        let (solver, all) = (without_book(rules(name)), fitting(rules(name), &[]));
        let (mut positions, mut hints, mut human) = (0, 0, 0);
        for number in 0..games {
            let (played, mut notes) = (game(&solver, &mut random, number % 3 == 0), Vec::new());
            for clues in (1..played.len()).map(|rows| &played[..rows]) {
                positions += 1;
                while let Some(step) = solver.next_step(clues, &notes) {
                    assert_follows(&all, clues, &notes, &step);
                    hints += 1;
                    human += u32::from(step.technique() != Technique::Search);
                    notes.extend(step.facts);
                }
            }
        }
        println!("{name}: {human} of {hints} hints in {positions} positions have a human reason");
        assert!(100 * human >= share * hints && positions > 700);
    }
}

#[test]
fn a_wrong_note_misleads_no_hint() {
    let notes =
        [Fact::Present { digit: 1 }, Fact::At { digit: 4, slot: 0 }, Fact::NotAt { digit: 99, slot: 99 }];
    let step = without_book(rules("rookie")).next_step(&clues("123:0S0B"), &notes).unwrap();
    assert_eq!(step.facts, [1, 2, 3].map(|digit| Fact::Absent { digit }));
}

#[test]
fn any_position_with_one_answer_is_explained_to_the_end() {
    let mut random = fastrand::Rng::with_seed(2);
    for (name, games) in [("3of0-9", 150), ("pro", 60), ("4of1-6.repeats", 60), ("6of1-6", 30), ("5of0-9", 5)]
    {
        let (solver, all) = (without_book(rules(name)), fitting(rules(name), &[]));
        for _ in 0..games {
            let clues = random_clues(&solver, &mut random, 1);
            assert_solves(&all, &clues, &solver.solution(&clues), solver.candidates(&clues)[0]);
        }
    }
    let (lock, rules) = (clues("682:1S0B 614:0S1B 206:0S2B 738:0S0B 780:0S1B"), rules("3of0-9"));
    let steps = without_book(rules).solution(&lock);
    assert_solves(&fitting(rules, &[]), &lock, &steps, "042".parse().unwrap());
    assert!(steps.iter().all(|step| step.technique() == Technique::OneRow));
}

#[test]
fn every_puzzle_has_one_answer_no_spare_row_and_a_solution_of_its_grade() {
    for (grade, count) in [(1, 1_000), (2, 1_000), (3, 500), (4, 500), (5, 150)] {
        let rules = Puzzle::rules(grade);
        let (solver, all) = (without_book(rules), fitting(rules, &[]));
        let fitting =
            |clues: &[Clue]| all.iter().filter(|&&code| clues.iter().all(|clue| clue.allows(code))).count();
        for Puzzle { clues, secret } in Puzzle::numbered(grade, 1..=count) {
            assert!(
                fitting(&clues) == 1 && clues.iter().all(|clue| clue.allows(secret) && clue.guess != secret)
            );
            assert!(
                (0..clues.len()).all(|spare| fitting(&[&clues[..spare], &clues[spare + 1..]].concat()) > 1)
            );
            let steps = solver.solution(&clues);
            assert_solves(&all, &clues, &steps, secret);
            let hardest = steps.iter().map(Step::technique).max().unwrap();
            let suppositions = steps.iter().filter(|step| step.technique() == Technique::Suppose).count();
            let expected = match grade {
                1 => (Technique::OneRow, 0),
                2 => (Technique::TwoRows, 0),
                3 => (Technique::Suppose, 1),
                _ => (Technique::Suppose, 2),
            };
            assert_eq!((hardest, suppositions.min(2)), expected, "{clues:?}");
        }
    }
}

#[test]
fn a_puzzle_is_the_same_for_ever() {
    let lines: Vec<&str> = include_str!("../../../../tests/vectors/puzzles.tsv").lines().skip(1).collect();
    assert!(lines.len() >= 50);
    for line in lines {
        let [grade, number, secret, rows] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let frozen = Puzzle { clues: clues(rows), secret: secret.parse().unwrap() };
        assert_eq!(Puzzle::numbered(grade.parse().unwrap(), [number.parse().unwrap()]), [frozen]);
    }
}

fn report(solver: &mut Solver, rules: Rules, clues: &[Clue], game: Circumstances) -> Report {
    solver.report(clues, &game, rules.tries(), Effort::UNLIMITED)
}

#[test]
fn best_play_scores_100_whatever_the_luck() {
    let mut random = fastrand::Rng::with_seed(3);
    for (name, games) in [("rookie", 60), ("showdown", 20), ("classic", 20), ("6of0-9.repeats", 1)] {
        let (rules, mut solver) = (rules(name), with_book(rules(name)));
        for _ in 0..games {
            let game =
                Circumstances { secret: Some(rules.secret_at(random.u32(..))), ..Circumstances::default() };
            let played = solver.report(&[], &game, rules.tries(), Effort::UNLIMITED).coach;
            let report = report(&mut solver, rules, &played, game);
            assert!(
                report.skill == 100 && report.labels.iter().all(|&label| label == Label::Best),
                "{report:?}"
            );
        }
    }
}

#[test]
fn a_sensible_game_scores_clearly_above_a_careless_one_and_no_win_is_scolded() {
    let mut random = fastrand::Rng::with_seed(4);
    for name in ["3of1-9", "pro"] {
        let mut solver = with_book(rules(name));
        let [sensible, careless] = [false, true].map(|is_careless| {
            let skill = |_| {
                let clues = game(&solver, &mut random, is_careless);
                let report = report(&mut solver, rules(name), &clues, Circumstances::default());
                assert_eq!(report.labels.last(), Some(&Label::Best));
                u32::from(report.skill)
            };
            (0..100).map(skill).sum::<u32>() / 100
        });
        println!("{name}: mean skill {sensible} for sensible games, and {careless} for careless ones");
        assert!(sensible >= 75 && sensible >= careless + 25);
    }
}

#[test]
fn only_a_pitch_that_could_tell_nothing_new_is_a_mistake() {
    let (rules, played) = (rules("classic"), clues("5678:0S1B 1234:1S2B 2143:0S3B 1234:1S2B"));
    let labels = report(&mut with_book(rules), rules, &played, Circumstances::default()).labels;

    assert_eq!(labels[2..], [Label::Probe, Label::Wasted { ignored: 0 }]);
    for first in ["0S1B", "0S2B", "1S0B", "1S1B", "2S0B", "0S3B"] {
        let opening = clues(&format!("1234:{first} 5678:0S1B"));
        let labels = report(&mut with_book(rules), rules, &opening, Circumstances::default()).labels;
        assert!(matches!(labels[1], Label::Best | Label::Good | Label::Probe), "{first}: {labels:?}");
    }
}

#[test]
fn against_an_opponent_a_guess_that_cannot_win_is_neither_advised_nor_praised() {
    let (rules, played) = (rules("3of1-9"), clues("784:2S0B 124:0S0B"));
    let mut solver = with_book(rules);
    let race = Matchup { theirs: None, tries_left: Some(9), is_starter: true };
    let last_chance = Matchup { theirs: Some(clues("456:3S0B")), tries_left: Some(8), is_starter: false };
    for aim in [Aim::Win(race.clone()), Aim::Win(last_chance.clone()), Aim::Fitting] {
        let question = Question { rules, clues: played.clone(), ask: Ask::Coach { notes: Vec::new(), aim } };
        let Answer::Explanation(hint) = solver.answer(&question, Effort::UNLIMITED) else { panic!() };
        assert!(hint.sample.contains(&hint.advice.guess));
    }
    let probed = [played, clues("135:0S1B")].concat();
    let duel = Matchup { theirs: Some(Vec::new()), ..last_chance.clone() };
    for game in [
        Circumstances { matchups: vec![duel.clone(), duel, last_chance], ..Default::default() },
        Circumstances { matchups: vec![race; 2], theirs: vec![1], ..Default::default() },
        Circumstances { is_open_race: true, theirs: vec![1], ..Default::default() },
    ] {
        assert!(matches!(report(&mut solver, rules, &probed, game).labels.last(), Some(Label::Probe)));
    }
}
