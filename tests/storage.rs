mod common;

use common::{Disk, Tab, apply};
use fastrand::Rng;
use number_baseball::{
    reducer::{Msg, News, Notice},
    store::{ImportError, Kind, RECENT_GAMES},
};

/// Returns each game's guesses, or `None` for a loss.
fn play(tab: &mut Tab, random: &mut Rng, games: usize) -> Vec<Option<usize>> {
    let mut game = || {
        let guesses = random.choice([None, Some(1), Some(2), Some(3)]).unwrap();
        match guesses {
            Some(guesses) => tab.win_in(guesses),
            None => tab.give_up(),
        }
        .send(Msg::NewGame);
        // The order of games must not depend on the clock.
        tab.clock.now -= random.u64(..20_000);
        guesses
    };
    (0..games).map(|_| game()).collect()
}

fn device(seed: u64, games: usize) -> Tab {
    let mut tab = Tab::new(seed, Disk::new());
    play(tab.open("solo/rookie"), &mut Rng::with_seed(seed), games);
    tab
}

#[test]
fn ten_thousand_games_add_up_exactly_and_take_no_more_room_than_thirty() {
    let mut tab = Tab::new(1, Disk::new());
    let games = play(tab.open("solo/rookie"), &mut Rng::with_seed(1), 10_000);
    let runs: Vec<u32> = games.split(Option::is_none).map(|run| run.len() as u32).collect();
    let (_, tally) = &Tab::new(2, tab.disk.clone()).model.store.tallies(Kind::Solo)[0];
    assert_eq!((tally.played, tally.won), (10_000, runs.iter().sum()));
    assert_eq!((Some(&tally.streak), Some(&tally.best_streak)), (runs.last(), runs.iter().max()));
    assert_eq!(
        tally.wins_by_guesses,
        [1, 2, 3].map(|guesses| games.iter().filter(|&&game| game == Some(guesses)).count() as u32)
    );
    assert_eq!(tab.disk.len(), device(3, 30).disk.len());
    assert!(tab.disk.values().map(String::len).sum::<usize>() < 8_000);
}

#[test]
fn a_crash_between_any_two_writes_loses_and_doubles_nothing() {
    let tab = device(1, RECENT_GAMES + 5);
    let (mut disk, mut records) = (Disk::new(), 0);
    for change in &tab.written {
        apply(&mut disk, std::slice::from_ref(change));
        records += u32::from(change.0.starts_with("record:") && change.1.is_some());
        assert_eq!(Tab::new(2, disk.clone()).total(Kind::Solo).played, records);
    }
    assert_eq!(records as usize, RECENT_GAMES + 5);
}

#[test]
fn two_tabs_that_finish_games_unaware_of_each_other_both_count() {
    let mut first = device(1, RECENT_GAMES + 3);
    let mut second = Tab::new(2, first.disk.clone());
    second.open("race/showdown").win_in(1).open("solo/rookie");
    first.written.clear();
    // Both finish the game in progress, and then one each of their own.
    first.win_in(1).send(Msg::NewGame).win_in(1);
    second.win_in(1).send(Msg::NewGame).win_in(1);
    apply(&mut second.disk, &first.written);
    assert_eq!(Tab::new(3, second.disk).total(Kind::Solo).played as usize, RECENT_GAMES + 3 + 3);
}

#[test]
fn imports_in_any_order_and_any_number_of_times_give_the_same_totals() {
    let mut random = Rng::with_seed(1);
    let mut devices = [1, 2, 3].map(|seed| device(seed, 0));
    let (mut files, mut played) = (Vec::new(), 0);
    for _ in 0..60 {
        let tab = &mut devices[random.usize(..3)];
        let games = random.usize(..15);
        played += play(tab, &mut random, games).len() as u32;
        files.push(tab.export());
        tab.import(&files[random.usize(..files.len())]);
    }
    for tab in &mut devices {
        random.shuffle(&mut files);
        for file in &files {
            tab.import(file);
        }
        let disk = tab.disk.clone();
        assert!(files.iter().all(|file| tab.import(file).model.screen.news == Some(News::Imported(0))));
        assert_eq!(tab.disk, disk);
    }
    assert_eq!(devices[0].total(Kind::Solo).played, played);
    assert!(devices.iter().all(|tab| tab.total(Kind::Solo) == devices[0].total(Kind::Solo)));
}

#[test]
fn an_import_brings_no_unfinished_game_and_extends_no_streak() {
    let [mut old, mut new] = [1, 2].map(|seed| device(seed, 0));
    old.win_in(1).send(Msg::NewGame).win_in(1).open("solo/pro").miss(2);
    new.win_in(1).import(old.export());
    let (_, tally) = &new.model.store.tallies(Kind::Solo)[0];
    assert_eq!((tally.won, tally.streak, tally.best_streak), (3, 1, 2));
    assert!(new.open("solo/pro").table().card.rows.is_empty());
}

#[test]
fn a_daily_played_on_two_devices_keeps_its_first_result() {
    let [mut first, mut later] = [1, 2].map(|seed| device(seed, 0));
    later.clock.now += 1_000_000;
    first.open("daily").give_up();
    later.open("daily").win_in(1);
    let files = [first.export(), later.export()];
    for tab in [&mut first, &mut later] {
        let total = tab.import(&files[0]).import(&files[1]).total(Kind::Daily);
        assert_eq!((total.played, total.won), (1, 0));
        assert!(tab.open("stats").open("daily").table().card.resigned.is_some());
    }
}

#[test]
fn a_file_imports_alike_in_any_encoding() {
    let file = device(1, 25).export();
    let sorted =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&file).unwrap()).unwrap();
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{file}").encode_utf16().flat_map(bytes).collect();
    let expected = device(2, 0).import(&file).disk.clone();
    for variant in [
        format!("\u{feff}{file}").into_bytes(),
        sorted.replace('\n', "\r").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(device(2, 0).import(variant).disk, expected);
    }
}

#[test]
fn a_damaged_file_is_taken_whole_or_not_at_all() {
    let (mut random, file) = (Rng::with_seed(1), device(1, 22).export());
    let mut refused = 0;
    for _ in 0..1_500 {
        let (mut tab, mut bytes) = (Tab::new(2, Disk::new()), file.clone().into_bytes());
        bytes[random.usize(..file.len())] = random.choice(*b"09\"x:-{").unwrap();
        if tab.import(bytes).model.screen.notice.is_some() {
            assert!(tab.disk.is_empty());
            refused += 1;
        }
        assert_eq!(Tab::new(3, tab.disk).model.store.set_aside_count(), 0);
    }
    assert!(refused > 1_000);
    let nested = format!(r#"{{"app":"number-baseball","version":1,"entries":{}"#, "[".repeat(100_000));
    assert_eq!(device(1, 0).import(nested).model.screen.notice, Some(Notice::Import(ImportError::Damaged)));
}

#[test]
fn any_damage_to_storage_is_survived_and_nothing_is_thrown_away() {
    let mut tab = device(1, 22);
    tab.open("duel/rookie")
        .enter(123)
        .open("referee/rookie")
        .open("daily")
        .miss(2)
        .send(Msg::Hint)
        .send(Msg::Confirm);
    let mut random = Rng::with_seed(1);
    let mut set_aside = 0;
    for _ in 0..2_000 {
        let mut disk = tab.disk.clone();
        let (key, text) = random.choice(disk.iter_mut()).unwrap();
        let place = random.usize(..text.len());
        text.replace_range(place..=place, &random.digit(16).to_string());
        let (key, text) = (key.clone(), text.clone());
        let mut damaged = Tab::new(2, disk);
        if damaged.disk.get(&key) != Some(&text) {
            assert!(damaged.export().contains(&serde_json::to_string(&text).unwrap()));
            set_aside += 1;
        }
        damaged.open("").send(Msg::NewGame).open("solo/rookie").give_up();
    }
    assert!(set_aside > 500);
}

#[test]
fn later_data_is_never_changed_and_stops_folding() {
    let later = r#"{"version":2,"entry":"?"}"#.to_owned();
    let disk =
        Disk::from(["board:solo/rookie", "device", "totals:new"].map(|key| (key.into(), later.clone())));
    let mut tab = Tab::new(1, disk.clone());
    play(tab.open("solo/rookie"), &mut Rng::with_seed(1), RECENT_GAMES + 2);
    tab.load();
    assert!(disk.iter().all(|(key, text)| tab.disk.get(key) == Some(text)));
    assert_eq!(tab.disk.keys().filter(|key| key.starts_with("record:")).count(), RECENT_GAMES + 2);
}
