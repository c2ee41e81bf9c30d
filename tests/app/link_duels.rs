//! Duels by link, as their messages really travel.

use number_baseball::reducer::Msg;

use crate::harness::Tab;

fn link(tab: &Tab) -> String {
    ["#send-link", "#challenge"].iter().find_map(|id| tab.page().attribute(id, "data-value")).unwrap()
}

/// `first` has set a secret of 472. Returns the link with the result.
fn finish(first: &mut Tab, second: &mut Tab, first_wins: bool) -> String {
    second.open(&link(first));
    if first_wins {
        second.enter(123);
    }
    if second.enter(472).page().has("#send-back") {
        second.press("send-back");
    }
    let reply = link(second.enter(915));
    first.open(&reply);
    if !first_wins {
        first.enter(123);
    }
    let result = link(first.enter(915));
    second.open(&result);
    result
}

#[test]
fn two_rematches_at_once_both_count_in_the_score() {
    let (mut ana, mut bo) = (Tab::new(1), Tab::new(2));
    finish(ana.open("mail/rookie").enter(472), &mut bo, true);
    finish(ana.press("new-game").enter(472), &mut bo, false);
    let [anas, bos] =
        [&mut ana, &mut bo].map(|tab| tab.press("new-game").enter(472).model().route.to_string());
    finish(ana.open(&anas), &mut bo, true);
    finish(bo.open(&bos), &mut ana, false);
    assert_eq!([&ana, &bo].map(|tab| tab.page().text(".series").ends_with("1 : 3")), [true; 2]);
}

#[test]
fn an_old_result_counts_once_and_no_clock_deletes_a_waiting_duel() {
    let (mut ana, mut bo) = (Tab::new(1), Tab::new(2));
    let result = finish(ana.open("mail/rookie").enter(472), &mut bo, true);
    let waiting = ana.press("new-game").enter(123).model().route.to_string();
    (0..365).for_each(|_| _ = ana.next_day());
    ana.begin_duel();
    assert_eq!(ana.open(&result).total("person").played, 1);
    assert!(ana.open(&waiting).page().has("#send-link"));
}

#[test]
fn playing_on_a_duel_in_another_browser_holds_for_that_duel_alone() {
    let (mut ana, mut bo, mut elsewhere) = (Tab::new(1), Tab::new(2), Tab::new(3));
    ana.send(Msg::Rename(Default::default(), "Ana".into())).open("mail/rookie").enter(472);
    elsewhere.open(&link(bo.open(&link(&ana)).enter(472).press("send-back").enter(915))).press("claim");
    assert!(!elsewhere.store().me().unwrap().ids().contains(&ana.store().me().unwrap().id));
    assert_eq!(bo.open(&link(elsewhere.enter(915))).total("person").played, 1);
    assert!(bo.html().contains("Ana") && elsewhere.store().settings().names[0].as_str().is_empty());
}

#[test]
fn a_challenge_keeps_an_outsider_out_of_a_circle_and_two_circles_become_one_everywhere() {
    let share = |tab: &mut Tab| tab.shared_link("share");
    let (mut ana, mut bo) = (Tab::new(1), Tab::new(2));
    let links = [share(ana.open("daily").win_in(2)), share(bo.open("daily").win_in(3))];
    assert!(link(ana.open("compose/rookie").enter(472)).starts_with("#/c/"));
    ana.open(&links[1]);
    bo.open(&links[0]);
    assert_eq!([&ana, &bo].map(|tab| tab.store().memberships().len()), [2, 2]);
    let united = share(ana.press("twin").press("unite").press("confirm").open("daily"));
    for link in [&united, &links[0], &links[1]] {
        assert_eq!((bo.open(link).store().memberships().len(), bo.page().all("#standing").len()), (1, 2));
    }
    assert_eq!(ana.store().memberships()[0].circle.id, bo.store().memberships()[0].circle.id);
}

#[test]
fn a_challenge_that_becomes_a_duel_is_one_game_in_the_records() {
    let (mut ana, mut bo) = (Tab::new(1), Tab::new(2));
    finish(ana.open("compose/rookie").enter(472), &mut bo, true);
    assert_eq!([ana, bo].map(|mut tab| tab.open("stats").page().all("#game").len()), [1, 1]);
}
