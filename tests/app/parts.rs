//! The app while its later parts are late, or fail to come.

use number_baseball::app;
use number_baseball::reducer::{Download, Event, Key, Msg, Place};

use crate::harness::disk::Memory;
use crate::harness::{Tab, device, language};

fn first_visit(path: &str) -> Tab {
    let mut tab = Tab::loading(1, &Memory::default());
    tab.open(path);
    tab
}

#[test]
fn the_first_part_plays_and_records_solo_and_the_daily_by_itself() {
    for (path, kind) in [("", "solo"), ("solo/pro", "solo"), ("daily", "daily")] {
        let mut tab = first_visit(path);

        assert!(tab.win_in(3).page().has("#ending"), "{path}");
        assert_eq!(Tab::on(2, &tab.disk).total(kind).won, 1);
    }
}

/// A route for each first word in the table of routes, among the released links or with nothing more to it.
fn one_route_of(word: &str) -> String {
    let files = [include_str!("../fixtures/links-v2.txt"), include_str!("../fixtures/links-v2-season.txt")];
    let released = files.into_iter().flat_map(str::lines);
    let mut paths = released.map(|link| link.trim_start_matches("#/"));
    match word {
        "solo" | "race" | "duel" | "dodge" | "referee" | "compose" | "mail" | "party" | "projector" => {
            format!("{word}/rookie")
        }
        "rival" | "online" => format!("{word}/race/rookie"),
        "puzzle" | "save" => format!("{word}/1/1"),
        _ => paths.find(|path| path.starts_with(&format!("{word}/"))).unwrap_or(word).into(),
    }
}

#[test]
fn every_route_opens_cold_with_its_own_part_as_it_does_with_all() {
    for &(word, part) in app::ROUTES {
        let route = one_route_of(word);
        let mut cold = first_visit(&route);
        if let Some(part) = part {
            assert_eq!(cold.downloading, [Download::Part(part)], "{route}");
            cold.finish_downloads(true);
        }
        // Some routes only lead to one in another part.
        if let Place::Awaited(next) = cold.model().place {
            assert_ne!(cold.model().route.path(), route);
            cold.downloading.retain(|&download| download == Download::Part(next));
            cold.finish_downloads(true);
        }
        let title = |tab: &Tab| tab.page().text("h1");
        assert_eq!(title(&cold), title(Tab::new(1).open(&route)), "{route}");
        assert!(!matches!(cold.model().place, Place::Awaited(_)), "{route}");
    }
}

#[test]
fn stored_games_are_not_touched_until_the_part_that_reads_them_has_come() {
    let disk = device(1, 2).disk.copy();
    let mut tab = Tab::loading(2, &disk);
    assert!(tab.open("solo/rookie").page().has("#awaited") && disk.log().is_empty());
    assert_eq!(tab.finish_downloads(true).win_in(2).total("solo").played, 3);
}

#[test]
fn a_first_visit_waits_to_read_what_another_tab_has_just_written() {
    let mut first = first_visit("solo/rookie");
    Tab::on(2, &first.disk).open("solo/rookie").miss(2);
    assert!(first.read_all().page().has("#awaited"));
    assert_eq!(first.finish_all_downloads().table().card.rows.len(), 2);
}

#[test]
fn an_ending_says_that_sharing_is_awaited_and_then_has_it() {
    let mut tab = first_visit("daily");
    assert!(tab.win_in(2).page().text("#awaited").contains("share"));
    let page = tab.finish_all_downloads().page();
    assert!(page.has("#share") && !page.has("#awaited"));
}

#[test]
fn a_hint_that_is_asked_for_early_is_given_when_the_coach_comes() {
    let mut tab = first_visit("solo/rookie");
    assert!(tab.miss(1).press("hint").page().text("#awaited").contains("coach"));
    assert!(tab.finish_all_downloads().page().has("#hint-panel"));
    assert_eq!(tab.table().card.rows.len(), 1);
}

#[test]
fn keys_pressed_while_a_route_is_awaited_are_played_when_it_opens() {
    let mut tab = first_visit("race/rookie");
    for key in [Key::Digit(1), Key::Digit(2), Key::Digit(3), Key::Submit, Key::Digit(4)] {
        assert!(tab.send(Msg::Key(key)).page().has("#awaited"));
    }
    tab.finish_all_downloads();
    assert_eq!((tab.table().card.rows.len(), tab.board().draft.to_string()), (1, "4".into()));
}

#[test]
fn keys_pressed_for_an_awaited_route_do_not_go_to_another() {
    let mut tab = first_visit("race/rookie");
    assert_eq!(tab.send(Msg::Key(Key::Digit(1))).open("solo/rookie").board().draft.to_string(), "");
}

#[test]
fn a_failed_download_is_shown_and_tried_again_ever_more_slowly_or_at_once_on_waking() {
    let mut tab = first_visit("settings");
    let mut waits = Vec::new();
    for _ in 0..7 {
        assert!(tab.finish_downloads(false).page().has("#awaited #reload"));
        let failed_at = tab.clock.get().now;
        while tab.downloading.is_empty() {
            tab.handle(Event::Tick);
        }
        waits.push((tab.clock.get().now - failed_at) / 1_000);
    }
    assert!(waits[0] < 4 && waits[4] >= 16 && (30..33).contains(&waits[6]), "{waits:?}");
    assert!(tab.finish_downloads(false).handle(Event::Wake).finish_all_downloads().page().has("[lang=ko]"));
}

#[test]
fn the_game_goes_on_in_the_old_language_until_the_new_one_comes() {
    let mut tab = Tab::new(1);
    tab.holds_downloads = true;
    tab.configure(|settings| settings.language = Some(language("ko"))).open("solo/rookie").miss(1);
    assert!(tab.finish_downloads(false).page().has("#missing"));
    let page = tab.handle(Event::Wake).finish_all_downloads().page();
    assert!(!page.has("#missing") && page.text("#key-submit").contains("던지기"), "{}", page.html);
}

#[test]
fn a_returning_player_waits_for_the_game_that_they_left_and_is_dealt_no_other() {
    let mut before = device(1, 1);
    before.open("duel/rookie").enter(123);
    let mut tab = Tab::loading(2, &before.disk.copy());
    assert!(tab.open("").page().has("#awaited"));
    assert_eq!(tab.finish_all_downloads().model().route.path(), "duel/rookie");
}

#[test]
fn version_1_storage_is_not_touched_until_the_part_that_reads_it_has_come() {
    let disk = Memory::holding(serde_json::from_str(include_str!("../fixtures/storage-v1.json")).unwrap());
    let mut tab = Tab::loading(1, &disk);
    assert!(tab.open("solo/pro").page().has("#awaited"));
    assert_eq!(disk.log(), []);
    assert_eq!(tab.finish_all_downloads().table().card.rows.len(), 2);
}

#[test]
fn keys_for_an_awaited_puzzle_wait_for_its_rows_too() {
    let mut tab = first_visit("puzzle/1/1");
    tab.holds_answers = true;
    tab.send(Msg::Key(Key::Digit(1))).finish_all_downloads().send(Msg::Key(Key::Digit(2)));
    assert_eq!(tab.deliver_answer().deliver_answer().board().draft.to_string(), "12");
}

#[test]
fn a_friends_link_keeps_its_welcome_until_it_opens() {
    let link = include_str!("../fixtures/links-v2.txt").lines().next().unwrap();
    assert!(first_visit(link).html().contains("A friend sent you"));
}
