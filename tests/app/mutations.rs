//! Links, stored values and import files that are nearly right. None may panic, or lose anything.

use baseball_rules::link;
use fastrand::Rng;
use number_baseball::reducer::{Msg, Place};
use serde_json::{Value, json};

use crate::harness::disk::{Memory, Values};
use crate::harness::{Tab, device};

const EXPORTS: [&str; 2] =
    [include_str!("../fixtures/export-v1.json"), include_str!("../fixtures/export-v2.json")];
const STORAGE: [&str; 2] =
    [include_str!("../fixtures/storage-v1.json"), include_str!("../fixtures/storage-v2.json")];

/// Changes, drops, doubles or cuts off at one character.
fn garble(text: &str, random: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    let place = random.usize(..characters.len());
    match random.u8(..8) {
        0 => characters.truncate(place),
        1 => _ = characters.remove(place),
        2 => characters.insert(place, characters[place]),
        _ => characters[place] = random.choice(['0', '9', '"', 'x', '-', ':', '{', '/', '한']).unwrap(),
    }
    characters.into_iter().collect()
}

/// Leaves it valid JSON, with one value somewhere inside made extreme, or of another type.
fn bend(value: &mut Value, random: &mut Rng) {
    let goes_deeper = random.u8(..12) > 0;
    match value {
        Value::Object(fields) if goes_deeper && !fields.is_empty() => {
            bend(random.choice(fields.values_mut()).unwrap(), random)
        }
        Value::Array(items) if goes_deeper && !items.is_empty() => {
            bend(random.choice(items).unwrap(), random)
        }
        Value::Array(items) if random.bool() => items.extend(items.clone()),
        Value::String(text) if !text.is_empty() && random.bool() => *text = garble(text, random),
        Value::Number(_) if goes_deeper => {
            *value = random.choice([0, 1, 2, 7, 255, u32::MAX.into(), u64::MAX]).unwrap().into()
        }
        Value::Bool(flag) if goes_deeper => *flag = !*flag,
        _ => {
            *value =
                random.choice([json!(null), json!(-1), json!(""), json!([]), json!({}), json!(true)]).unwrap()
        }
    }
}

fn mutate(text: &str, random: &mut Rng) -> String {
    match serde_json::from_str(text) {
        Ok(mut value) if random.u8(..4) > 0 => {
            bend(&mut value, random);
            value.to_string()
        }
        _ => garble(text, random),
    }
}

fn look_around(tab: &mut Tab) {
    for route in ["menu", "stats", "calendar", "circle", "league", "puzzle"] {
        assert!(tab.open(route).html().contains("<h1"));
    }
}

#[test]
fn a_damaged_link_opens_or_is_refused_and_changes_no_result() {
    let (mut random, played) = (Rng::with_seed(1), device(1, 2));
    let (mut opened, mut refused) = (0, 0);
    for link in include_str!("../fixtures/links-v2.txt").lines() {
        let (stem, token) = link.rsplit_once('/').unwrap();
        for _ in 0..300 {
            // A checksum stops nearly all garbling, so most of these are changed underneath it.
            let token = match (0..8).find_map(|version| Some((version, link::unpack(version, token).ok()?))) {
                Some((version, mut bytes)) if random.u8(..5) > 0 => {
                    let place = random.usize(..bytes.len());
                    bytes[place] =
                        random.choice([0, 1, 0x7f, 0xff, bytes[place] ^ 1, random.clone().u8(..)]).unwrap();
                    link::pack(version, &bytes)
                }
                _ => garble(token, &mut random),
            };
            let mut tab = Tab::on(2, &played.disk.copy());
            let is_refused = tab.open(&format!("{stem}/{token}")).html().contains(r#"data-testid="problem""#);
            assert!(is_refused || !matches!(tab.model().place, Place::Broken(_)));
            *if is_refused { &mut refused } else { &mut opened } += 1;
            tab.enter(123).enter(1234).html();
            assert_eq!(
                (tab.total("solo"), tab.store().damaged_count()),
                (played.total("solo"), 0),
                "{stem}/{token}"
            );
        }
    }
    assert!(opened > 200 && refused > 200, "{opened} opened, {refused} refused");
}

#[test]
fn any_damage_to_storage_is_survived_and_nothing_is_thrown_away() {
    let mut current = device(1, 23);
    current.open("duel/rookie").enter(123).open("referee/rookie").open("rush").press("start");
    current.open("lesson/1").open("daily").miss(2).send(Msg::Hint);
    let disks = STORAGE.map(|fixture| serde_json::from_str::<Values>(fixture).unwrap());
    let (mut random, mut unreadable) = (Rng::with_seed(1), 0);
    for whole in disks.into_iter().chain([current.disk.values()]) {
        for _ in 0..300 {
            let mut values = whole.clone();
            let (key, text) = random.choice(values.iter_mut()).unwrap();
            *text = mutate(text, &mut random);
            let (key, text) = (key.clone(), text.clone());
            println!("{key}: {text}");
            let mut tab = Tab::on(2, &Memory::holding(values));
            let is_unreadable = tab.store().text(&key) == Some(&text) && tab.store().check(&key).is_err();
            let route = key
                .split_once(':')
                .filter(|(kind, _)| ["board", "room"].contains(kind))
                .map_or("", |(_, route)| route);
            tab.open(route).html();
            tab.enter(123).enter(1234).give_up().again().html();
            look_around(&mut tab);
            let is_kept = |tab: &mut Tab| tab.export().contains(&json!(text).to_string());
            assert!(!is_unreadable || is_kept(&mut tab));
            unreadable += u32::from(is_unreadable);
        }
    }
    assert!(unreadable > 300, "{unreadable}");
}

#[test]
fn a_damaged_file_is_taken_whole_or_not_at_all() {
    let (mut random, mut refused) = (Rng::with_seed(1), 0);
    for file in EXPORTS.map(String::from).into_iter().chain([device(1, 30).export()]) {
        for _ in 0..400 {
            let (mut tab, damaged) = (Tab::new(2), mutate(&file, &mut random));
            let before = tab.open("stats").disk.values();
            if tab.import(&damaged).notice().is_some() {
                assert_eq!(tab.disk.values(), before);
                refused += 1;
                continue;
            }
            let mut reloaded = Tab::on(3, &tab.disk);
            assert_eq!(reloaded.counts(), tab.counts());
            let store = reloaded.store();
            assert!(
                store.keys().all(|key| store.check(key).is_ok() || key.starts_with("carried")),
                "{damaged}"
            );
            look_around(&mut reloaded);
        }
    }
    assert!((400..1_100).contains(&refused), "{refused}");
}
