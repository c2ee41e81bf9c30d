//! Duels by link, as their messages really travel.

use number_baseball::reducer::Msg;

use crate::harness::Tab;

fn link(tab: &Tab) -> String {
    tab.page().attribute("#send-link", "data-value").unwrap()
}

/// `first` has set a secret of 472. Returns the link with the result.
fn finish(first: &mut Tab, second: &mut Tab, first_wins: bool) -> String {
    let reply = link(
        if first_wins { second.open(&link(first)).enter(123) } else { second.open(&link(first)) }
            .enter(472)
            .enter(915),
    );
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
    let waiting = ana.open("mail/rookie").enter(123).model().route.to_string();
    (0..365).for_each(|_| _ = ana.next_day());
    ana.open("mail/rookie").enter(456);
    assert_eq!(ana.open(&result).total("person").played, 1);
    assert!(ana.open(&waiting).page().has("#send-link"));
}

#[test]
fn a_player_who_claims_their_duel_in_another_browser_is_still_themselves() {
    let (mut ana, mut bo, mut elsewhere) = (Tab::new(1), Tab::new(2), Tab::new(3));
    ana.send(Msg::Rename(Default::default(), "Ana".into())).open("mail/rookie").enter(472);
    elsewhere.open(&link(bo.open(&link(&ana)).enter(472).enter(915))).press("claim");
    assert_eq!(elsewhere.store().me().unwrap().id, ana.store().me().unwrap().id);
    assert_eq!(elsewhere.store().settings().names[0].as_str(), "Ana");
}
