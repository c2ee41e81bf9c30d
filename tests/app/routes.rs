use std::collections::BTreeSet;

use baseball_rules::{Preset, Seat};
use baseball_solver::protocol::Opponent;
use number_baseball::reducer::Place;
use number_baseball::routes;
use number_baseball::routes::Route;

use crate::harness::Tab;

const CHALLENGE: &str = "c/Be2u2bVegmJYg16JnjtuPQpDv5LPVetoz2Qw";

#[test]
fn released_routes_open_under_their_own_address() {
    let games = [
        "solo",
        "race",
        "duel",
        "online/race",
        "online/duel",
        "referee",
        "rival/race",
        "rival/duel",
        "compose",
    ];
    let with_rules = games.iter().flat_map(|mode| {
        [format!("{mode}/pro"), format!("{mode}/5of0-9.nolead.repeats.30"), format!("rules/{mode}")]
    });
    let others = [
        "",
        "daily/rookie",
        "daily/classic/2024-02-29",
        CHALLENGE,
        "join/abc",
        "retry",
        "review/a-1/1",
        "menu",
        "friends",
        "puzzle",
        "puzzle/5/18446744073709551615",
        "puzzle/sheet/2/13",
        "puzzle/missed/3of1-9/abc",
        "lesson/10",
        "rush",
        "solve/pro",
        "rules/solve",
        "solve/3of0-9/682-1S0B/614-0S1B",
        "more",
        "games",
        "calendar",
        "stats",
        "settings",
        "help",
    ];
    for path in with_rules.chain(others.map(String::from)) {
        let mut tab = Tab::new(1);
        assert!(!matches!(tab.open(&format!("#/{path}")).model().place, Place::Broken(_)), "{path}");
        let leads_on = ["", "daily/rookie", "retry"].contains(&path.as_str());
        assert!(leads_on || tab.model().route.path() == path, "{path} became {}", tab.model().route);
    }
    for (old, new) in
        [("versus", "friends"), ("versus/online", "friends"), ("versus/computer", "rival/duel/rookie")]
    {
        assert_eq!(Tab::new(1).open(old).model().route.path(), new);
    }
    assert_eq!(Tab::new(1).open("#/daily").model().route.path(), "daily/classic/2026-12-25");
}

#[test]
fn what_messengers_add_is_ignored() {
    for path in [CHALLENGE, "daily/classic/2026-12-25", "solo/4of0-9.12", "join/abc"] {
        let plain = Route::from_fragment(path);
        let encoded: String = format!("/{path}").bytes().map(|byte| format!("%{byte:02X}")).collect();
        let endings = [
            ".",
            "...",
            ")",
            "!?",
            "/",
            "-",
            "_",
            "?utm=1&x=/y",
            "&z",
            "%20hello",
            "%EC%97%90",
            "#more",
            "。",
        ];
        for fragment in endings
            .map(|ending| format!("#/{path}{ending}"))
            .into_iter()
            .chain([encoded.replace('%', "%25"), encoded])
        {
            assert_eq!(Route::from_fragment(&fragment), plain, "{fragment}");
        }
    }
}

#[test]
fn any_fragment_opens_a_screen_whose_address_opens_it_again() {
    let pieces = [
        "solo",
        "daily",
        "c",
        "join",
        "review",
        "rules",
        "online",
        "race",
        "puzzle",
        "solve",
        "123-1S0B",
        "lesson",
        "pro",
        "3of1-9",
        "2026-01-01",
        "/",
        "/",
        "/",
        ".",
        "%",
        "%2F",
        "7",
        "é",
    ];
    let (mut random, mut tab) = (fastrand::Rng::with_seed(1), Tab::new(1));
    for _ in 0..8_000 {
        let fragment: String = (0..random.usize(..7)).map(|_| random.choice(pieces).unwrap()).collect();
        let route = tab.open(&fragment).model().route.clone();
        assert_eq!(tab.open(&route.href()).model().route, route, "{fragment}");
    }
    assert!(
        tab.open("#/daily/rookie/2027-02-29").page().text("#problem").contains("no daily at that address")
    );
}

#[test]
fn each_route_between_screens_opens_what_it_names() {
    let (mut tab, rules) = (Tab::new(1), Preset::Rookie.rules());
    let (id, today) = (tab.open("solo/rookie").win_in(3).board().id, tab.clock.get().today);
    for (route, heading) in [
        (routes::help(), "How to play"),
        (routes::more(), "More"),
        (routes::friends(), "Friends"),
        (routes::circles(), "Circles"),
        (routes::new_game(rules), "Rookie"),
        (routes::settings(), "Settings"),
        (routes::records(), "Records"),
        (routes::backup(), "Keep your records"),
        (routes::open_link(), "Open a link"),
        (routes::enter_code(), "Open a link"),
        (routes::calendar(), "Calendar"),
        (routes::rules_for("solo"), "rules"),
        (routes::review(&id, Seat::First), "Review"),
        (routes::retry(&id, Seat::First, 1), "Practice"),
        (routes::solo(rules), "Rookie"),
        (routes::daily(rules, today), "daily"),
        (routes::send_number(rules), "Send a number"),
        (routes::class_sheets(), "Results sheet"),
        (routes::party(rules), "Party"),
        (routes::rival_duel(rules), "Duel"),
        (routes::season(), "Season"),
        (routes::against("duel", Preset::Rookie.rules(), Opponent::Ace), "Duel"),
        (routes::dodge(rules), "Trickster"),
        (routes::puzzles(), "Puzzles"),
        (routes::practice(2), "Practice"),
        (routes::lesson(1), "1/13"),
    ] {
        let shown = tab.open(route.path()).page().text("h1");
        assert!(shown.to_lowercase().contains(&heading.to_lowercase()), "{route} shows {shown}");
    }
}

#[test]
fn every_mode_is_reached_from_the_home_screen_by_taps_alone() {
    let mode = |path: &str| {
        let words = if path.starts_with("online/") || path.starts_with("rival/") { 2 } else { 1 };
        path.split('/').take(words).collect::<Vec<_>>().join("/")
    };
    let (mut reached, mut seen, mut ahead) = (BTreeSet::new(), BTreeSet::new(), vec!["menu".to_owned()]);
    let veteran = Tab::new(1).with_earned("league", 8);
    while let Some(path) = ahead.pop() {
        // One page of each shape is enough, or the calendar would lead on for ever.
        let is_a_park = path.strip_prefix("season/").is_some_and(|park| park.len() == 1);
        if !seen.insert(path.replace(|c: char| c.is_ascii_digit() && !is_a_park, "")) {
            continue;
        }
        let mut tab = Tab::on(2, &veteran.disk.copy());
        let page = tab.open(&path).page();
        reached.insert(mode(tab.model().route.path()));
        ahead.extend(page.links());
        if page.has("#as-duel") {
            reached.insert(mode(tab.press("as-duel").model().route.path()));
        }
    }
    let modes = "solo daily race duel table compose online/race online/duel party puzzle rush season rival/race \
                 rival/duel dodge referee solve sheets code stats";
    let missed: Vec<_> = modes.split(' ').filter(|&mode| !reached.contains(mode)).collect();
    assert!(missed.is_empty(), "{missed:?} are not among {reached:?}");
}
