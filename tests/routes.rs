use number_baseball::route::{Route, RouteError};

const CHALLENGE: &str = "c/Be2u2bVegmJYg16JnjtuPQpDv5LPVetoz2Qw";

#[test]
fn released_routes_print_as_they_parse() {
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
        "daily/classic/2028-02-29",
        CHALLENGE,
        "join/abc",
        "retry",
        "review/a-1/1",
        "menu",
        "versus",
        "puzzle",
        "puzzle/5/18446744073709551615",
        "puzzle/sheet/2/13",
        "puzzle/missed/3of1-9/abc",
        "lesson/10",
        "rush",
        "solve/pro",
        "rules/solve",
        "solve/3of0-9/682-1S0B/614-0S1B",
        "versus/online",
        "calendar",
        "stats",
        "settings",
        "help",
    ];
    for path in with_rules.chain(others.map(String::from)) {
        let route = Route::from_fragment(&format!("#/{path}"));
        assert!(!matches!(route, Route::Broken(_)), "{path}");
        assert_eq!(route.href(), format!("#/{path}"));
    }
    assert_eq!(Route::from_fragment("#/daily").href(), "#/daily/classic");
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
fn any_fragment_gives_a_route_that_survives_printing() {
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
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50_000 {
        let fragment: String = (0..random.usize(..7)).map(|_| random.choice(pieces).unwrap()).collect();
        let route = Route::from_fragment(&fragment);
        assert!(
            matches!(route, Route::Broken(_)) || Route::from_fragment(&route.href()) == route,
            "{fragment}"
        );
    }
    assert_eq!(Route::from_fragment("#/daily/rookie/2027-02-29"), Route::Broken(RouteError::NoSuchDay));
}
