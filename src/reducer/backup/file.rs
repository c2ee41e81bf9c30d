//! Export and import, as a file or as pasted text.

use crate::career::earnings;
use crate::reducer::{Context, Notice, OpenBoard, Table, Task};
use crate::store::{Board, ImportError, MAX_IMPORT_BYTES};

/// The games and duels that the player could go on with in another browser, newest first.
pub fn under_way(cx: &Context) -> Vec<&Board> {
    let mut boards: Vec<&Board> =
        cx.store.boards().filter(|board| worth_carrying(board, cx).is_some()).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.began.map_or(u64::MAX, |start| start.at)));
    boards
}

/// The table of a board that has a game under way, or of the duel that was just finished, whose result may be unsent.
fn worth_carrying(board: &Board, cx: &Context) -> Option<Table> {
    let open = OpenBoard::of(board, cx)?;
    let setup = &open.game.setup;
    if setup.is_in_room || board.is_untouched() && !setup.is_set_by_a_friend {
        return None;
    }
    let may_be_unsent = setup.is_set_by_a_friend && cx.store.last_route() == Some(&board.route);
    open.table(cx).filter(|table| table.task != Task::Over || may_be_unsent)
}

pub fn export(cx: &Context) -> String {
    cx.store.export(&under_way(cx))
}

/// Takes in all of an export or none of it, and returns how many games were new.
pub fn import(cx: &mut Context, file: Result<&str, ImportError>) -> Result<u32, Notice> {
    let imported = file.and_then(|text| earnings::import(&mut cx.store, text, cx.clock.today));
    let imported = imported.map_err(|error| Notice::says(cx.texts().import_error(&error)))?;
    for board in imported.boards {
        if is_worth_taking(&board, cx) {
            cx.store.put(board);
        }
    }
    cx.save_whole();
    cx.keep_storage_quietly();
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

/// The export in a copy from a chat, which may have wrapped its lines, curled its quotes, and put a name and a time
/// around it.
pub fn within(pasted: &str) -> Result<String, ImportError> {
    if pasted.len() as u64 > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let unwrapped = pasted.replace(['\n', '\r'], "").replace('\u{a0}', " ");
    let straightened = |text: &str| text.replace(['“', '”', '„'], "\"");
    let respaced = pasted.replace("\r\n", " ").replace(['\n', '\r', '\u{a0}'], " ");
    let readings = [pasted.to_owned(), straightened(&unwrapped), unwrapped, straightened(&respaced)];
    let files: Vec<&str> = readings.iter().filter_map(|text| outermost_object(text)).collect();
    let is_whole = |file: &&&str| earnings::read_alone(file, Default::default()).is_ok();
    // Where none imports, the first is the one to name the fault in.
    Ok(files.iter().find(is_whole).or(files.first()).map_or(pasted, |file| file).to_owned())
}

/// From the brace before the export's first key to the one that closes it, or else to the end.
fn outermost_object(text: &str) -> Option<&str> {
    let first_key =
        [r#""app""#, r#""version""#, r#""entries""#].into_iter().filter_map(|key| text.find(key)).min()?;
    let rest = &text[text[..first_key].rfind('{')?..];
    let mut values = serde_json::Deserializer::from_str(rest).into_iter::<serde::de::IgnoredAny>();
    Some(if matches!(values.next(), Some(Ok(_))) { &rest[..values.byte_offset()] } else { rest })
}
