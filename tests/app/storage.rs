//! Storage that is long in use, shared between tabs, cut off, full, damaged, or from a later release.

use fastrand::Rng;
use number_baseball::reducer::{Confirmation, Event, Key, Msg, Notice};
use number_baseball::store::{Kind, RECENT_GAMES, Verdict};
use serde_json::{Value, json};

use crate::harness::disk::{Memory, Values, apply, size};
use crate::harness::{Tab, device, language, old_export, play};

/// What Chromium and Firefox allow a site, in characters.
const QUOTA: usize = 5 * 1024 * 1024;

fn edit(disk: &Memory, key: &str, change: impl FnOnce(&mut Value)) {
    let mut json = serde_json::from_str(&disk.values()[key]).unwrap();
    change(&mut json);
    disk.set(key, Some(&json.to_string()));
}

fn json_at(disk: &Memory, key: &str) -> Value {
    serde_json::from_str(&disk.values()[key]).unwrap()
}

#[test]
fn folded_games_add_up_exactly_and_each_keeps_its_result() {
    let mut tab = Tab::new(1);
    let games = play(tab.open("solo/rookie"), &mut Rng::with_seed(1), 1_100);
    let runs: Vec<u32> = games.split(Option::is_none).map(|run| run.len() as u32).collect();
    let ledger = Tab::on(2, &tab.disk).store().ledger(&Kind::new("solo"), "rookie".parse().unwrap());
    let tally = &ledger.tally;
    assert_eq!((tally.played, tally.won), (1_100, runs.iter().sum()));
    assert_eq!((Some(&tally.streak), Some(&tally.best_streak)), (runs.last(), runs.iter().max()));
    let kept =
        ledger.games.iter().map(|game| (game.verdict == Verdict::Won).then_some(game.guesses as usize));
    assert_eq!(kept.collect::<Vec<_>>(), games);
    assert!(ledger.games.iter().all(|game| game.day == tab.clock.get().today.ordinal()));
    assert_eq!(tab.disk.values().keys().filter(|key| key.starts_with("archive:")).count(), 3);
}

#[test]
fn fifty_thousand_games_with_skill_scores_stay_under_a_fifth_of_the_quota() {
    let mut tab = Tab::new(1);
    for part in 0..5 {
        let mut file: Value =
            serde_json::from_str(&old_export("solo", part * 10_000..(part + 1) * 10_000, 14)).unwrap();
        file["version"] = 2.into();
        for entry in file["entries"].as_array_mut().unwrap() {
            let record = entry["record"].as_object_mut().unwrap();
            let [ended, ..] = ["ended", "device", "order"].map(|old| record.remove(old).unwrap());
            record.insert("sequence".into(), (ended.as_u64().unwrap() / 1000).into());
            record.insert("day".into(), record["began"].clone());
            record.insert("skill".into(), 82.into());
        }
        tab.import(&file.to_string());
    }
    let ledger = Tab::on(2, &tab.disk).store().ledger(&Kind::new("solo"), "classic".parse().unwrap());
    assert_eq!(
        ledger.games.iter().filter(|game| game.skill == Some(82) && game.guesses == 5).count(),
        50_000
    );
    let used = size(&tab.disk.values());
    println!("50,000 games take {used} characters");
    assert!(used < QUOTA / 5, "{used} characters");
}

#[test]
fn ten_years_of_dailies_fold_and_each_still_opens_whole() {
    let mut tab = Tab::new(1);
    tab.import(&old_export("daily", 0..3_650, 1));
    println!("3,650 dailies take {} characters", size(&tab.disk.values()));
    assert!(size(&tab.disk.values()) < QUOTA / 12);
    let record = Tab::on(2, &tab.disk).store().record("daily-classic-2014-01-01").unwrap();
    assert_eq!((record.card.rows.len(), record.millis, record.verdict()), (5, 90_000, Verdict::Won));

    let mut tab = Tab::new(3);
    for day in 0..RECENT_GAMES + 5 {
        tab.open("daily").win_in(day % 3 + 2).next_day();
    }
    assert_eq!(tab.open("daily/classic/2026-12-26").table().card.rows.len(), 3);
    assert_eq!((tab.table().verdict(), tab.total("daily").played), (Some(Verdict::Won), 25));
}

#[test]
fn a_crash_between_any_two_writes_loses_and_doubles_nothing() {
    let (mut values, mut records) = (Values::new(), 0);
    for change in device(1, RECENT_GAMES + 5).disk.log() {
        apply(&mut values, &change);
        records += u32::from(change.0.starts_with("record:") && change.1.is_some());
        let mut tab = Tab::on(2, &Memory::holding(values.clone()));
        assert_eq!(tab.open("solo/rookie").total("solo").played, records);
    }
    assert_eq!(records as usize, RECENT_GAMES + 5);
}

#[test]
fn two_tabs_that_finish_games_unaware_of_each_other_both_count() {
    let mut first = device(1, RECENT_GAMES + 3);
    let mut second = Tab::on(2, &first.miss(1).disk.copy());
    let start = first.disk.log().len();
    // Both finish the game in progress, and then one each of their own.
    first.win_in(1).again().win_in(1);
    second.open("solo/rookie").win_in(1).again().win_in(1);
    let mut values = second.disk.values();
    first.disk.log()[start..].iter().for_each(|change| apply(&mut values, change));
    assert_eq!(Tab::on(3, &Memory::holding(values)).total("solo").played as usize, RECENT_GAMES + 3 + 3);
}

#[test]
fn an_older_copy_of_a_game_cannot_take_a_guess_or_a_result_back() {
    let (mut tab, key) = (Tab::new(1), "board:solo/rookie");
    for step in [|tab: &mut Tab| _ = tab.miss(1), |tab: &mut Tab| _ = tab.give_up()] {
        let older = tab.open("solo/rookie").miss(1).disk.values();
        step(&mut tab);
        let newer = tab.disk.values();
        tab.disk.set(key, Some(&older[key]));
        assert_eq!(tab.read_all().disk.values()[key], newer[key]);
    }
}

#[test]
fn of_two_guesses_thrown_at_once_in_two_tabs_the_lost_one_is_named() {
    for rows_before in [0, 2] {
        let mut first = Tab::new(1);
        let mut second = Tab::on(2, &first.open("solo/pro").miss(rows_before).disk.copy());
        first.enter("0123");
        second.open("solo/pro").enter("0456");
        first.disk.set("board:solo/pro", Some(&second.disk.values()["board:solo/pro"]));
        assert_eq!(first.read_all().notice(), Some(Notice::Overtaken("0123".parse().unwrap())));
        assert_eq!(first.table().card, second.table().card);
    }
}

#[test]
fn a_question_goes_with_its_game() {
    let mut first = Tab::new(1);
    first.open("solo/rookie").miss(1).send(Msg::Ask(Box::new(Confirmation::new("", "", Msg::GiveUp))));
    Tab::on(2, &first.disk).open("solo/rookie").win_in(1).again().miss(1);
    first.send(Msg::Confirm);
    assert_eq!((first.table().card.resigned, first.table().card.rows.len()), (None, 1));
}

#[test]
fn a_game_outlasts_storage_that_fails_for_a_while() {
    let mut tab = Tab::new(1);
    tab.open("solo/pro").miss(2).disk.0.borrow_mut().is_failing = true;
    assert!(tab.miss(1).handle(Event::Wake).model().saving_fails);
    let mut unaware = Tab::on(2, &tab.disk);
    unaware.open("solo/pro").enter("0123");
    tab.disk.0.borrow_mut().is_failing = false;
    // A tab that started while nothing could be read must not overwrite what it never saw.
    assert_eq!(unaware.handle(Event::Tick).table().card.rows.len(), 2);
    assert!(!tab.handle(Event::Tick).model().saving_fails);
    assert_eq!(Tab::on(3, &tab.disk).open("solo/pro").table().card, tab.table().card);
    assert_eq!(tab.table().card.rows.len(), 3);
}

#[test]
fn a_later_version_or_an_unknown_kind_is_never_changed() {
    let later = [
        ("board:solo/rookie", r#"{"version":3,"board":"?"}"#),
        (
            "board:race/rookie",
            r#"{"version":2,"board":{"name":"race/rookie","id":"a","state":{"format":"relay"}}}"#,
        ),
        ("board:party/pro", r#"{"version":2,"board":{"name":"party/pro","route":"party/pro","id":"b"}}"#),
        ("circle:1", r#"{"version":2,"circle":{}}"#),
        ("record:z", r#"{"version":2,"record":{"id":"z","card":{"format":"relay"}}}"#),
    ];
    let values = Values::from(later.map(|(key, text)| (key.into(), text.into())));
    let mut tab = Tab::on(1, &Memory::holding(values.clone()));
    play(tab.open("solo/rookie"), &mut Rng::with_seed(1), RECENT_GAMES + 2);
    tab.open("race/rookie").miss(1).open("menu").read_all().open("race/rookie");
    assert_eq!((tab.table().card.rows.len(), tab.total("solo").played), (1, 22));
    assert!(tab.html().contains("later-data"));
    assert!(tab.disk.log().iter().all(|(key, _)| !values.contains_key(key)));
}

#[test]
fn what_a_later_release_added_is_written_back_for_as_long_as_it_applies() {
    let (mut tab, board) = (device(1, 1), "board:solo/rookie");
    tab.miss(1).configure(|settings| settings.language = Some(language("ko")));
    let record = tab.disk.values().into_keys().find(|key| key.starts_with("record:")).unwrap();
    edit(&tab.disk, &record, |json| json["record"]["terms"]["weather"] = "rain".into());
    edit(&tab.disk, board, |json| {
        json["board"]["tilt"] = 7.into();
        json["board"]["state"]["wind"] = json!([1]);
    });
    edit(&tab.disk, "settings", |json| {
        json["settings"]["theme"] = "sepia".into();
        json["settings"]["volume"] = 3.into();
    });

    let settings = tab.read_all().store().settings();
    assert_eq!(settings.language, Some(language("ko")));
    tab.configure(|settings| settings.assist = true).miss(1).send(Msg::Key(Key::Digit(1)));
    let (settings, stored) =
        (&json_at(&tab.disk, "settings")["settings"], &json_at(&tab.disk, board)["board"]);
    assert_eq!(json!([settings["theme"], settings["volume"], settings["assist"]]), json!(["sepia", 3, true]));
    assert_eq!(json!([stored["tilt"], stored["state"]["wind"], stored["draft"]]), json!([7, [1], "1"]));

    play(&mut tab, &mut Rng::with_seed(1), RECENT_GAMES + 5);
    assert!(!tab.disk.values()[board].contains("tilt"));
    assert_eq!(json_at(&tab.disk, &record)["record"]["terms"]["weather"], "rain");
    let mut other = Tab::new(2);
    assert!(other.import(&tab.export()).export().contains("rain"));
    assert_eq!([tab.total("solo").played, other.total("solo").played], [26, 26]);
}
