//! What other tabs write, and what files bring.

use super::{Model, boards};
use crate::{
    message::{Effect, News, Notice},
    store::{Board, Change, ImportError, MAX_IMPORT_BYTES, Stored},
    table::{Table, Task},
    world::World,
};

pub fn take_in(model: &mut Model, found: Vec<Stored>) -> Result<(), Notice> {
    let board_key = model.board_name().map(|name| Board::key(&name));
    let has_board = found.iter().any(|(key, _)| Some(key) == board_key.as_ref());
    model.world.store.take_in(found);
    model.world.store.migrate();
    save_whole(&mut model.world);
    if has_board { follow_board(model) } else { Ok(()) }
}

/// Forgets changes that storage refused.
pub fn take_back(model: &mut Model, changes: Vec<Change>) -> Result<(), Notice> {
    model.world.store.take_in(changes.into_iter().map(|change| (change.key, change.was)));
    let was_import = model.screen.news.take_if(|news| matches!(news, News::Imported(_))).is_some();
    if was_import { Err(Notice::Import(ImportError::NoRoom)) } else { Ok(()) }
}

pub fn import(model: &mut Model, file: Result<String, ImportError>) -> Result<(), Notice> {
    model.screen.clear_messages();
    let games = file.and_then(|text| model.world.store.import(&text)).map_err(Notice::Import)?;
    model.screen.news = Some(News::Imported(games));
    save_whole(&mut model.world);
    keep_quietly(&mut model.world);
    Ok(())
}

/// A copy from a chat can have the sender's name and the time around it.
pub fn import_typed(model: &mut Model) -> Result<(), Notice> {
    let typed = model.screen.typed.as_deref().unwrap_or_default();
    let start = typed.find('{').unwrap_or_default();
    let text = typed.get(start..typed.rfind('}').map_or(typed.len(), |end| end + 1)).unwrap_or(typed);
    let file = (text.len() as u64 <= MAX_IMPORT_BYTES).then(|| text.to_owned());
    import(model, file.ok_or(ImportError::TooLarge))
}

pub fn export(world: &mut World) {
    let name = format!("number-baseball-{}.json", world.clock.today);
    world.effects.push(Effect::Download { name, text: world.store.export() });
}

/// Asks the browser to keep the records, where that shows no prompt.
pub fn keep_quietly(world: &mut World) {
    if !world.environment.prompts_to_keep_storage {
        world.effects.push(Effect::KeepStorage);
    }
}

fn save_whole(world: &mut World) {
    let changes = world.store.take_changes();
    if !changes.is_empty() {
        world.effects.push(Effect::SaveWhole(changes));
    }
}

/// Takes up another tab's copy of the open board, unless this one is further on.
fn follow_board(model: &mut Model) -> Result<(), Notice> {
    let Some(theirs) = boards::load(model) else {
        // A board that is gone is dealt again. One that a later release took over is played on in memory.
        let is_gone = model.watched_keys().first().is_some_and(|key| model.world.store.text(key).is_none());
        model.open.take_if(|_| is_gone);
        return Ok(());
    };
    let Some(mine) = &model.open else {
        boards::replace(model, theirs);
        return Ok(());
    };
    let tables = model.table().zip(theirs.play.table(&model.world));
    let tables = tables.filter(|(table, _)| table.is_judged_here);
    let is_same_game = mine.board.id == theirs.board.id;
    if is_same_game && tables.as_ref().is_some_and(|(mine, theirs)| is_ahead(mine, theirs)) {
        return Ok(());
    }
    // Two tabs that begin one deal together each give it an id of their own.
    let is_same_deal = is_same_game || mine.board.series == theirs.board.series;
    let lost = tables.filter(|_| is_same_deal).and_then(|(mine, theirs)| {
        let differing = mine.card.rows.iter().zip(&theirs.card.rows).find(|(mine, theirs)| mine != theirs);
        let is_dropped = mine.task != Task::Over && mine.card.rows.len() > theirs.card.rows.len();
        let dropped = mine.card.rows.get(theirs.card.rows.len()).filter(|_| is_dropped);
        differing.map(|(row, _)| row).or(dropped)?.guess
    });
    if is_same_game {
        model.open = Some(theirs);
    } else {
        boards::replace(model, theirs);
    }
    lost.map_or(Ok(()), |guess| Err(Notice::Overtaken(guess)))
}

/// A result is never undone, and a guess is never taken back.
fn is_ahead(mine: &Table, theirs: &Table) -> bool {
    let (mine, theirs) = (&mine.card, &theirs.card);
    let has_more_rows = mine.rows.len() > theirs.rows.len() && mine.rows.starts_with(&theirs.rows);
    !theirs.is_over() && (mine.is_over() || has_more_rows)
}
