//! A career that moves by a backup link reads as it did, and no order of moves loses or doubles anything.

use std::collections::BTreeSet;

use baseball_rules::circle::{Circle, Finish, Fixture, Fortnight, Member};
use baseball_rules::player::{Id, Label};
use baseball_rules::{Date, Name, Seat, daily};
use fastrand::Rng;
use number_baseball::career::season::Stage;
use number_baseball::career::{Streaks, kind};
use number_baseball::reducer::{Environment, Event, Msg};
use number_baseball::store::{Earned, Entry, Membership, ToldResults};

use crate::harness::disk::Memory;
use crate::harness::{Tab, play};

const ADDRESS: &str = "https://someone.github.io/number-baseball/";
const NAMES: [&str; 8] = ["김민지", "Alexandria", "박서준", "さくら", "Sam", "이도현", "小明", "Jo"];

fn store<T: Entry>(tab: &mut Tab, entry: &T) {
    tab.disk.set(&entry.key(), Some(&serde_json::json!({ "version": 2, T::KIND: entry }).to_string()));
    tab.read_all();
}

fn won_in(guesses: u16) -> Finish {
    Finish { guesses, solved: true, ..Finish::default() }
}

/// Has won every daily of so many days before today, but for a rain-out now and then.
fn regular(days: u32, random: &mut Rng) -> Tab {
    let mut tab = Tab::new(1);
    let today = tab.send(Msg::Rename(Seat::First, "최유나".into())).clock.get().today.ordinal();
    let mut result = |day| (Date::from_ordinal(day).unwrap(), won_in(random.u16(3..9)).code(), None);
    let days = (today - days..today).filter(|day| day % 23 != 5).map(&mut result).collect();
    store(&mut tab, &ToldResults { kind: kind::DAILY, rules: daily::RULES, days });
    tab.open("daily").win_in(6);
    tab
}

fn join_a_circle(tab: &mut Tab, friends: usize, random: &mut Rng) {
    let today = tab.clock.get().today;
    let member = |name: &&str| Member {
        id: Id([0; 3].map(|_| random.u8(..))),
        label: Label::default().renamed(Name::new(name)),
    };
    let members: Vec<Member> = NAMES[..friends].iter().map(member).collect();
    let game = |day| {
        let results = members.iter().map(|member| (member.id, won_in(random.u16(3..10)))).collect();
        Fixture::of_daily(Date::from_ordinal(day).unwrap(), results)
    };
    let games = (Fortnight::days(today).start..=today.ordinal()).map(game).collect();
    let mut circle = Circle::new(Id([0; 4].map(|_| random.u8(..))));
    circle.merge(Circle { members, games, ..circle.clone() });
    store(tab, &Membership { circle, visited: random.u64(..1000), has_left: false });
}

fn link(tab: &mut Tab) -> String {
    tab.open("stats").page().attribute("#backup", "data-value").unwrap()
}

fn restored(link: &str) -> Tab {
    let mut tab = Tab::new(77);
    tab.open(link).press("restore");
    tab
}

/// Home, the season, a year of the calendar and each circle, in words.
fn screens(tab: &Tab) -> Vec<String> {
    let mut tab = tab.reloaded();
    let months = (1..=12).map(|month| format!("calendar/2026-{month:02}-01"));
    let mut circles: Vec<_> =
        tab.store().memberships().iter().map(|one| format!("circle/{}", one.circle.id)).collect();
    circles.sort();
    let routes = ["games".into(), "menu".into(), "season".into()].into_iter().chain(months).chain(circles);
    routes.map(|route| tab.open(&route).page().text(".content, .today, .next, .top .chip")).collect()
}

#[test]
fn a_long_career_fits_a_link_and_reads_as_it_did() {
    let random = &mut Rng::with_seed(1);
    let mut tab = regular(3_000, random);
    for (place, stars) in (0..112).map(|place| (place, random.i64(1..4))).collect::<Vec<_>>() {
        tab = tab.with_earned(&Stage::at(place).unwrap().stored_name(), stars);
    }
    tab = tab.with_earned("league", 16);
    (0..2).for_each(|_| join_a_circle(&mut tab, 7, random));
    for route in ["solo/rookie", "solo/pro", "solo/classic", "solo/5of0-9", "race/classic"] {
        play(tab.open(route), random, 3);
        tab.miss(4).send(Msg::Note { digit: 1, slot: None });
    }
    let link = link(&mut tab);
    assert!(ADDRESS.len() + link.len() <= 1_900, "{}", link.len());
    assert!(
        tab.page().text("#left-behind").contains("calendar before 2025-12-18") && tab.page().has("#no-qr")
    );

    let mut moved = restored(&link);
    let streak =
        |tab: &Tab| Streaks::of(tab.store(), &kind::DAILY, daily::RULES, tab.clock.get().today).current;
    assert!(streak(&tab) > 2_800);
    assert_eq!(screens(moved.open("race/classic")), screens(&tab));
    assert_eq!(streak(&restored(&self::link(&mut moved))), streak(&tab), "it can move on");
    assert_eq!(moved.import(&tab.export()).store().played(), tab.store().played());
    assert_eq!(streak(&moved), streak(&tab));
}

#[test]
fn a_first_month_fits_a_qr_code_of_version_15() {
    let random = &mut Rng::with_seed(1);
    let mut tab = regular(30, random).with_earned("stage-1-1", 3).with_earned("stage-1-2", 2);
    play(tab.open("solo/rookie"), random, 10);
    let link = link(tab.miss(2));
    assert!(ADDRESS.len() + link.len() <= 520, "{}", link.len());
}

#[test]
fn a_streak_that_was_played_further_east_keeps_its_last_day() {
    let mut tab = regular(2, &mut Rng::with_seed(1));
    let yesterday = Date::from_ordinal(tab.clock.get().today.ordinal() - 1).unwrap();
    assert_eq!(Streaks::of(tab.open("menu").store(), &kind::DAILY, daily::RULES, yesterday).current, 3);
}

#[test]
fn a_day_that_came_without_its_rows_keeps_its_result() {
    let mut tab = regular(3, &mut Rng::with_seed(1));
    assert!(tab.open("daily/classic/2026-12-24").page().text("#caption").contains("stands"));
    assert_eq!(tab.give_up().tally("daily", "classic").won, 4);
}

#[test]
fn a_best_that_came_without_its_game_is_still_the_best() {
    let mut tab = Tab::new(1);
    for guesses in [9, 4, 9] {
        tab.open("solo/pro").again().win_in(guesses);
    }
    // Enough later games that the link has no room for those three.
    play(tab.open("solo/rookie"), &mut Rng::with_seed(1), 30);
    let mut moved = restored(&link(&mut tab));
    assert_eq!(moved.tally("solo", "pro").won, 0);

    let mut earned =
        |guesses| moved.open("solo/pro").again().win_in(guesses).page().texts("#earned").concat();
    assert_eq!([7, 5, 3].map(&mut earned), ["", "2 in a row", "Fewest pitches yet"]);
}

#[test]
fn a_link_brings_every_earning_whether_or_not_it_has_the_game() {
    let random = &mut Rng::with_seed(1);
    let mut tab = regular(30, random);
    play(tab.open("solo/rookie"), random, 10);
    tab.open("solo/pro").win_in(7);
    let moved = restored(&link(&mut tab));
    let earnings = |tab: &Tab| tab.store().all().cloned().collect::<Vec<Earned>>();
    assert_eq!(earnings(&moved), earnings(&tab));
    assert_eq!(moved.store().earned("guesses-solo-pro"), Some(-7));
}

/// What a browser is known to hold: the days won, and the solo games by id.
#[derive(Clone, Default)]
struct Known {
    days: BTreeSet<u32>,
    games: BTreeSet<String>,
}

#[test]
fn no_order_of_files_links_wipes_and_second_tabs_loses_or_doubles_a_game() {
    for seed in 0..12 {
        let random = &mut Rng::with_seed(seed);
        let mut browsers = [1, 2, 3].map(|one| (Tab::new(100 * seed + one), Known::default()));
        let mut sent: Vec<(String, Known)> = Vec::new();
        for step in 0..40 {
            let (tab, known) = &mut browsers[random.usize(..3)];
            match random.u8(..8) {
                0 | 1 if !tab.next_day().open("daily").table().card.is_over() => {
                    known.days.insert(tab.win_in(random.usize(1..5)).clock.get().today.ordinal());
                }
                2 => _ = known.games.insert(tab.open("solo/rookie").again().win_in(2).board().id),
                3 => sent.push((tab.export(), known.clone())),
                4 if tab.store().has_results() => {
                    let link = link(tab);
                    let games = restored(&link).store().records().map(|record| record.id.clone()).collect();
                    sent.push((link, Known { days: known.days.clone(), games: &known.games & &games }));
                }
                5 if tab.store().has_results() => {
                    let (copy, clock) = (tab.handle(Event::Leaving).kept_copy.clone(), tab.clock.get());
                    let environment = Environment { tab_copy: copy, ..Environment::default() };
                    *tab = Tab::within(environment, 1000 * seed + step, &Memory::default());
                    tab.set_clock(|own| *own = clock).press("restore");
                }
                6 => {
                    let mut second = Tab::on(2000 * seed + step + 500, &tab.disk);
                    second.set_clock(|own| *own = tab.clock.get());
                    known.games.insert(second.open("solo/rookie").again().win_in(1).board().id);
                    tab.read_all();
                }
                _ => {
                    let Some((backup, theirs)) = random.choice(&sent) else { continue };
                    if backup.starts_with('{') {
                        tab.import(backup)
                    } else {
                        tab.open(backup).press("restore")
                    };
                    known.days.extend(&theirs.days);
                    known.games.extend(theirs.games.iter().cloned());
                }
            }
            let counted = [tab.total("daily").won, tab.total("solo").won].map(|count| count as usize);
            assert_eq!(counted, [known.days.len(), known.games.len()], "seed {seed}, step {step}");
        }
    }
}
