//! One player in several browsers: the export, the backup link, a tab's own copy, and the way out of an in-app browser.

use number_baseball::reducer::backup::BackupEvent;
use number_baseball::reducer::{Environment, Event, InAppBrowser, Key, Msg};
use number_baseball::store::{Earned, Theme};
use percent_encoding::percent_decode_str;

use crate::harness::disk::Memory;
use crate::harness::{Tab, device, old_export};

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
    assert_eq!(by_link.open(&link).press("restore").tally("solo", "rookie"), sam.0.tally("solo", "rookie"));
}

#[test]
fn a_long_career_has_a_short_link_that_says_what_it_leaves_out() {
    let mut sam = sam(3);
    sam.0.import(&old_export("daily", 0..400, 1)).import(&old_export("solo", 0..3_000, 9));
    let (link, mut phone) = (value(&sam.0, "backup"), Tab::new(2));
    assert!(link.len() < 2_000, "{}", link.len());
    let carried = phone.open(&link).press("restore").store().played();
    assert!(
        carried > 8
            && sam.0.page().text("#backup-holds").contains(&format!("the {} older games", 3_404 - carried)),
        "{carried}"
    );
    assert_is_sam(&mut phone, &sam);
    assert_eq!(phone.import(&sam.0.export()).store().played(), 3_404);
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
    let invitation = value(friend.open("daily").win_in(4).press("share").press("share"), "share");
    chrome.open("daily/rookie").win_in(1).press("share").press("share");
    friend.open(&value(inside.open(&invitation).win_in(2).press("share").press("share"), "share"));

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
    assert!(!is_advised(&mut tab.reloaded()));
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
