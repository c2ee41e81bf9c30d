//! Saves, the review that says why, and the solver that takes pasted text.

use baseball_rules::save::Closer;
use baseball_rules::{Code, Game, Rules, Seat};
use number_baseball::reducer::{Event, Key, Msg, Task};
use number_baseball::store::{Mark, decode};

use crate::harness::Tab;

/// The numbers that fit every row on screen.
pub fn fitting(tab: &Tab) -> Vec<Code> {
    let page = tab.page();
    let clue = |row: &scraper::ElementRef| {
        let [guess, strikes, balls] =
            ["data-guess", "data-strikes", "data-balls"].map(|name| row.attr(name).unwrap());
        format!("{guess}:{strikes}S{balls}B").parse::<baseball_rules::Clue>().unwrap()
    };
    let clues: Vec<_> = page.all("#row").iter().map(clue).collect();
    tab.table().card.rules.secrets().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}

pub fn close_out(tab: &mut Tab) -> &mut Tab {
    while tab.table().task == Task::Guess {
        let left = tab.page().attribute("#status", "data-left").unwrap().parse().unwrap();
        let pitch = Closer::new(tab.table().card.rules).sure_pitches(&fitting(tab), left).next().unwrap();
        tab.enter(pitch);
    }
    tab
}

/// A solo game at a chosen secret.
fn played(rules: &str, secret: &str, guesses: &[&str]) -> Tab {
    let mut tab = Tab::new(1);
    let board = tab.open(&format!("solo/{rules}")).board();
    let state =
        serde_json::to_value(Game::solo(rules.parse::<Rules>().unwrap(), secret.parse().unwrap())).unwrap();
    let text = serde_json::json!({ "version": 2, "board": number_baseball::store::Board { state, ..board } })
        .to_string();
    tab.disk.set(&format!("board:solo/{rules}"), Some(&text));
    tab.grades_games = true;
    tab.read_all();
    guesses.iter().for_each(|guess| _ = tab.enter(guess));
    tab
}

#[test]
fn sure_pitches_close_out_every_grade() {
    let mut tab = Tab::new(1);
    for grade in 1..=5 {
        assert_eq!(tab.open(&format!("save/{grade}/7")).page().has("#numbers"), grade <= 3);
        assert_eq!(close_out(&mut tab).page().text(".headline"), "Saved!");
    }
    assert_eq!((tab.total("save").won, tab.total("puzzle").played), (5, 0));

    assert_eq!(tab.open("save/4/7").page().attribute("#status", "data-state").unwrap(), "won");
}

#[test]
fn a_pitch_that_is_not_sure_is_explained_and_a_second_try_is_not_counted() {
    let mut tab = Tab::new(1);
    let numbers = fitting(tab.open("save/1/1"));
    let page = tab.enter(numbers[0]).page();
    assert!(page.text("#split").contains(&format!("cannot tell {} and {} apart", numbers[1], numbers[2])));
    assert_eq!([page.all("#split").len(), page.all(".crowded").len()], [2, 1]);

    assert_eq!(close_out(tab.open("save/1/1").press("try-again")).page().text(".headline"), "Saved!");
    assert_eq!((tab.total("save").played, tab.total("save").won), (1, 0));
}

#[test]
fn hints_for_a_save_go_from_its_numbers_to_a_sure_pitch_and_back() {
    let mut tab = Tab::new(1);
    assert_eq!(tab.open("save/5/1").press("hint").page().all("#numbers b").len(), fitting(&tab).len());
    let digits = tab.press("hint-next").page().text("#hint-panel");
    let pitch = tab.press("hint-next").page().attribute("#split", "data-value").unwrap();
    assert_eq!(tab.press("hint-back").page().text("#hint-panel"), digits);
    assert_eq!(fitting(tab.enter(pitch)).len(), 1);
}

#[test]
fn no_lesson_on_saves_is_won_by_one_of_its_numbers() {
    for lesson in 11..=13 {
        let mut tab = Tab::new(1);
        for number in fitting(tab.open(&format!("lesson/{lesson}"))) {
            assert!(tab.enter(number).page().has(".crowded") && tab.page().has("#teaching"));
            tab.again();
        }
        assert!(close_out(&mut tab).page().has("[data-learnt]"));
    }
    assert_eq!(fitting(Tab::new(1).open("lesson/11").enter(187)).len(), 1);
}

#[test]
fn changing_one_digit_at_a_time_is_noticed_and_comes_back_as_a_save() {
    let mut tab = played("classic", "0129", &["0123", "0124", "0125", "0126", "0127", "0128", "0129"]);
    let page = tab.press("open-review").page();
    assert!(page.html.contains("Test several new digits at once") && page.has("[data-label=weak]"));
    assert_eq!(page.attribute("#train", "href").unwrap(), "#/lesson/11");
    assert_eq!(close_out(tab.press("as-save")).total("save").won, 1);
}

#[test]
fn a_review_draws_both_splits_says_why_and_ranks_any_other_guess() {
    let mut tab = played("rookie", "784", &["123", "456", "789", "781", "784"]);
    tab.uses_books = true;
    let page = tab.press("open-review").page();
    assert_eq!(
        page.all("#grade")[3].attr("data-label"),
        Some("probe"),
        "it has a digit that is out, and still finds something out"
    );
    assert!(!page.text("#decisive").contains("luck"));
    let page = tab.press("next-row").page();
    assert_eq!(page.all("#choices #split").len(), 2);
    assert!(page.text("#why").contains("cannot be the secret, and that is fine"), "{}", page.text("#why"));
    let page = tab.fill("try", "1 2 5").page();
    assert!(page.texts("#ranked").iter().any(|ranked| ranked.starts_with("125")));
    assert_eq!(page.all("#choices #split").len(), 3);
    assert!(tab.fill("try", "112").page().text("#notice").contains("repeats"));
}

#[test]
fn a_hint_says_all_that_a_row_settles_and_first_puts_a_wrong_note_right() {
    let mut tab = played("rookie", "416", &["479", "123"]);
    tab.send(Msg::Hint);
    let mut said = Vec::new();
    while tab.send(Msg::Hint).page().attribute("#hint-panel", "data-step").unwrap() == "fact" {
        said.push(tab.page().texts("#reason")[0].clone());
    }
    assert!(
        said.iter().any(|words| words.contains("4, 7 and 9 can stand only where")) && said.len() <= 3,
        "{said:?}"
    );
    assert_eq!(tab.press("hint-back").page().texts("#reason")[0], said[said.len() - 1]);

    let mut tab = played("rookie", "416", &["235"]);
    (0..3).for_each(|_| _ = tab.send(Msg::Note { digit: 2, slot: None }));
    assert!(tab.send(Msg::Hint).send(Msg::Hint).page().text("#hint-panel").contains("A note is wrong"));
    assert_eq!(tab.board().notes[Seat::First].current().mark(2, None), Some(Mark::Out));
}

#[test]
fn a_pasted_riddle_becomes_rows_which_other_rules_keep() {
    let mut tab = Tab::new(1);
    tab.open("solve/pro").send(Msg::Paste("295 1S\n486 1B\n360 1B\n249 2S\n177 out".into()));
    assert_eq!(tab.page().attribute("#secret", "data-value").unwrap(), "243");
    assert!(tab.page().text("#prompt").contains("Check these rows"));
    assert_eq!(tab.press("rules").press("rookie").page().all("#row").len(), 5);

    assert_eq!(
        tab.open("solve").enter(177).press("strikes-0").send(Msg::Key(Key::Submit)).page().all("#row").len(),
        1
    );
}

#[test]
fn the_solver_keeps_the_real_number_and_its_review() {
    let mut tab = Tab::new(1);
    tab.open("solve/3of0-9/682-1S0B/614-0S2B/206-0S1B").press("tell-real").enter("042");
    let rows = tab.page().controls.into_iter().filter(|(id, _)| id.as_deref() == Some("row"));
    let Some((_, number_baseball::components::Control::Button(correct))) = rows.into_iter().nth(1) else {
        panic!()
    };
    tab.send(correct).press("balls-1").send(Msg::Key(Key::Submit));
    assert!(tab.page().text("#prompt").contains("wrong in row 3"));
    assert!(!tab.open("solve/3of0-9/456-0S0B/123-3S0B").press("open-review").page().has("#problem"));
}

#[test]
fn a_paper_game_of_version_2_opens_in_the_solver() {
    let tab = Tab::new(1);
    let board = r#"{"name":"referee/rookie","route":"referee/rookie","id":"a","state":{"paper":true,"clues":["123:0S1B"],"real":"472"}}"#;
    tab.disk.set("board:referee/rookie", Some(&format!(r#"{{"version":2,"board":{board}}}"#)));
    let mut tab = tab.reloaded();
    assert_eq!(tab.open("referee/rookie").model().route.path(), "solve/rookie/123-0S1B");
    assert_eq!(tab.board().state["real"], "472");
}

#[test]
fn a_finished_retry_leads_to_a_new_game_and_keeps_its_review() {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    let review = tab
        .open("solo/rookie")
        .win_in(3)
        .press("open-review")
        .press("retry")
        .win_in(2)
        .press("open-review")
        .model()
        .route
        .clone();
    assert!(!tab.press("retry").open(review.path()).page().has("#problem"));
    assert_eq!(tab.open("retry").win_in(1).press("new-game").table().task, Task::Guess);
}

#[test]
fn a_rush_ends_on_the_puzzle_that_was_missed_with_the_answers() {
    let mut tab = Tab::new(1);
    let secret = |tab: &Tab| decode::<Code>(&tab.board().state["position"]["secret"]).unwrap().to_string();
    let miss = |tab: &mut Tab| {
        let answer = secret(tab);
        tab.enter(answer.chars().rev().collect::<String>());
        answer
    };
    let first = miss(tab.open("rush").press("start"));
    let end = tab.board().state["ends_at"].as_u64().unwrap();
    let last = miss(tab.set_clock(|clock| clock.now = end - 11_000).handle(Event::Tick));
    assert_eq!(tab.page().attribute("#secret", "data-value"), Some(last));
    assert!(tab.page().text(".below").contains(&first) && tab.page().all("#missed-row").len() > 3);
}

#[test]
fn a_line_that_is_not_understood_is_asked_about_before_any_secret_is_announced() {
    let mut tab = Tab::new(1);
    let text = "A lock\n682 1S\n614 1B\n206 2B\n738 out\n780 1B\n999 views\n123 warmish";
    let read = |tab: &Tab| {
        tab.page()
            .all("#pasted-line")
            .iter()
            .map(|line| line.attr("data-read").unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut tab = tab.open("solve").send(Msg::Paste(text.into())).reloaded();
    assert_eq!(read(&tab), "skipped row row row row row ask ask");
    assert!(!tab.press("not-a-clue").page().has("#secret") && tab.page().all("#row").len() == 5);
    assert_eq!(read(tab.press("line-score")), "skipped row row row row row skipped row");
    assert_eq!(tab.page().attribute("#candidates", "data-count").unwrap(), "0", "042 has a digit of 123");
}

#[test]
fn rules_never_change_by_themselves_and_a_paper_game_goes_on_past_a_contradiction() {
    let mut tab = Tab::new(1);
    tab.open("solve").send(Msg::Paste("123 1S\n456 1B\n789 OUT\n104 1S\n150 1S1B\n160 1S".into()));
    assert!(tab.page().text("#prompt").contains("No number fits") && !tab.page().has("#secret"));
    assert_eq!(tab.press("other-rules").page().attribute("#secret", "data-value").unwrap(), "115");
    tab.open("solve/3of1-9/123-0S1B/456-0S0B/789-1S0B")
        .enter(147)
        .press("strikes-1")
        .send(Msg::Key(Key::Submit));
    assert_eq!(tab.page().all("#row").len(), 4);
}

#[test]
fn a_hint_warns_before_it_marks_the_game_and_opens_again_where_it_was_closed() {
    let mut tab = played("rookie", "416", &["235", "789"]);
    assert!(!tab.send(Msg::Hint).board().assisted && tab.page().text("#hint-panel").contains("With help"));
    assert!(tab.send(Msg::Hint).board().assisted);
    for tab in [&mut tab, Tab::new(1).open("puzzle/1/1").press("hint")] {
        let shown = tab.page().text("#hint-panel");
        assert_eq!(tab.press("hint-close").press("hint").page().text("#hint-panel"), shown);
    }
}
