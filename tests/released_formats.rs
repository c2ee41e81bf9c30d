//! What a release stored or exported must open, whole, for ever. Fixtures are never edited.

mod common;

use baseball_room::Room;
use baseball_rules::Seat;
use common::{Disk, Tab};
use number_baseball::{
    route::Route,
    store::{Kind, Theme},
};

fn stored() -> Tab {
    Tab::new(1, serde_json::from_str::<Disk>(include_str!("fixtures/storage-v1.json")).unwrap())
}

fn assert_records(tab: &Tab) {
    assert_eq!(
        Kind::ALL.map(|kind| (tab.total(kind).played, tab.total(kind).won)),
        [(24, 23), (1, 1), (1, 1), (1, 1), (1, 0)]
    );
    assert_eq!(tab.total(Kind::Solo).wins_by_guesses, [8, 8, 7]);
    assert_eq!(tab.model.store.set_aside_count(), 1);
}

#[test]
fn version_1_storage_opens() {
    let mut tab = stored();
    assert_records(&tab);
    let settings = tab.model.store.settings();
    assert_eq!((settings.theme, settings.names[Seat::First].as_str()), (Some(Theme::Dark), "민지"));
    let table = tab.open("").table();
    assert_eq!(
        (table.card.rows.len(), table.draft.to_string(), table.notes.to_string()),
        (2, "_7".into(), "3x 5x2".into())
    );
    for (route, rows) in
        [("duel/classic", 1), ("referee/rookie", 1), ("compose/pro", 0), ("daily/classic/2026-12-24", 1)]
    {
        assert_eq!(tab.open(route).table().card.rows.len(), rows, "{route}");
    }
    assert_eq!(stored().written, []);
}

#[test]
fn version_1_rooms_and_invites_open() {
    let tab = stored();
    let rooms: Vec<_> = tab.model.store.rooms().collect();
    assert_eq!(rooms.len(), 2);
    for saved in rooms {
        let room = Room::restore(&saved.saved).unwrap();
        assert_eq!(room.seat() == Seat::Second, matches!(saved.route, Route::Join(_)));
        assert_eq!(room.round().unwrap().card.clues(Seat::First), ["0123:1S1B".parse().unwrap()]);
        assert_eq!(Room::visit(&saved.invite).unwrap().token(), room.token());
    }
}

#[test]
fn a_version_1_export_imports() {
    assert_records(Tab::new(1, Disk::new()).import(include_str!("fixtures/export-v1.json")));
}
