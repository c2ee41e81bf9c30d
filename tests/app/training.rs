//! Hints against an opponent, skill in the records, puzzles and lessons.

use baseball_rules::{Code, Score, Seat};
use baseball_solver::Solver;
use baseball_solver::book::Book;
use baseball_solver::protocol::{Puzzle, Why};
use number_baseball::i18n::Scoring;
use number_baseball::reducer::{Event, Msg};
use number_baseball::store::decode;

use crate::harness::{Tab, language, texts};

fn puzzle_secret(tab: &Tab) -> Code {
    decode(&tab.board().state["secret"]).unwrap()
}

fn recommendation(tab: &mut Tab) -> String {
    while tab.page().attribute("#hint-panel", "data-step").as_deref() != Some("best") {
        tab.send(Msg::Hint);
    }
    tab.html()
}

#[test]
fn a_step_reads_as_a_sentence_in_each_language() {
    let solver = Solver::new("classic".parse().unwrap(), Book::default());
    let clues = ["0123:1S0B", "4567:0S3B"].map(|clue| clue.parse().unwrap());
    let steps = solver.solution(&clues);
    let step = steps.iter().find(|step| step.rows == [0, 1]).unwrap();
    assert_eq!(
        [language("en"), language("ko")]
            .map(|language| texts(language).reason(step, Scoring::new(texts(language), None, None))),
        [
            "Rows 1 and 2 hold all of the secret's digits between them, so 8 and 9 must be out.",
            "1, 2번 줄에 정답의 숫자가 모두 들어 있으니 8, 9는 정답에 없어요."
        ]
    );
    for puzzle in Puzzle::numbered(4, 1..200) {
        for (step, language) in solver
            .solution(&puzzle.clues)
            .iter()
            .flat_map(|step| [(step, language("en")), (step, language("ko"))])
        {
            let words = texts(language).reason(step, Scoring::new(texts(language), None, None));
            assert!(
                words.ends_with('.') && words.matches('.').count() <= 2 && !words.contains("  "),
                "{words}"
            );
        }
    }
}

#[test]
fn a_hint_against_an_opponent_gives_the_chance_of_winning_and_makes_no_solo_claim() {
    for seed in 0..10 {
        let mut tab = Tab::new(seed);
        let race =
            (!tab.open("rival/race/rookie").miss(1).table().card.is_over()).then(|| recommendation(&mut tab));
        for html in race.into_iter().chain([recommendation(tab.open("rival/duel/rookie").enter(123))]) {
            assert!(html.contains("Chance to win") && !html.contains("Proven"), "{html}");
        }
    }
}

#[test]
fn a_hint_that_a_digit_is_out_takes_it_out_of_its_slot_too() {
    let mut tab = Tab::new(1);
    let secret = tab.open("solo/rookie").secret();
    let miss = tab
        .table()
        .card
        .rules
        .secrets()
        .find(|&code| Score::judge(secret, code) == Score::default())
        .unwrap();
    let note = Msg::Note { digit: miss.digits()[0], slot: Some(0) };
    tab.enter(miss).send(note.clone()).send(note).send(Msg::Hint).send(Msg::Hint).send(Msg::Hint);
    assert_eq!(tab.board().notes[Seat::First].current().mark(miss.digits()[0], Some(0)), None);
}

#[test]
fn a_game_gets_its_skill_and_a_missed_answer_comes_back_as_a_puzzle() {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    let secret = tab.open("solo/3of1-6").secret();
    let id = tab.win_in(60).board().id;
    assert!(tab.store().record(&id).unwrap().skill.unwrap() < 10);
    let html = tab.open("puzzle").html();
    let route = format!("#/puzzle/missed/3of1-6/{id}");
    assert!(html.contains(&route) && html.contains(r#"data-testid="missed""#));
    let rows = tab.open(&route).page().all("#row").len();
    let clues = tab.store().record(&id).unwrap().card.clues(Seat::First);
    let fitting = |rows: usize| {
        tab.table()
            .card
            .rules
            .secrets()
            .filter(|&code| clues[..rows].iter().all(|clue| clue.allows(code)))
            .count()
    };
    assert!(fitting(rows) == 1 && fitting(rows - 1) > 1);
    assert!(!tab.enter(secret).open("puzzle").html().contains(r#"data-testid="missed""#));
    assert_eq!(tab.total("puzzle").won, 1);
}

#[test]
fn an_opening_guess_alone_earns_no_skill() {
    for (guesses, has_skill) in [(1, false), (2, true)] {
        let mut tab = Tab::new(1);
        tab.grades_games = true;
        assert_eq!(
            tab.open("solo/3of1-6").win_in(guesses).store().newest_records()[0].skill.is_some(),
            has_skill
        );
    }
}

#[test]
fn the_rating_picks_harder_puzzles_after_solves_and_travels_in_an_export() {
    let mut tab = Tab::new(1);
    tab.open("puzzle/1/1");
    let solve = |tab: &mut Tab| {
        let secret = puzzle_secret(tab);
        tab.enter(secret).go_on().model().route.to_string()
    };
    let routes: Vec<String> = (0..4).map(|_| solve(&mut tab)).collect();
    assert_eq!(routes, ["puzzle/1/2", "puzzle/1/3", "puzzle/2/1", "puzzle/2/2"]);
    let hub =
        |tab: &mut Tab| tab.open("puzzle").html().split_once(r#"class="content""#).unwrap().1.to_owned();
    assert_eq!(hub(Tab::new(2).import(&tab.export())), hub(&mut tab));
    assert_eq!(
        tab.open("puzzle/2/2").give_up().go_on().give_up().go_on().give_up().go_on().model().route.path(),
        "puzzle/1/4"
    );
}

#[test]
fn each_lesson_has_one_answer_and_its_solution_uses_what_it_teaches() {
    let taught = [
        Why::MatchesMet,
        Why::OnlyDigit,
        Why::MatchesNeed,
        Why::StrikesMet,
        Why::BallsMet,
        Why::OnlySlot,
        Why::NoSlot,
        Why::Elsewhere,
        Why::Overlap,
    ];
    let mut tab = Tab::new(1);
    for number in 0..10 {
        tab.open(&format!("lesson/{}", number + 1));
        let (rules, clues) = (tab.table().card.rules, decode::<Vec<_>>(&tab.board().state["clues"]).unwrap());
        let solver = Solver::new(rules, Book::default());
        let (steps, secret) = (solver.solution(&clues), puzzle_secret(&tab));
        assert_eq!(solver.candidates(&clues), [secret]);
        assert!(steps.iter().any(|step| {
            taught.get(number).map_or(matches!(step.why, Why::Suppose { .. }), |why| step.why == *why)
        }));
        assert!(tab.give_up().again().enter(secret).page().has(".steps"));
    }
    assert_eq!(
        (tab.open("puzzle").html().matches("Learnt").count(), tab.store().ledger_ids().len()),
        (10, 0)
    );
}

#[test]
fn a_miss_in_a_rush_costs_ten_seconds_and_leaves_no_notes_behind() {
    let mut tab = Tab::new(1);
    let ends_at = |tab: &Tab| tab.board().state["ends_at"].as_u64().unwrap();
    let before = ends_at(tab.open("rush").press("start").send(Msg::Note { digit: 1, slot: None }));
    let secret = decode::<Code>(&tab.board().state["position"]["secret"]).unwrap();
    tab.enter(secret.to_string().chars().rev().collect::<String>());
    assert_eq!((ends_at(&tab), tab.board().notes[Seat::First].current().is_empty()), (before - 10_000, true));
    assert!(tab.set_clock(|clock| clock.now = before).handle(Event::Tick).page().has("#ending"));
}
