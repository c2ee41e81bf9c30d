//! A solver that is slow, is overtaken by the player, or fails.

use baseball_rules::Seat;
use number_baseball::reducer::Event;

use crate::harness::Tab;

fn slow_tab(path: &str) -> Tab {
    let mut tab = Tab::new(1);
    tab.holds_answers = true;
    tab.open(path);
    tab
}

#[test]
fn a_guess_cancels_the_hint_for_the_position_before_it() {
    let mut tab = slow_tab("solo/3of1-6");
    assert_eq!(tab.miss(1).press("hint").page().attribute("#hint-panel", "data-step"), None);
    assert!(!tab.miss(1).deliver_answer().page().has("#hint-panel"));
    assert_eq!(tab.cancelled_questions, 1);

    let mut prompt = Tab::new(1);
    prompt.open("solo/3of1-6").miss(2).press("hint");
    tab.press("hint").deliver_answer().deliver_answer();
    assert_eq!(tab.page().text("#hint-panel"), prompt.page().text("#hint-panel"));
}

#[test]
fn the_computer_waits_for_an_answer_and_throws_once_however_many_follow() {
    let mut tab = slow_tab("rival/duel/pro");
    let thrown =
        |tab: &mut Tab| tab.handle(Event::Tick).handle(Event::Tick).table().card.clues(Seat::Second).len();
    assert_eq!(thrown(tab.enter(9075).miss(1)), 0);

    assert_eq!(thrown(tab.deliver_answer()), 1);
    assert_eq!(thrown(tab.deliver_answer().deliver_answer()), 1);
}

#[test]
fn a_move_for_a_game_that_was_left_is_played_in_no_other() {
    let mut tab = slow_tab("rival/duel/pro");
    tab.enter(9075).miss(1).open("rival/duel/rookie").enter(123).deliver_answer().deliver_answer();
    assert_eq!((tab.handle(Event::Tick).table().card.rows.len(), tab.cancelled_questions), (0, 1));
    tab.open("rival/duel/pro").deliver_answer().deliver_answer().handle(Event::Tick).handle(Event::Tick);
    assert_eq!(tab.table().card.rows.len(), 2);
}

#[test]
fn a_skill_score_that_comes_after_the_next_deal_goes_to_its_own_game() {
    let mut tab = slow_tab("solo/3of1-6");
    tab.grades_games = true;
    let id = tab.win_in(4).board().id;
    tab.again().deliver_answer().deliver_answer();
    assert!(tab.store().record(&id).unwrap().skill.is_some());
}

#[test]
fn the_computer_waits_for_a_worker_that_failed_and_says_so() {
    let mut tab = slow_tab("rival/duel/pro");
    tab.enter(9075).miss(1).held_answers.clear();
    assert!(tab.handle(Event::Solver(None)).page().has("#missing #reload") && tab.held_answers.is_empty());
    assert_eq!(tab.handle(Event::Tick).handle(Event::Tick).table().card.rows.len(), 1);
    assert_eq!(tab.deliver_answer().deliver_answer().handle(Event::Tick).table().card.rows.len(), 2);
    assert!(!tab.page().has("#missing"));
}
