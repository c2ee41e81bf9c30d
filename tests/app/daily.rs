//! The daily's batter and ending, and the path that leads through it into the season.

use std::collections::BTreeSet;

use number_baseball::reducer::Event;

use crate::harness::Tab;

/// Its first day is Friday, 25 December 2026.
fn after_dailies(pitches: &[usize]) -> Tab {
    let mut tab = Tab::new(1);
    for (day, &pitches) in pitches.iter().enumerate() {
        if day > 0 {
            tab.next_day().handle(Event::Tick);
        }
        if pitches > 0 {
            tab.open("daily").win_in(pitches);
        }
    }
    tab
}

fn park(tab: &mut Tab) -> Option<String> {
    tab.open("daily").page().attribute(".ballpark", "data-scenery")
}

#[test]
fn each_date_has_one_park_for_everyone_and_all_eight_come_round() {
    let (mut one, mut other) = (Tab::new(1), Tab::new(2));
    let mut parks = BTreeSet::new();
    for _ in 0..8 {
        assert_eq!(park(one.next_day()), park(other.next_day()));
        let greeting = one.page().texts("#speech").concat();
        assert_ne!(one.give_up().page().text("#speech"), greeting);
        parks.insert(park(&mut one));
    }
    assert_eq!(parks.len(), 8);
}

#[test]
fn an_ending_has_the_week_the_streak_with_its_rain_out_and_the_place_among_ones_own() {
    let page = after_dailies(&[3, 6, 7, 4, 0, 5]).page();
    assert_eq!(page.all("#week .day").len(), 7);
    assert_eq!(page.texts("#week .sign"), ["4", "☂", "5"]);
    assert_eq!(page.attribute("#streak", "data-days").as_deref(), Some("5"));
    assert!(page.text("#among-own").contains('3') && page.text("#among-own").contains('5'));
    assert!(page.has("#countdown") && !after_dailies(&[3, 0]).page().has("#countdown"));
    assert!(!after_dailies(&[3]).page().has("#among-own"));
}

#[test]
fn the_coach_plays_the_same_number_and_its_game_is_one_tap_away() {
    let mut tab = Tab::new(1);
    tab.grades_games = true;
    let secret = tab.open("daily").secret().to_string();
    let pitches: usize = tab.win_in(8).page().text("#coach-pitches").parse().unwrap();
    let page = tab.press("open-review").page();
    let thrown: Vec<_> = page.all("#coach-row").iter().filter_map(|row| row.attr("data-guess")).collect();
    assert_eq!((thrown.len(), thrown.last().copied()), (pitches, Some(secret.as_str())));
}

#[test]
fn only_the_days_of_a_medal_are_staged_and_the_ending_follows() {
    let mut tab = Tab::new(1);
    let staged = (1..=31).filter(|_| tab.next_day().open("daily").win_in(2).page().has("#moment"));
    assert_eq!(Vec::from_iter(staged), [7, 30]);
    let mut tab = after_dailies(&[2; 7]);
    assert!(tab.page().text("#picture").contains("7 days running"));
    assert!(tab.press("skip").page().has("#share"));
    assert!(tab.reloaded().open("daily").press("milestone").page().has("#share-picture"));
}

#[test]
fn a_daily_leads_to_share_and_then_to_the_next_stage() {
    let mut loser = Tab::new(1);
    loser.open("daily").miss(9);
    for mut tab in [after_dailies(&[4]), loser] {
        assert_eq!(tab.page().attribute("#ending .main", "data-testid").as_deref(), Some("share"));
        tab.share("share");
        assert_eq!(tab.go_on().model().route.path(), "season/1/1");
    }
}

#[test]
fn home_names_the_season_and_says_continue_only_of_what_is_begun() {
    let mut tab = Tab::new(1);
    let tile = |tab: &mut Tab| tab.open("menu").page().text("#next-stage");
    assert!(tile(&mut tab).starts_with("Season · 1-1") && !tab.html().contains("Continue"));
    assert!(tile(tab.press("next-stage").miss(1)).ends_with("Continue"));
    tab.open("solo/pro").miss(2).open("daily").open("menu");
    assert!(tab.page().text("#unfinished").contains("2 pitches"));
    assert!(!tab.press("dismiss").page().has("#unfinished"));
}

#[test]
fn a_daily_that_is_open_past_midnight_is_no_rain_out_and_a_rain_out_keeps_its_umbrella() {
    let sign = |tab: &mut Tab| tab.open("calendar").page().text("#day-2026-12-26 .sign");
    let mut tab = after_dailies(&[3]);
    assert_eq!(sign(tab.next_day().open("daily").miss(1).next_day().handle(Event::Tick)), "…");
    let mut tab = after_dailies(&[3, 0, 3]);
    assert_eq!(sign(tab.open("daily/classic/2026-12-26").win_in(4)), "☂4");
}

#[test]
fn dailies_a_year_apart_have_different_titles() {
    let mut tab = Tab::new(1);
    let [old, new] =
        ["2025", "2026"].map(|year| tab.open(&format!("daily/classic/{year}-03-01")).page().text("h1"));
    assert_ne!(old, new);
}

#[test]
fn a_long_break_is_not_timed() {
    let mut tab = Tab::new(1);
    tab.open("solo/pro").miss(1).next_day().win_in(1);
    assert!((300_000..310_000).contains(&tab.tally("solo", "pro").best_millis.unwrap()));
}
