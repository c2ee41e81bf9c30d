//! What a release stored or exported must open, whole, for ever. Fixtures are never edited.

use baseball_room::Room;
use baseball_rules::Seat;
use baseball_solver::protocol::Opponent;
use number_baseball::career::season;
use number_baseball::reducer::OpenBoard;
use number_baseball::store::{Theme, Wording};

use crate::harness::disk::{Memory, apply};
use crate::harness::{Tab, language};

const STORAGE_V1: &str = include_str!("../fixtures/storage-v1.json");

fn disk(fixture: &str) -> Memory {
    Memory::holding(serde_json::from_str(fixture).unwrap())
}

fn assert_records(tab: &Tab) {
    assert_eq!(tab.counts(), [(24, 23), (1, 1), (1, 1), (1, 1), (1, 0)]);
    let tally = tab.tally("solo", "rookie");
    assert_eq!((&tally.wins_by_guesses[..], tally.streak, tally.best_streak), (&[8, 8, 7][..], 0, 23));
    assert_eq!(tally.best_millis, Some(191));
    assert_eq!(tab.store().record("daily-classic-2026-12-25").unwrap().card.rows.len(), 3);
    assert_eq!(tab.store().damaged_count(), 1);
}

fn assert_everything(tab: &mut Tab) {
    assert_records(tab);
    let settings = tab.store().settings();
    assert_eq!(
        (settings.language, settings.theme, settings.wording, settings.opponent),
        (Some(language("ko")), Some(Theme::Dark), Some(Wording::Ab), Opponent::Ace)
    );
    assert_eq!(settings.names.map(|name| name.to_string()), ["민지", "Sam"]);
    assert_eq!(settings.custom.unwrap().to_string(), "5of1-6.repeats.12");
    let board = tab.open("solo/pro").board();
    assert_eq!(
        (tab.table().card.rows.len(), board.draft.to_string(), board.notes[0].current().to_string()),
        (2, "_7".into(), "3x 5x2".into())
    );
    assert!(board.notes[0].can_undo());
    let boards = [
        ("duel/classic", 1),
        ("referee/rookie", 1),
        ("compose/pro", 0),
        ("daily/classic/2026-12-24", 1),
        ("race/showdown", 2),
        ("rival/race/rookie", 1),
    ];
    for (route, rows) in boards {
        assert_eq!(tab.open(route).table().card.rows.len(), rows, "{route}");
    }
    let rooms: Vec<_> = tab.store().rooms().collect();
    assert_eq!(rooms.len(), 2);
    for saved in rooms {
        let room = Room::restore(&saved.saved).unwrap();
        assert_eq!(room.seat() == Seat::Second, saved.route.starts_with("join/"));
        assert_eq!(room.round().unwrap().card.clues(Seat::First), ["0123:1S1B".parse().unwrap()]);
        assert_eq!(Room::visit(&saved.invite).unwrap().token(), room.token());
    }
    assert_eq!(tab.open("online/duel/classic").table().card.rows.len(), 1);
    assert!(!tab.store().yields_to_later_release());
    assert_records(tab);
}

#[test]
fn version_1_storage_opens_and_is_rewritten() {
    let disk = disk(STORAGE_V1);
    assert_eq!(Tab::on(1, &disk).open("").model().route.path(), "solo/pro");
    let results =
        disk.values().into_iter().filter(|(key, _)| key.starts_with("record:") || key.starts_with("totals:"));
    assert_eq!(results.filter(|(_, text)| text.starts_with(r#"{"version":2,"#)).count(), 25);
    assert_everything(&mut Tab::on(2, &disk));
}

#[test]
fn a_migration_cut_off_after_any_write_loses_nothing() {
    let whole = disk(STORAGE_V1);
    let mut values = whole.values();
    assert_everything(&mut Tab::on(1, &whole));
    assert!(whole.log().len() > 25);
    for change in whole.log() {
        apply(&mut values, &change);
        assert_everything(&mut Tab::on(2, &Memory::holding(values.clone())));
    }
}

#[test]
fn with_storage_full_version_1_is_read_where_it_is() {
    for room in [0, 500] {
        let disk = disk(STORAGE_V1);
        let before = disk.values();
        disk.leave_room_for(room);
        let mut tab = Tab::on(1, &disk);
        assert!(before.iter().all(|(key, text)| disk.values().get(key) == Some(text)));
        assert_everything(&mut tab);
        disk.0.borrow_mut().quota = None;
        assert_everything(&mut Tab::on(2, &disk));
    }
}

#[test]
fn a_version_1_export_imports_and_adds_nothing_to_the_storage_that_it_came_from() {
    let file = include_str!("../fixtures/export-v1.json");
    assert_records(Tab::new(1).import(file));
    assert_records(Tab::on(1, &disk(STORAGE_V1)).import(file));
}

fn assert_version_2_records(tab: &mut Tab) {
    assert_eq!(tab.counts(), [(23, 23), (1, 1), (0, 0), (1, 1), (0, 0)]);
    assert_eq!(tab.total("puzzle").played, 1);
    assert!(season::Park::present(tab.store()).boss().is_open(tab.store()), "a series at 1:0 can go on");
    assert_eq!(tab.store().timeline().iter().filter(|game| game.skill.is_some()).count(), 25);
    assert_eq!(tab.store().me().unwrap().label.name.as_str(), "Sam");
    let table = tab.open("daily/classic/2026-12-25").html();
    assert!(
        table.contains(r#"data-name="민지" data-guesses="4""#)
            && table.contains(r#"data-name="Sam" data-guesses="3""#)
    );
    assert_eq!(tab.store().damaged_count(), 0);
}

#[test]
fn version_2_storage_and_exports_open() {
    assert_version_2_records(Tab::new(1).import(include_str!("../fixtures/export-v2.json")));
    let mut tab = Tab::on(1, &disk(include_str!("../fixtures/storage-v2.json")));
    let boards: Vec<_> = tab
        .store()
        .boards()
        // It was the empty board on which a first secret was typed.
        .filter(|board| board.route != "mail/rookie")
        .map(|board| OpenBoard::of(board, &tab.model().cx).unwrap().board.route)
        .collect();
    let duel = boards.iter().find(|route| route.starts_with("mail/game/")).unwrap();
    for (route, rows) in
        [("solo/rookie", 1), ("league/goldfish", 1), ("dodge/rookie", 1), ("duel/rookie", 1), (duel, 1)]
    {
        assert_eq!(tab.open(route).table().card.rows.len(), rows, "{route}");
    }
    assert!(tab.open("solo/rookie").table().terms.hard);
    assert_eq!(tab.open("puzzle/2/5").board().draft.to_string(), "1");
    assert_eq!(tab.open("party/pro").model().cx.room.live.party.as_ref().unwrap().standings.len(), 2);
    assert!(tab.open("online/duel/rookie").model().cx.room.live.pair.is_some());
    assert!(!tab.store().yields_to_later_release());
    assert_version_2_records(&mut tab);
}

#[test]
fn version_2_links_open() {
    let shown = [
        r#"data-name="민지" data-guesses="4""#,
        "Sam: 2 pitches",
        "not found",
        "Sam sent you",
        "This link is for Sam",
        "Sam invites",
        "Sam invites",
    ];
    for (link, words) in include_str!("../fixtures/links-v2.txt").lines().zip(shown) {
        let page = Tab::new(1).open(link).html();
        assert!(page.contains(words), "{link}");
    }
}

#[test]
fn version_2_with_earnings_opens_from_storage_an_export_and_a_backup_link() {
    let (circle, backup) = include_str!("../fixtures/links-v2-backup.txt").split_once('\n').unwrap();
    let mut tabs =
        [Tab::on(1, &disk(include_str!("../fixtures/storage-v2-earned.json"))), Tab::new(2), Tab::new(3)];
    tabs[1].import(include_str!("../fixtures/export-v2-earned.json"));
    tabs[2].open(backup).press("restore");
    for tab in &mut tabs {
        assert_eq!(
            (tab.store().earned("lesson-3"), season::steps(tab.store()), tab.store().played()),
            (Some(1), 1, 8)
        );
        assert_eq!(
            (tab.store().me().unwrap().duels.len(), tab.store().settings().names[0].as_str()),
            (1, "Sam")
        );
        assert_eq!(tab.open("solo/pro").table().card.rows.len(), 2);
    }
    let party = tabs[0].open("party/pro").model().cx.room.live.party.as_ref().unwrap();
    assert_eq!((party.standings[0].name.as_str(), party.standings[0].points), ("Jo", 2));

    let mut friend = Tab::new(4);
    (0..4).for_each(|_| _ = friend.next_day());
    let today = friend.clock.get().today;
    let circle = &friend.open(circle).store().memberships()[0].circle;
    // It had totals for the week before, which are no results.
    assert_eq!([today, today.week_before().unwrap()].map(|day| circle.week(day).rows.len()), [2, 0]);
}

#[test]
fn version_2_with_a_season_opens_from_storage_an_export_and_its_links() {
    let links: Vec<_> = include_str!("../fixtures/links-v2-season.txt").lines().collect();
    let [circle, challenge, party, room, backup] = links[..] else { panic!("{links:?}") };
    let mut tabs =
        [Tab::on(1, &disk(include_str!("../fixtures/storage-v2-season.json"))), Tab::new(2), Tab::new(3)];
    tabs[1].import(include_str!("../fixtures/export-v2-season.json"));
    tabs[2].open(backup).press("restore");
    for tab in &mut tabs {
        assert_eq!((season::total_stars(tab.store()), tab.total("save").played), (6, 1));
        assert_eq!(tab.store().memberships()[0].circle.former_ids.len(), 1);
        assert_eq!(tab.open("season/1/7").table().card.rows.len(), 2);
        assert_eq!(tab.open("save/2/3").board().draft.to_string(), "1");
        assert!(tab.open(challenge).html().contains("This is your challenge"));
        assert_eq!(tab.store().damaged_count(), 0);
    }
    let host = &mut tabs[0];
    assert!(host.open("sheets").page().text(".class-sheet").contains("Jo✓ 1 pitch"));
    let standings = &host.open("party/rookie").model().cx.room.live.party.as_ref().unwrap().standings;
    assert_eq!((standings[0].name.as_str(), standings[0].points), ("Jo", 2));
    assert!(host.open("online/duel/classic").html().contains("WHA-9A8-C3E"));

    for (link, words) in [
        (circle, r#"data-name="Jo" data-guesses="4""#),
        (challenge, "Sam sent you"),
        (party, "Sam invites"),
        (room, "Sam invites"),
    ] {
        let mut friend = Tab::new(4);
        (0..5).for_each(|_| _ = friend.next_day());
        assert!(friend.open(link).html().contains(words), "{link}");
    }
}

#[test]
fn a_month_with_a_standing_opens_from_storage_an_export_and_its_links() {
    let links: Vec<_> = include_str!("../fixtures/links-v2-standing.txt").lines().collect();
    let [circle, party, table, backup] = links[..] else { panic!("{links:?}") };
    let mut tabs = [
        Tab::on(1, &disk(include_str!("../fixtures/storage-v2-standing.json"))),
        Tab::new(2),
        Tab::new(3),
        Tab::new(4),
    ];
    tabs.iter_mut().for_each(|tab| (0..5).for_each(|_| _ = tab.next_day()));
    let [stored, imported, restored, friend] = &mut tabs;
    assert_eq!(
        stored.open("party/rookie").page().attribute("#standing", "data-name").as_deref(),
        Some("Sam")
    );
    for tab in [
        stored,
        imported.import(include_str!("../fixtures/export-v2-standing.json")),
        restored.open(backup).press("restore"),
    ] {
        assert_eq!(tab.open("menu").page().attribute("#streak", "data-days").as_deref(), Some("31"));
        assert_eq!((season::total_stars(tab.store()), tab.store().damaged_count()), (21, 0));
        assert_eq!(tab.open("daily").page().all("#standing").len(), 3);
        assert_eq!(tab.open("solo/pro").table().card.rows.len(), 1);
    }
    assert!(friend.open(circle).html().contains(r#"data-name="민지" data-guesses="5""#));
    assert!(friend.open(party).html().contains("Sam invites"));
    assert!(friend.open(table).enter(645).page().has("#table-result"));
}
