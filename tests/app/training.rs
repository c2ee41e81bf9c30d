//! Hints against an opponent, skill in the records, puzzles and lessons.

use baseball_rules::{Code, Score, Seat};
use baseball_solver::Solver;
use baseball_solver::book::Book;
use baseball_solver::protocol::{Puzzle, Why};
use number_baseball::i18n::Scoring;
use number_baseball::reducer::{Event, Msg, Notice};
use number_baseball::store::{Mistake, decode};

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
                words.ends_with('.')
                    && words.lines().all(|line| line.matches('.').count() <= 2 && !line.contains("  ")),
                "{words}"
            );
        }
    }
}

#[test]
fn a_hint_against_an_opponent_gives_the_chance_of_winning_and_makes_no_solo_claim() {
    for seed in 0..10 {
        let mut tab = Tab::new(seed);
        let html = recommendation(tab.open("rival/duel/rookie").enter(123));
        assert!(html.contains("Chance to win") && !html.contains("Proven"), "{html}");
    }
}

#[test]
fn a_race_against_the_computer_has_no_hints() {
    let page = Tab::new(1).open("rival/race/rookie").send(Msg::Hint).page();
    assert!(page.has("#key-submit") && !page.has("#hint") && !page.has("#hint-panel"));
}

#[test]
fn hard_mode_refuses_a_guess_that_breaks_a_row_and_belongs_to_its_game() {
    let mut tab = Tab::new(1);
    tab.configure(|settings| settings.hard = true).open("solo/rookie").miss(1);
    tab.configure(|settings| settings.hard = false);
    let (table, row) = (tab.table(), tab.table().card.clues(Seat::First)[0]);
    let misfit: Code =
        table.card.rules.secrets().find(|&code| code != row.guess && !row.allows(code)).unwrap();
    assert_eq!((tab.enter(misfit).notice(), tab.table().card.rows.len()), (Some(Notice::BreaksRow(0)), 1));

    let secret = tab.secret();
    let shared = tab.enter(secret).share("challenge");
    assert!(shared.contains("2/10 · Hard mode"), "{shared}");
    assert!(tab.store().record(&tab.board().id).unwrap().terms.hard);
    assert!(!tab.again().table().terms.hard);
}

#[test]
fn the_commonest_mistake_leads_from_the_records_to_its_lesson() {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    tab.open("solo/rookie").miss(6).win_in(1);
    assert!(tab.open("stats").press("train").model().route.path().starts_with("lesson/"));

    let mistake =
        |guess: &str, row: &str, left| Mistake::of(guess.parse().unwrap(), row.parse().unwrap(), left);
    let found = [
        mistake("145", "123:0S0B", 9),
        mistake("124", "123:1S0B", 9),
        mistake("145", "123:0S1B", 9),
        mistake("145", "123:0S1B", 1),
    ];
    assert_eq!(found, Mistake::ALL);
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
    let route = format!("#/puzzle/missed/3of1-6/{id}");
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
    assert_eq!(tab.enter(secret).total("puzzle").won, 1);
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
fn the_grade_follows_solves_and_misses_with_a_save_among_the_puzzles_and_travels_in_an_export() {
    let mut tab = Tab::new(1);
    tab.open("puzzle/1/1");
    let solve = |tab: &mut Tab| {
        let secret = puzzle_secret(tab);
        tab.enter(secret).go_on().model().route.to_string()
    };
    assert_eq!([solve(&mut tab), solve(&mut tab)], ["puzzle/1/2", "save/2/1"]);
    let next = |tab: &mut Tab| tab.open("puzzle").page().attribute(".main", "href").unwrap();
    assert_eq!([next(Tab::new(2).import(&tab.export())), next(&mut tab)], ["#/save/2/1"; 2]);
    assert_eq!(tab.open("save/2/1").give_up().go_on().model().route.path(), "puzzle/1/3");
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
        let page = tab.give_up().again().enter(secret).page();
        assert!(page.has(".steps") && page.has("[data-learnt]"));
    }
    assert_eq!(tab.store().ledger_ids().len(), 0);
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
