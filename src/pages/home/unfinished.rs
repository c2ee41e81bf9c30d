//! The games that have been begun and not ended.

use crate::components::{Icon, TileView};
use crate::i18n::Texts;
use crate::reducer::{OpenBoard, Scene, Table, Task, Unfinished};
use crate::routes::Route;
use crate::store::{Board, SavedRoom, Store};

/// Newest first. Only as many boards are replayed as it takes to find `most`.
pub fn tiles(scene: &Scene, most: usize) -> Vec<TileView> {
    // The boards of a duel by link and of a party do not tell how they stand.
    let listers =
        [scene.cx.parts.links.map(|part| part.unfinished), scene.cx.parts.rooms.map(|part| part.unfinished)];
    let listed: Vec<Unfinished> = listers.into_iter().flatten().flat_map(|list| list(scene)).collect();
    let routes: Vec<Route> = listed.iter().map(|game| game.route.clone()).collect();
    let mut boards: Vec<&Board> =
        scene.store.boards().filter(|board| !board.recorded && !board.is_dismissed).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.began.map(|start| start.at)));
    let others = boards
        .into_iter()
        .filter_map(|board| on_board(scene, board))
        .filter(|game| !routes.contains(&game.route));
    let tile = |game: Unfinished| TileView {
        tag: game.waits_for_player.then(|| scene.t.turns_your_turn().into()),
        ..TileView::new(Icon::PLAY, &game.title, &game.progress, game.route).id("unfinished")
    };
    listed.into_iter().chain(others).take(most).map(tile).collect()
}

fn on_board(scene: &Scene, board: &Board) -> Option<Unfinished> {
    let (t, open) = (scene.t, OpenBoard::of(board, scene.cx)?);
    let (setup, table) = (&open.game.setup, open.table(scene.cx)?);
    let is_begun = !board.is_untouched() || !table.card.rows.is_empty() || setup.is_in_room;
    if !is_begun || setup.is_scratch || table.task == Task::Over {
        return None;
    }
    let title = open.game.title(scene.cx);
    let detail = if title.detail.is_empty() { t.rules_name(table.card.rules) } else { &title.detail };
    Some(Unfinished {
        route: setup.route.clone(),
        title: format!("{} · {detail}", title.name),
        progress: progress(t, &table),
        waits_for_player: is_my_move(&table) && table.has_two_seats() && !table.is_shared,
    })
}

fn is_my_move(table: &Table) -> bool {
    table.task == Task::Choose || table.task == Task::Guess && table.card.check_turn(table.seat).is_ok()
}

fn progress(t: &Texts, table: &Table) -> String {
    let (card, other) = (&table.card, &table.names[table.owner.other()]);
    let state = match table.task {
        _ if !table.has_two_seats() && card.rows.is_empty() => t.app_in_progress().into(),
        _ if !table.has_two_seats() => t.home_thrown_so_far(card.rows.len()),
        _ if table.is_shared => t.turns_turn_of(&table.names[table.seat]),
        Task::Wait => t.home_waiting_for_friend().into(),
        _ if is_my_move(table) => t.home_against(other),
        _ => t.turns_turn_of(other),
    };
    if card.rules.preset().is_some() { state } else { format!("{} · {state}", t.rules_in_full(card.rules)) }
}

/// Takes a game off the home screen, until it is opened again.
pub fn put_away(route: &Route, store: &mut Store) {
    let board = store.boards().find(|board| board.route == route.path()).cloned();
    if let Some(board) = board {
        store.put(Board { is_dismissed: true, ..board });
    }
    if let Some(room) = store.room(route.path()).cloned() {
        store.put(SavedRoom { has_place: false, ..room });
    }
    if store.last_route() == Some(route.path()) {
        store.forget_last_route();
    }
}
