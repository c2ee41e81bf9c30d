//! Export and import.

use crate::career::earnings;
use crate::reducer::{Context, Notice, OpenBoard, Table, Task};
use crate::store::{Board, ImportError, Store};

/// The games and duels that the player could go on with in another browser, newest first.
pub fn under_way(cx: &Context) -> Vec<&Board> {
    let mut boards: Vec<&Board> =
        cx.store.boards().filter(|board| is_under_way(board, &cx.store, cx)).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.began.map_or(u64::MAX, |start| start.at)));
    boards
}

/// Or is the duel in `store` that was just finished, whose result may be unsent.
pub(super) fn is_under_way(board: &Board, store: &Store, cx: &Context) -> bool {
    let Some(open) = OpenBoard::of(board, cx) else { return false };
    let setup = &open.game.setup;
    if setup.is_in_room || board.is_untouched() && !setup.is_set_by_a_friend {
        return false;
    }
    let may_be_unsent = setup.is_set_by_a_friend && store.last_route() == Some(&board.route);
    open.table(cx).is_some_and(|table| table.task != Task::Over || may_be_unsent)
}

pub fn export(cx: &Context) -> String {
    cx.store.export(&under_way(cx))
}

/// Takes in all of an export or none of it, and returns how many games were new.
pub fn import(cx: &mut Context, file: Result<&str, ImportError>) -> Result<u32, Notice> {
    let games = file
        .and_then(|text| merge(cx, text))
        .map_err(|error| Notice::says(cx.texts().import_error(&error)))?;
    cx.save_whole();
    cx.keep_storage_quietly();
    Ok(games)
}

pub(super) fn merge(cx: &mut Context, export: &str) -> Result<u32, ImportError> {
    let imported = earnings::import(&mut cx.store, export, cx.clock.today)?;
    for board in imported.boards {
        if is_worth_taking(&board, cx) {
            cx.store.put(board);
        }
    }
    Ok(imported.games)
}

/// A board from elsewhere never replaces another game that is under way here, and never reopens a finished one.
fn is_worth_taking(theirs: &Board, cx: &Context) -> bool {
    let Some(game) = cx.parts.game_at(&theirs.route).filter(|game| game.setup.board == theirs.name) else {
        return false;
    };
    if game.setup.is_in_room {
        return false;
    }
    let table_of = |board: &Board| game.restore(board)?.table(cx);
    let Some(their_table) = table_of(theirs) else { return false };
    let mine = cx.store.board(&theirs.name).and_then(|mine| Some((mine, table_of(mine)?)));
    if game.setup.is_set_by_a_friend {
        return mine.is_none_or(|(_, table)| progress(&table) < progress(&their_table));
    }
    let is_finished = game.record(cx).is_some() || cx.store.recent_record(&theirs.id).is_some();
    let gives_way = |(mine, table): (&Board, Table)| match table.task {
        _ if mine.is_untouched() => true,
        Task::Over => mine.id != theirs.id,
        _ => {
            mine.id == theirs.id
                && their_table.card.rows.starts_with(&table.card.rows)
                && progress(&table) < progress(&their_table)
        }
    };
    !is_finished && mine.is_none_or(gives_way)
}

/// Orders two copies of one game. In a duel by link, a player guesses, then chooses a secret, and then waits.
fn progress(table: &Table) -> (bool, usize, Option<usize>) {
    let step = [Task::Guess, Task::Choose, Task::Wait].iter().position(|&task| task == table.task);
    (table.task == Task::Over, table.card.rows.len(), step)
}
