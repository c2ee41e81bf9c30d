use baseball_rules::{Clue, Fact, Rules, Score};
use baseball_solver::protocol::{Aim, Answer, Ask, Explanation, Proof, Question, Why};
use baseball_solver::{Effort, Solver};

use crate::common::*;

fn ask(solver: &mut Solver, clues: &[Clue], ask: Ask) -> Answer {
    solver.answer(&Question { rules: solver.rules(), clues: clues.to_vec(), ask }, Effort(0))
}

fn hint(solver: &mut Solver, clues: &[Clue], notes: &[Fact]) -> Explanation {
    let coach = Ask::Coach { notes: notes.to_vec(), aim: Aim::Soonest { tries_left: None } };
    let Answer::Explanation(hint) = ask(solver, clues, coach) else { panic!("{clues:?}") };
    hint
}

fn assert_minimal_proof(rules: Rules, clues: &[Clue], proof: &Proof) {
    let follows = |cited: &[usize]| {
        let cited: Vec<_> = cited.iter().map(|&place| clues[place]).collect();
        fitting(rules, &cited).iter().all(|&secret| proof.fact.holds_for(secret))
    };
    assert!(follows(&proof.clues), "{clues:?} {proof:?}");
    for dropped in 0..proof.clues.len() {
        assert!(
            !follows(&[&proof.clues[..dropped], &proof.clues[dropped + 1..]].concat()),
            "{clues:?} {proof:?}"
        );
    }
}

#[test]
fn every_hint_follows_from_the_rows_it_cites_and_a_search_needs_them_all() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut longest = 0;
    for (name, games) in [("rookie", 40), ("pro", 8), ("4of1-6.repeats", 40)] {
        let mut solver = without_book(rules(name));
        for _ in 0..games {
            let most = random.usize(1..30);
            let clues = random_clues(&solver, &mut random, most);
            let (candidates, mut notes) = (fitting(rules(name), &clues), Vec::new());
            loop {
                let Explanation { steps, sample, .. } = hint(&mut solver, &clues, &notes);
                assert_eq!(sample, candidates);
                let Some(step) = steps.first() else { break };
                assert!(step.facts.iter().all(|fact| !notes.contains(fact)), "{clues:?} {step:?}");
                if step.why == Why::Search {
                    assert!(!step.rows.is_empty());
                    assert_minimal_proof(
                        rules(name),
                        &clues,
                        &Proof { fact: step.facts[0], clues: step.rows.clone() },
                    );
                    longest = longest.max(step.rows.len());
                } else {
                    // A reason builds on the notes too.
                    let cited: Vec<_> = step.rows.iter().map(|&place| clues[place]).collect();
                    let hold = |facts: &[Fact], secret| facts.iter().all(|fact| fact.holds_for(secret));
                    for secret in fitting(rules(name), &cited) {
                        assert!(!hold(&notes, secret) || hold(&step.facts, secret), "{clues:?} {step:?}");
                    }
                }
                notes.extend(&step.facts);
            }
        }
    }
    assert!(longest > 1, "no hint needed a search");
}

#[test]
fn a_hint_settles_a_digit_before_it_rules_one_out_of_a_slot() {
    let first_step = |name, rows| hint(&mut without_book(rules(name)), &clues(rows), &[]).steps.remove(0);
    let reasoned = first_step("classic", "4567:0S3B 0123:0S0B");
    assert_eq!(
        (reasoned.facts, reasoned.rows),
        ([0, 1, 2, 3].map(|digit| Fact::Absent { digit }).into(), vec![1])
    );
    let counted = first_step("4of0-9.repeats", "0123:1S0B 4567:0S3B");
    assert_eq!((counted.why, counted.rows), (Why::StrikesMet, vec![1]));
}

#[test]
fn a_false_note_is_disproved_and_a_possible_one_is_not() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut solver = without_book(rules("rookie"));
    for _ in 0..300 {
        let clues = random_clues(&solver, &mut random, 40);
        let (digit, slot) = (random.u8(1..=9), random.u8(..3));
        let facts = [
            Fact::Absent { digit },
            Fact::Present { digit },
            Fact::At { digit, slot },
            Fact::NotAt { digit, slot },
        ];
        let claim = random.choice(facts).unwrap();
        let Answer::Check(proof) = ask(&mut solver, &clues, Ask::Check { claims: vec![claim] }) else {
            panic!()
        };
        assert_eq!(proof.is_none(), solver.candidates(&clues).iter().any(|&secret| claim.holds_for(secret)));
        if let Some(proof) = proof {
            assert_eq!(proof.fact, claim.opposite());
            assert_minimal_proof(rules("rookie"), &clues, &proof);
        }
    }
}

#[test]
fn the_suspects_are_the_rows_whose_removal_mends_a_contradiction() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut solver = without_book(rules("rookie"));
    let mut contradictions = 0;
    for _ in 0..200 {
        let mut clues = random_clues(&solver, &mut random, 1);
        let wrong = random.usize(..clues.len());
        clues[wrong].score = Score { strikes: random.u8(..2), balls: random.u8(..2) };
        if let Answer::Contradiction(suspects) = ask(&mut solver, &clues, Ask::Check { claims: Vec::new() }) {
            let mends =
                |&row: &usize| !solver.candidates(&[&clues[..row], &clues[row + 1..]].concat()).is_empty();
            assert_eq!(suspects, (0..clues.len()).filter(mends).collect::<Vec<_>>());
            assert!(suspects.contains(&wrong));
            contradictions += 1;
        }
    }
    assert!(contradictions > 50);
}

#[test]
fn a_review_never_faults_the_coach() {
    let mut random = fastrand::Rng::with_seed(4);
    for name in ["showdown", "3of1-9.4", "rookie", "classic", "5of0-9.8"] {
        let (rules, mut solver) = (rules(name), with_book(rules(name)));
        for _ in 0..6 {
            let secret = rules.secret_at(random.u32(..));
            let mut clues: Vec<Clue> = Vec::new();
            for tries_left in (1..=rules.tries().unwrap()).rev() {
                if clues.last().is_none_or(|clue| clue.guess != secret) {
                    let advice =
                        solver.advise(&solver.candidates(&clues), Some(tries_left), Effort::UNLIMITED);
                    clues.push(Clue::judged(secret, advice.guess));
                }
            }
            let grades = solver.review(&clues, &[], rules.tries(), Effort::UNLIMITED).grades;
            assert_eq!(grades.len(), clues.len());
            assert!(grades.iter().all(|grade| (grade.cost, grade.wins_lost, grade.best) == (0, 0, clues[grade.clue].guess)));
        }
    }
}

#[test]
fn a_review_knows_when_one_number_was_left() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut solver = with_book(rules("pro"));
    for _ in 0..20 {
        let mut clues = random_clues(&solver, &mut random, 1);
        let secret = solver.candidates(&clues)[0];
        clues.push(Clue::judged(secret, secret));
        let review = solver.review(&clues, &[], None, Effort::UNLIMITED);
        assert_eq!(review.certain_after, Some(clues.len() - 2));
    }
}

#[test]
fn a_slow_proof_is_preceded_by_an_estimate() {
    let question = Question {
        rules: rules("classic"),
        clues: clues("5876:0S1B 1047:0S2B"),
        ask: Ask::Coach { notes: Vec::new(), aim: Aim::Soonest { tries_left: Some(7) } },
    };
    for (mut solver, expected) in
        [(without_book(question.rules), vec![false, true]), (with_book(question.rules), vec![true])]
    {
        let mut exact = Vec::new();
        solver.respond(&question, |reply| {
            let Answer::Explanation(hint) = reply.answer else { panic!() };
            assert_eq!(reply.last, hint.advice.is_exact());
            exact.push(reply.last);
        });
        assert_eq!(exact, expected);
    }
}

#[test]
fn a_pitch_is_the_best_guess_and_its_seed_varies_the_opening() {
    let mut solver = with_book(rules("pro"));
    let mut guesses = Vec::new();
    for (rows, seed) in [("", 1), ("", 2), ("1234:0S1B", 1), ("1234:0S1B", 2)] {
        let Answer::Pitch(guess) = ask(&mut solver, &clues(rows), Ask::Pitch { seed }) else { panic!() };
        let candidates = solver.candidates(&clues(rows));
        let after = solver.prospects(&candidates, guess, None, &mut { Effort::UNLIMITED }).unwrap();
        assert_eq!(after.total, solve(&mut solver, &candidates).cost, "{rows}");
        guesses.push(guess);
    }
    assert!(guesses[0] != guesses[1] && guesses[2] == guesses[3], "{guesses:?}");
}
