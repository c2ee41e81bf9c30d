//! One player in several browsers: the export, the backup link, a tab's own copy, and the way out of an in-app browser.

use number_baseball::reducer::backup::BackupEvent;
use number_baseball::reducer::{Environment, Event, InAppBrowser, Key, Msg};
use number_baseball::store::{Earned, Theme};
use percent_encoding::percent_decode_str;

use crate::harness::disk::Memory;
use crate::harness::{Tab, device};

const KAKAO: &str = "Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK 10.4";

fn in_kakao(seed: u64) -> Tab {
    Tab::within(
        Environment { in_app: InAppBrowser::of(KAKAO), ..Environment::default() },
        seed,
        &Memory::default(),
    )
}

fn value(tab: &Tab, id: &str) -> String {
    tab.page().attribute(&format!("#{id}"), "data-value").unwrap()
}

fn way_out(tab: &Tab) -> String {
    let href = tab.page().attribute("#open-browser", "href").unwrap();
    percent_decode_str(href.split_once("url=").unwrap().1).decode_utf8().unwrap().into()
}

/// Has games, a name, a theme, half a daily and a duel by link that waits for a friend.
fn sam(games: usize) -> (Tab, String) {
    let mut tab = device(1, games);
    tab.send(Msg::Rename(Default::default(), "Sam".into()))
        .configure(|settings| settings.theme = Some(Theme::Dark));
    let duel = tab.open("daily").miss(2).begin_duel().model().route.to_string();
    (tab, duel)
}

fn assert_is_sam(tab: &mut Tab, (original, duel): &(Tab, String)) {
    let earned = |tab: &Tab| tab.store().all::<Earned>().cloned().collect::<Vec<_>>();
    assert_eq!(earned(tab), earned(original));
    assert_eq!(
        (tab.store().me().unwrap().id, tab.store().settings()),
        (original.store().me().unwrap().id, original.store().settings())
    );
    assert_eq!(tab.open("daily").table().card.rows.len(), 2);
    assert!(tab.open(duel).page().has("#send-link"));
}

#[test]
fn an_export_and_a_backup_link_each_bring_the_whole_player() {
    let mut sam = sam(12);
    let (mut by_file, mut by_link) = (Tab::new(2), Tab::new(3));
    assert_is_sam(by_file.import(&sam.0.export()), &sam);

    let link = value(sam.0.open("stats"), "backup");
    assert!(by_link.open(&link).page().text("#backup-offer").contains("Sam"));
    assert_eq!(by_link.total("solo").played, 0, "it asks first");
    assert_is_sam(by_link.press("restore"), &sam);
    by_link.open(&link).press("restore").import(&sam.0.export());
    assert_eq!(by_link.tally("solo", "rookie"), sam.0.tally("solo", "rookie"));
}

#[test]
fn an_import_replaces_no_game_under_way_and_no_setting_that_was_chosen() {
    let (mut other, mut tab) = (sam(0).0, Tab::new(2));
    let file = other
        .open("solo/pro")
        .miss(3)
        .configure(|settings| settings.broker = "wss://example.org".parse().ok())
        .export();
    tab.configure(|settings| settings.theme = Some(Theme::Light))
        .open("solo/pro")
        .miss(1)
        .open("daily")
        .win_in(1)
        .import(&file);
    assert_eq!(tab.open("solo/pro").table().card.rows.len(), 1);
    assert!(tab.open("daily").table().card.is_over());
    let settings = tab.store().settings();
    assert_eq!(
        (settings.theme, settings.broker, settings.names[0].as_str()),
        (Some(Theme::Light), None, "Sam")
    );
}

#[test]
fn a_tab_offers_its_copy_back_when_storage_has_gone_and_never_overwrites_it() {
    let mut sam = sam(5);
    let reopened = |copy: &[u8], disk: &Memory| {
        Tab::within(Environment { tab_copy: copy.into(), ..Environment::default() }, 2, disk)
    };
    sam.0.handle(Event::Tick);
    assert!(!reopened(&sam.0.kept_copy, &sam.0.disk.copy()).page().has("#restore"));

    let mut emptied = reopened(&sam.0.kept_copy, &Memory::default());
    emptied.open("solo/pro").win_in(1);
    let mut again = reopened(&emptied.kept_copy, &emptied.disk);
    assert_eq!(again.press("restore").total("solo").played, 6);
    assert!(!again.page().has("#restore") && again.open(&sam.1).page().has("#send-link"));
    assert_eq!(again.open("daily").table().card.rows.len(), 2);

    let mut open_meanwhile = sam.0;
    open_meanwhile.disk.0.borrow_mut().values.clear();
    assert_eq!(open_meanwhile.handle(Event::Wake).press("restore").total("solo").played, 5);
}

#[test]
fn the_way_out_is_on_every_screen_and_the_player_arrives_as_one_person() {
    let (mut friend, mut inside, mut chrome) = (Tab::new(1), in_kakao(2), Tab::new(3));
    for link in include_str!("../fixtures/links-v2.txt").lines() {
        assert!(way_out(in_kakao(4).open(link)).ends_with(link.trim_start_matches("#/")));
    }
    let invitation = friend.open("daily").win_in(4).shared_link("share");
    chrome.open("daily/rookie").win_in(1).share("share");
    friend.open(&inside.open(&invitation).win_in(2).shared_link("share"));

    chrome.open(&way_out(&inside)).press("restore");
    assert_eq!(chrome.table().card.rows.len(), 2);
    assert_eq!(friend.open(&value(&chrome, "share")).page().all("#standing").len(), 2);
}

#[test]
fn the_way_out_has_every_guess_and_a_duel_whose_result_is_unsent() {
    let (mut inside, mut chrome) = (in_kakao(1), Tab::new(2));
    assert_eq!(
        chrome.open(&way_out(inside.open("daily").miss(3))).press("restore").table().card.rows.len(),
        3
    );

    let first = value(chrome.open("mail/rookie").enter(472), "challenge");
    let reply = value(Tab::new(3).open(&first).enter(472).press("send-back").enter(915), "send-link");
    inside.open(&reply);
    for guess in [123, 915] {
        chrome.open(&way_out(inside.enter(guess))).press("restore");
        assert_eq!(chrome.table().card, inside.table().card);
    }
    assert_eq!((chrome.page().has("#send-link"), chrome.total("person").played), (true, 1));
}

fn reopened(tab: &Tab, disk: &Memory) -> Tab {
    Tab::within(Environment { tab_copy: tab.kept_copy.clone(), ..Environment::default() }, 9, disk)
}

#[test]
fn a_tabs_copy_is_merged_with_an_older_file_and_with_storage_that_was_full() {
    let mut tab = device(1, 3);
    let file = tab.export();
    tab.open("solo/pro").win_in(2).again().win_in(2).handle(Event::Tick);
    assert_eq!(reopened(&tab, &Memory::default()).import(&file).store().played(), 5);

    tab.open("daily").disk.leave_room_for(0);
    tab.win_in(1).handle(Event::Tick);
    assert!(reopened(&tab, &tab.disk).open("daily").table().card.is_over());
}

#[test]
fn a_tabs_copy_has_notes_and_a_draft_and_comes_in_with_storage_blocked() {
    let (mut tab, blocked) = (Tab::new(1), Memory::default());
    tab.open("solo/pro")
        .miss(1)
        .handle(Event::Tick)
        .send(Msg::Note { digit: 7, slot: None })
        .send(Msg::Key(Key::Digit(4)));
    tab.disk.0.borrow_mut().values.clear();
    blocked.0.borrow_mut().is_failing = true;
    let mut again = reopened(tab.handle(Event::Leaving), &blocked);
    let board = again.press("restore").open("solo/pro").board();
    assert_eq!((board.draft, board.notes), (tab.board().draft, tab.board().notes));
    assert!(!again.page().has("#restore"));
}

#[test]
fn a_copy_that_was_deleted_is_taken_out_of_every_entry_that_is_returned_to() {
    let mut tab = device(1, 2);
    let mut wiped = reopened(tab.handle(Event::Tick), &Memory::default());
    wiped.press("drop-copy").press("confirm").kept_copy = tab.kept_copy.clone();
    assert!(wiped.open("help").kept_copy.is_empty());
}

#[test]
fn a_restored_player_keeps_their_id_while_another_tab_is_open() {
    let (mut sam, mut tab) = (sam(3).0, Tab::new(2));
    let (shared, written) = (Memory::default(), tab.disk.log().len());
    let mut other = Tab::on(3, &shared);
    for (key, text) in tab.import(&sam.export()).disk.log().split_off(written) {
        shared.set(&key, text.as_deref());
        other.read_all();
    }
    assert_eq!(other.store().me().unwrap().ids(), sam.store().me().unwrap().ids());
}

#[test]
fn every_way_out_has_copy_and_only_an_address_that_works() {
    let android = |mark| InAppBrowser::of(&format!("Mozilla/5.0 (Linux; Android 14; wv) {mark}"));
    let browsers = ["MicroMessenger", "musical_ly", "", "Instagram", "KAKAOTALK"].map(android);
    for (place, in_app) in browsers.into_iter().chain([Some(InAppBrowser::FRAME)]).enumerate() {
        let environment =
            Environment { in_app, address: "https://example.org/".into(), ..Environment::default() };
        let page = Tab::within(environment, 1, &Memory::default()).page();
        assert_eq!((page.has("#copy-way-out"), page.has("#open-browser")), (true, place > 2), "{in_app:?}");
    }
}

#[test]
fn the_field_for_records_takes_a_link_and_a_flood_of_entries_is_refused() {
    let link = value(device(1, 2).open("stats"), "backup");
    assert!(Tab::new(2).open("stats").fill("import-text", &link).page().has("#backup-offer"));
    let entries: Vec<_> = (0..10_001)
        .map(|one| serde_json::json!({ "earned": { "name": format!("a{one}"), "value": 1 } }))
        .collect();
    let file = serde_json::json!({ "app": "number-baseball", "version": 2, "entries": entries });
    assert!(Tab::new(2).import(&file.to_string()).page().text("#notice").contains("10,000"));
}

#[test]
fn a_file_adds_the_rows_of_games_that_came_by_link() {
    let (mut old, mut new) = (device(1, 3), Tab::new(2));
    new.open(&value(old.open("stats"), "backup")).press("restore").import(&old.export());
    assert_eq!((new.page().all("#game").len(), new.total("solo").played), (3, 3));
}

#[test]
fn another_players_backup_is_pointed_out() {
    let link = value(sam(1).0.open("stats"), "backup");
    assert!(
        device(2, 1).open(&link).page().has("#other-player")
            && !Tab::new(3).open(&link).page().has("#other-player")
    );
}

#[test]
fn any_in_app_browser_is_known_and_no_real_browser_is() {
    let iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148";
    let android = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Mobile Safari/537.36";
    let agents =
        [iphone.into(), format!("{iphone} Safari/604.1"), android.replace("K)", "K; wv)"), android.into()];
    assert_eq!(agents.map(|agent| InAppBrowser::of(&agent).is_some()), [true, false, true, false]);
}

#[test]
fn storage_that_is_not_safe_is_mentioned_once_there_is_something_to_lose() {
    let is_advised = |tab: &mut Tab| tab.open("menu").page().has("#keep-safe");
    assert!(
        !is_advised(&mut device(1, 1))
            && !is_advised(device(1, 3).handle(Event::Backup(BackupEvent::StorageKept(true))))
    );
    let mut tab = device(1, 3);
    assert!(is_advised(&mut tab) && tab.press("keep-safe").page().has("#install"));
    assert!(is_advised(&mut tab), "looking makes no backup");
    assert!(!is_advised(&mut tab.press("keep-safe").press("backup").reloaded()));
    assert!(!is_advised(device(1, 3).open("menu").press("close-advice")));
}

#[test]
fn one_field_opens_a_link_a_code_or_a_backup_among_a_chats_words() {
    let (link, file) = (value(device(1, 2).open("stats"), "backup"), device(1, 2).export());
    for (text, route) in [
        (
            "[Jo] [3:05 PM] look (https://example.org/#/nowhere) https://example.org/b/#/solo/pro. Nice!"
                .into(),
            "solo/pro",
        ),
        ("kakaotalk://web/openExternal?url=https%3A%2F%2Fexample.org%2F%23%2Fsolo%2Fpro".into(), "solo/pro"),
        (format!("나에게\n{link}\n오후 3:05"), "restore/"),
        (
            link.as_bytes().chunks(80).map(|line| String::from_utf8_lossy(line) + "\n").collect::<String>()
                + "sent",
            "restore/",
        ),
        ("Join my party! The code is abcd-2345.".into(), "p/"),
        (format!("Jo: {file}"), "stats"),
        ("see you at the ballpark at eight, then".into(), "open"),
    ] {
        let mut tab = Tab::new(2);
        assert!(tab.open("open").fill("open", &text).model().route.path().starts_with(route), "{text}");
        assert_eq!((tab.notice().is_some(), tab.page().has("#problem")), (route == "open", false));
    }
}

#[test]
fn an_export_imports_as_a_chat_leaves_it_and_a_wrong_encoding_is_named() {
    let mut tab = device(1, 25);
    let file = tab.send(Msg::Rename(Default::default(), "민지 Kim".into())).open("daily").win_in(2).export();
    let curled: String = file
        .split('"')
        .enumerate()
        .map(|(place, piece)| format!("{piece}{}", ['“', '”'][place % 2]))
        .collect();
    let wrapped =
        file.chars().collect::<Vec<_>>().chunks(72).map(String::from_iter).collect::<Vec<_>>().join("\r\n");
    for pasted in [curled, wrapped, file.replace(",\n", ",\u{a0}"), format!("{{Jo}} 3:05 {file} {{^^}}")] {
        let mut other = Tab::new(2);
        assert_eq!(
            other.open("stats").fill("import-text", &pasted).store().played(),
            26,
            "{:?}",
            other.notice()
        );
        assert_eq!(other.store().settings().names[0].as_str(), "민지 Kim");
    }
    assert!(
        Tab::new(2).import(&file.replace("민지", "\u{fffd}\u{fffd}")).page().text("#notice").contains("ANSI")
    );
}

#[test]
fn another_tab_leaves_what_is_typed_in_the_solver_alone() {
    let mut tab = Tab::new(1);
    tab.open("solve/rookie").send(Msg::Key(Key::Digit(4)));
    Tab::on(2, &tab.disk).open("menu");
    assert_eq!(tab.read_all().board().draft.to_string(), "4");
}

#[test]
fn whatsapp_is_known_though_it_passes_for_safari_or_chrome() {
    let name = |user_agent| InAppBrowser::of(user_agent).and_then(|app| app.name);
    assert_eq!(name("(iPhone) Safari/604.1 [WAiOS/2.25.31]"), Some("WhatsApp"));
    assert_eq!(name("(Android 15) Safari/537.36 [WA4A/2.25.32.75;]"), Some("WhatsApp"));
    assert_eq!(InAppBrowser::of("(iPhone) Safari/604.1"), None);
}

#[test]
fn a_new_browser_takes_an_imported_theme_unless_auto_was_chosen_there() {
    let file = sam(0).0.export();
    for (chosen, theme) in [(None, Theme::Dark), (Some(Theme::System), Theme::System)] {
        let mut tab = Tab::new(2);
        tab.configure(|settings| settings.theme = chosen).import(&file);
        assert_eq!(tab.store().settings().theme, Some(theme));
    }
}
