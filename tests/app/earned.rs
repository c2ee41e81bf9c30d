//! What a player has earned is never lowered.

use std::collections::BTreeMap;

use baseball_rules::Code;
use fastrand::Rng;
use number_baseball::career::{self, Streaks, earnings, kind, season};
use number_baseball::reducer::Event;
use number_baseball::store::decode;
use serde_json::Value;

use crate::harness::disk::{Memory, Values};
use crate::harness::{Tab, language, play, texts};

fn solve_lesson(tab: &mut Tab, number: usize) -> &mut Tab {
    let secret: Code = decode(&tab.open(&format!("lesson/{number}")).board().state["secret"]).unwrap();
    tab.enter(secret)
}

fn meet_the_boss(tab: &mut Tab, wins: bool) -> &mut Tab {
    let park = season::Park::present(tab.store());
    match park.number() {
        5.. => tab,
        _ if wins => crate::season::skip_ahead(tab),
        _ => tab.open(park.boss().new_try().path()).give_up(),
    }
}

/// Plays games as the league of version 2 recorded them.
fn after_league_games(seed: u64, games: &[(&str, bool)]) -> Tab {
    let mut tab = Tab::new(seed);
    tab.set_clock(|clock| clock.now += seed * 1_000_000);
    for &(opponent, wins) in games {
        tab.open(&format!("league/friendly/{opponent}")).enter(918);
        if wins {
            tab.win_in(1)
        } else {
            tab.give_up()
        };
    }
    let as_league =
        |(key, text): (String, String)| (key, text.replace(r#""league":false"#, r#""league":true"#));
    Tab::on(seed + 10, &Memory::holding(tab.disk.values().into_iter().map(as_league).collect()))
}

fn rush(tab: &mut Tab, solves: usize) -> &mut Tab {
    tab.open("rush").again().press("start");
    for _ in 0..solves {
        tab.enter(decode::<Code>(&tab.board().state["position"]["secret"]).unwrap());
    }
    tab.give_up()
}

/// What the screens show, each so that more is better.
fn shown(tab: &mut Tab) -> BTreeMap<String, i64> {
    let hub = tab.open("puzzle").page();
    let (store, today) = (tab.store(), tab.clock.get().today);
    let rush_best =
        hub.text("#rush").chars().filter(char::is_ascii_digit).collect::<String>().parse().unwrap_or(0);
    let mut shown = BTreeMap::from([
        ("rank".into(), season::steps(store) as i64),
        ("stars".into(), season::total_stars(store) as i64),
        ("rush".into(), rush_best),
    ]);
    for lesson in 1..4 {
        let is_learnt = tab.reloaded().open(&format!("lesson/{lesson}")).page().has("[data-learnt]");
        shown.insert(format!("lesson {lesson}"), is_learnt.into());
    }
    shown.extend(
        career::feats::all(texts(language("en")), store)
            .iter()
            .map(|&(name, _, is_earned)| (name.into(), is_earned.into())),
    );
    for kind in [kind::SOLO, kind::DAILY] {
        let rules = "rookie".parse().unwrap();
        shown.insert(format!("{kind} streak"), Streaks::of(store, &kind, rules, today).best.into());
        shown.insert(
            format!("{kind} time"),
            earnings::best_millis(store, &kind, rules).map_or(i64::MIN, |millis| -(millis as i64)),
        );
    }
    shown
}

#[test]
fn no_replay_import_fold_or_clock_lowers_what_was_earned_in_any_order() {
    let mut highest = BTreeMap::<String, i64>::new();
    for seed in 0..6 {
        let (mut random, mut tabs) = (Rng::with_seed(seed), [1, 2, 3].map(|one| Tab::new(10 * seed + one)));
        let mut files: Vec<(String, BTreeMap<String, i64>)> = Vec::new();
        for _ in 0..90 {
            let tab = &mut tabs[random.usize(..3)];
            let mut floor = vec![shown(tab)];
            match random.u8(..10) {
                0 => _ = solve_lesson(tab, random.usize(1..4)).again(),
                1 | 2 => _ = meet_the_boss(tab, random.u8(..4) > 0),
                3 => _ = rush(tab, random.usize(..4)),
                4 => _ = play(tab.open("solo/rookie"), &mut random, 9),
                5 => {
                    let is_open = !tab.next_day().open("daily/rookie").table().card.is_over();
                    if is_open && random.u8(..4) > 0 {
                        tab.win_in(1)
                    } else {
                        tab.give_up()
                    };
                }
                6 => {
                    _ = tab.set_clock(|clock| {
                        (clock.today, clock.now) =
                            (clock.today.week_before().unwrap(), clock.now - 604_800_000)
                    })
                }
                7 => files.push((tab.export(), floor[0].clone())),
                _ => {
                    if let Some((file, theirs)) = random.choice(&files) {
                        tab.import(file);
                        floor.push(theirs.clone());
                    }
                }
            }
            let after = shown(&mut tab.reloaded());
            for (name, before) in floor.into_iter().flatten() {
                assert!(after[&name] >= before, "seed {seed}: {name} fell from {before} to {}", after[&name]);
                highest.entry(name).and_modify(|most| *most = before.max(*most)).or_insert(before);
            }
        }
    }
    assert!(
        highest["rank"] >= 2
            && highest["rush"] == 3
            && highest["daily streak"] >= 2
            && highest["lesson 1"] == 1,
        "{highest:?}"
    );
}

/// As the release before earnings were written down would have stored it.
fn with_nothing_written_down(mut values: Values) -> Memory {
    values.retain(|key, _| !key.starts_with("earned:"));
    Memory::holding(values)
}

#[test]
fn what_older_storage_and_exports_showed_is_brought_forward_before_they_are_merged() {
    let mut loser = after_league_games(1, &[("goldfish", false)]);
    let mut climber = after_league_games(
        2,
        &[("goldfish", true), ("goldfish", false), ("goldfish", true), ("plodder", true), ("plodder", true)],
    );
    let before = shown(rush(solve_lesson(&mut climber, 2), 2));
    assert_eq!([before["rank"], before["rush"], before["lesson 2"]], [2, 2, 1]);

    let mut old = Tab::on(3, &with_nothing_written_down(climber.disk.values()));
    assert_eq!(shown(old.import(&loser.export())), before);

    let mut file: Value = serde_json::from_str(&climber.export()).unwrap();
    file["entries"].as_array_mut().unwrap().retain(|entry| entry.get("earned").is_none());
    assert_eq!(shown(loser.import(&file.to_string()))["rank"], 2);
}

#[test]
fn a_lesson_stays_learnt_while_it_is_tried_again() {
    let mut tab = Tab::new(1);
    assert!(!tab.open("lesson/1").page().has("[data-learnt]"));
    assert!(solve_lesson(&mut tab, 1).again().page().has("[data-learnt]"));
}

#[test]
fn games_whose_skill_never_came_get_it_after_a_reload() {
    let mut tab = Tab::new(1);
    let ids = [3, 4].map(|guesses| tab.open("solo/3of1-6").again().win_in(guesses).board().id);
    let mut later = Tab::loading(2, &tab.disk);
    later.grades_games = true;
    later.open("solo/pro").finish_all_downloads();
    assert!(ids.iter().all(|id| later.store().record(id).unwrap().skill.is_some()));
}

#[test]
fn with_no_solver_the_dodger_scores_nothing() {
    let mut tab = Tab::new(1);
    tab.holds_answers = true;
    tab.open("dodge/rookie").enter(123).held_answers.clear();
    assert!(tab.handle(Event::Solver(None)).table().card.rows.is_empty() && tab.page().has("#missing"));
    assert_eq!(tab.handle(Event::Wake).deliver_answer().table().card.rows.len(), 1);
}

#[test]
fn a_rush_runs_on_when_the_clock_is_set_back() {
    let mut tab = Tab::new(1);
    tab.open("rush").press("start").set_clock(|clock| clock.now += 100_000).handle(Event::Tick);
    tab.set_clock(|clock| clock.now -= 3_600_000).handle(Event::Tick);
    assert!(!tab.set_clock(|clock| clock.now += 60_000).handle(Event::Tick).page().has("#ending"));
    assert!(tab.set_clock(|clock| clock.now += 20_000).handle(Event::Tick).page().has("#ending"));
}

#[test]
fn a_lesson_that_is_opened_by_its_number_shows_the_stars_that_it_earns() {
    let mut tab = Tab::new(1);
    let secret: Code = decode(&tab.open("lesson/2").board().state["secret"]).unwrap();
    assert!(!tab.page().has("#stars"));
    assert_eq!(tab.enter(secret).page().attribute("#stars", "data-stars").unwrap(), "3");
}
