//! A party, as its players' screens and records show it.

use baseball_rules::Code;
use number_baseball::components::Control;
use number_baseball::reducer::{Event, Msg};

use crate::harness::Tab;

/// Lets the time pass for those who are awake.
pub fn wait(tabs: &mut [&mut Tab], seconds: u64) {
    for _ in 0..seconds {
        tabs[0].set_clock(|clock| clock.now += 1_000);
        for tab in tabs.iter_mut() {
            let clock = tab.clock.get();
            tab.handle(Event::Tick).clock.set(clock);
        }
    }
}

fn party() -> (Tab, Tab) {
    let mut host = Tab::new(1);
    let mut guest = host.beside(2);
    let invite = host.open("party/pro").page().attribute("#invite", "data-value").unwrap();
    guest.send(Msg::Rename(Default::default(), "Jo".into())).open(&invite).press("join");
    wait(&mut [&mut host, &mut guest], 3);
    (host, guest)
}

/// The host learns the secret by giving up.
fn start_and_give_up(host: &mut Tab, guest: &mut Tab) -> Code {
    wait(&mut [host.press("start"), guest], 5);
    host.give_up().model().cx.room.live.party.as_ref().unwrap().inning.as_ref().unwrap().secret.unwrap()
}

#[test]
fn the_others_see_whom_they_wait_for_and_a_solve_has_one_time() {
    let (mut host, mut guest) = party();
    let secret = start_and_give_up(&mut host, &mut guest);
    wait(&mut [&mut host], 40);
    assert_eq!(host.page().text("#room-news"), "Waiting for Jo…");
    wait(&mut [guest.handle(Event::Wake).enter(secret), &mut host], 3);
    let (page, record) = (guest.page(), guest.store().record(&guest.board().id).unwrap());
    assert!(
        record.millis > 40_000 && page.text("[data-me]").contains(&format!("0:{}", record.millis / 1000)),
        "{}",
        page.html
    );
}

#[test]
fn a_guest_who_drops_out_of_one_inning_and_plays_the_next_has_both_on_record() {
    let (mut host, mut guest) = party();
    start_and_give_up(&mut host, &mut guest);
    guest.enter("0123").enter("0456");
    wait(&mut [host.press("end-inning").press("confirm")], 5);
    wait(&mut [host.press("start")], 1);
    let mut back = guest.reloaded();
    wait(&mut [&mut back, &mut host], 6);
    back.give_up();
    assert_eq!(back.store().timeline().iter().map(|game| game.guesses).collect::<Vec<_>>(), [2, 0]);
}

#[test]
fn choices_made_before_the_lobby_is_redrawn_all_count() {
    let mut host = Tab::new(1);
    let lobby = host.open("party/rookie").page();
    let choices = ["innings-save", "nicknames", "projector"];
    for id in choices {
        let Some(Control::Button(msg)) = lobby.control(id) else { panic!("no {id}") };
        host.send(msg);
    }
    let lobby = host.page();
    for id in choices {
        assert_eq!(lobby.attribute(&format!("#{id}"), "aria-pressed").unwrap(), "true", "{id}");
    }
}

#[test]
fn a_new_party_is_followed_with_one_tap_and_a_sheet_tells_absent_from_failed() {
    let (mut host, mut guest) = party();
    let (mut sleeper, invite) = (host.beside(3), host.page().attribute("#invite", "data-value").unwrap());
    sleeper.send(Msg::Rename(Default::default(), "Mar 3".into())).open(&invite).press("join");
    wait(&mut [&mut host, &mut guest, &mut sleeper], 3);
    start_and_give_up(&mut host, &mut guest);
    guest.give_up();
    let mut back = host.beside(4);
    wait(&mut [host.press("end-inning").press("confirm"), &mut guest], 5);
    back.open(&invite).press("join");
    wait(&mut [&mut host, &mut guest, &mut back], 3);
    host.press("leave").press("confirm");
    assert!(host.open("sheets").page().text("#class-sheet").contains("JoNot solved0Mar 3Absent0"));

    wait(&mut [&mut guest, &mut back], 3);
    wait(&mut [guest.press("new-party"), &mut back], 3);
    wait(&mut [back.press("follow-party"), &mut guest], 3);
    assert_eq!((guest.model().route.path(), guest.page().texts("#standing").len()), ("party/pro", 2));
    assert_ne!(guest.page().attribute("#invite", "data-value").unwrap(), invite);
    assert_eq!(back.reloaded().page().text("#party-code"), guest.page().text("#party-code"));
}

#[test]
fn two_who_open_a_new_party_at_once_end_up_in_one() {
    let (mut host, mut guest) = party();
    let mut other = host.beside(3);
    other.open(&host.page().attribute("#invite", "data-value").unwrap()).press("join");
    wait(&mut [&mut host, &mut guest, &mut other], 3);
    host.press("leave").press("confirm");
    wait(&mut [&mut guest, &mut other], 3);
    assert_eq!(
        (guest.page().has("#invite"), &*guest.page().texts(".scoreboard h2")[0]),
        (false, "2 players")
    );
    wait(&mut [guest.press("new-party"), other.press("new-party")], 3);
    wait(&mut [other.press("follow-party"), &mut guest], 3);
    assert_eq!(guest.page().texts("#standing").len(), 2);
}

#[test]
fn the_teachers_page_opens_a_party_whose_host_only_shows() {
    let mut teacher = Tab::new(1);
    for lesson in 1..=3 {
        wait(&mut [teacher.open("teachers").press("open-projector")], 2);
        let party = teacher.model().cx.room.live.party.as_ref().unwrap();
        assert!(party.is_projector && teacher.page().has("#start"), "lesson {lesson}");
        wait(&mut [teacher.press("leave").press("confirm")], 1);
    }
}

#[test]
fn an_inning_cannot_be_ended_before_it_opens_and_a_class_is_not_told_that_the_absent_are_thinking() {
    let (mut host, mut guest) = party();
    wait(&mut [host.press("projector").press("start"), &mut guest], 1);
    assert!(host.page().has("#countdown") && !host.page().has("#end-inning"));
    wait(&mut [&mut host, &mut guest], 4);
    assert!(host.page().has("#end-inning") && host.page().text("#prompt").contains("1 still thinking"));
    wait(&mut [&mut host], 30);
    assert_eq!(host.page().text("#prompt"), "Only those who are away have yet to finish.");
}
