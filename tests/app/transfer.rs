//! Export and import.

use fastrand::Rng;
use number_baseball::reducer::Notice;
use number_baseball::store::ImportError;

use crate::harness::{Tab, device, language, old_export, play, texts};

const OLD_FILE: &str = include_str!("../fixtures/export-v1.json");

fn assert_refused(tab: &mut Tab, file: &str, error: &ImportError) {
    let before = tab.open("stats").disk.values();
    assert_eq!(tab.import(file).notice(), Some(Notice::says(texts(language("en")).import_error(error))));
    assert_eq!(tab.disk.values(), before);
}

fn assert_adds(tab: &mut Tab, file: &str, games: u32) {
    assert_eq!(
        tab.import(file).page().text("#prompt"),
        format!("Imported {games} new game{}.", if games == 1 { "" } else { "s" })
    );
}

#[test]
fn imports_in_any_order_and_any_number_of_times_give_the_same_totals() {
    let mut random = Rng::with_seed(1);
    let mut devices = [1, 2, 3].map(|seed| device(seed, 0));
    let (mut files, mut played) = (Vec::new(), 0);
    for _ in 0..60 {
        let tab = &mut devices[random.usize(..3)];
        let games = random.usize(..25);
        played += play(tab.open("solo/rookie"), &mut random, games).len() as u32;
        files.push(tab.export());
        tab.import(&files[random.usize(..files.len())]);
    }
    for tab in &mut devices {
        random.shuffle(&mut files);
        files.iter().for_each(|file| _ = tab.import(file));
        let values = tab.disk.values();
        files.iter().for_each(|file| assert_adds(tab, file, 0));
        assert_eq!(tab.disk.values(), values);
    }
    assert_eq!(devices[0].total("solo").played, played);
    assert!(devices.iter().all(|tab| tab.tally("solo", "rookie") == devices[0].tally("solo", "rookie")));
}

#[test]
fn a_restored_phone_and_its_original_merge_without_loss() {
    let mut original = device(1, 25);
    let mut restored = Tab::on(2, &original.disk.copy());
    play(&mut original, &mut Rng::with_seed(2), 30);
    play(restored.open("solo/rookie"), &mut Rng::with_seed(3), 30);
    assert_eq!(original.import(&restored.export()).total("solo").played, 85);
}

#[test]
fn a_streak_runs_on_after_an_import_and_so_does_a_game_under_way() {
    let [mut old, mut new] = [1, 2].map(|seed| device(seed, 0));
    (0..5).for_each(|_| _ = old.win_in(1).again());
    new.import(&old.open("solo/pro").miss(2).export()).open("solo/rookie").win_in(1);
    assert_eq!(new.tally("solo", "rookie").streak, 6);
    assert_eq!(new.open("solo/pro").table().card.rows.len(), 2);
}

#[test]
fn a_daily_played_on_two_devices_keeps_its_first_result() {
    for days_after in [0, 25] {
        let [mut first, mut later] = [1, 2].map(|seed| device(seed, 0));
        first.open("daily").give_up();
        later.set_clock(|clock| clock.now += 1_000_000).open("daily").win_in(1);
        (0..days_after).for_each(|_| _ = first.next_day().open("daily").win_in(1));
        let files = [first.export(), later.export()];
        for tab in [&mut first, &mut later] {
            let total = tab.open("stats").import(&files[0]).import(&files[1]).total("daily");
            assert_eq!((total.played, total.won), (1 + days_after, days_after));
            assert!(tab.open("daily/classic/2026-12-25").table().card.resigned.is_some());
        }
    }
}

#[test]
fn old_totals_and_the_games_that_they_cover_count_once_in_either_order() {
    let games = old_export("solo", 1..61, 5);
    let totals = r#"{"app":"number-baseball","version":1,"entries":[{"totals":{"device":"old","kind":"solo",
        "rules":"classic","through":[50,"game-50"],"tally":{"played":50,"won":50,"drawn":0,"assisted":0,"streak":50,
        "best_streak":50,"best_millis":90000,"guesses":250,"wins_by_guesses":[0,0,0,0,50]}}}]}"#;
    for [first, second] in [[games.as_str(), totals], [totals, &games]] {
        let tally = Tab::new(1).import(first).import(second).tally("solo", "classic");
        assert_eq!((tally.played, tally.streak, tally.guesses), (60, 60, 300));
    }
}

#[test]
fn with_too_little_room_nothing_is_imported() {
    let (mut tab, file) = (device(1, 3), old_export("daily", 0..2_192, 1));
    tab.disk.leave_room_for(100_000);
    assert_refused(&mut tab, &file, &ImportError::NoRoom);
    assert_eq!((tab.total("daily").played, tab.model().saving_fails), (0, false));
    tab.disk.leave_room_for(300_000);
    assert_adds(&mut tab, &file, 2_192);
    assert_eq!(Tab::on(2, &tab.disk).total("daily").played, 2_192);
}

#[test]
fn a_refusal_names_the_entry_and_the_field() {
    let at = |number, name: &str, field: &str| ImportError::Entry {
        number,
        name: name.into(),
        field: field.into(),
    };
    let (id, through) = ("145f45e989768be7", r#""through":[4,"07a8bd3d2324bbd0"]"#);
    let mut tab = Tab::new(1);
    let current = tab.import(OLD_FILE).export();
    for (good, bad, expected) in [
        ("0:918:3S0B", "0:123:3S0B", at(2, id, "card.rows")),
        ("0:918:3S0B", "0:918:3X", at(2, id, "card.rows[2]")),
        (r#""began":"2026-12-25""#, r#""began":"2026-13-25""#, at(2, id, "began")),
        (r#""order":6,"#, "", at(2, id, "order")),
        (through, r#""through":[4294967295,"zzzz"]"#, at(26, "totals", "through")),
        (through, r#""through":[9999,"zzzz"]"#, at(26, "totals", "through")),
    ] {
        let file = OLD_FILE.replacen(good, bad, 1);
        assert_refused(&mut tab, &file, &expected);
        assert_refused(&mut Tab::new(2), &file, &expected);
    }
    let bad_day = current.replacen(r#""day":"2026-12-25""#, r#""day":"12/25/2026""#, 1);
    let number = bad_day.lines().position(|line| line.contains("12/25/2026")).unwrap();
    assert_refused(&mut tab, &bad_day, &at(number, id, "day"));
    assert_refused(&mut tab, &OLD_FILE[..OLD_FILE.len() - 30], &ImportError::Syntax { line: 27 });
}

#[test]
fn a_file_imports_alike_however_it_was_reformatted() {
    let file = device(1, 25).export();
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&file).unwrap()).unwrap();
    let expected = Tab::new(2).import(&file).disk.values();
    assert_eq!(Tab::new(2).import(&pretty.replace('\n', "\r")).disk.values(), expected);
}

#[test]
fn an_entry_of_an_unknown_kind_travels_on() {
    let entry = r#"{"trophy":{"name":"gold"}}"#;
    let file = format!(r#"{{"app":"number-baseball","version":2,"entries":[{entry}]}}"#);
    assert_eq!(Tab::new(1).import(&file).import(&file).export().matches(entry).count(), 1);
}

#[test]
fn endless_nesting_is_refused() {
    let nested = format!(r#"{{"app":"number-baseball","version":1,"entries":{}"#, "[".repeat(100_000));
    assert_refused(&mut Tab::new(1), &nested, &ImportError::Syntax { line: 1 });
}
