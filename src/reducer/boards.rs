//! The life of a board: loaded or dealt, played on, saved, and replaced by the next.

use baseball_rules::{Code, Seat};

use super::{Context, GameRoute, Handled, Model, Move, Notice, OpenBoard, Place, Screen, Table, Task};
use crate::routes::Route;
use crate::store::{Board, Draft, Start};

/// The route's stored board, if its mode can read it.
pub fn load(model: &mut Model) -> Option<OpenBoard> {
    model.stored = None;
    let game = model.game()?;
    let open = game.restore(model.cx.store.board(&game.setup.board)?);
    match &open {
        Some(open) => model.stored = open.to_store(),
        None => model.cx.store.leave_alone(&model.board_key()?),
    }
    open
}

pub fn save(model: &mut Model) {
    if let Some(board) = model.open.as_ref().and_then(OpenBoard::to_store)
        && model.stored.as_ref() != Some(&board)
    {
        model.cx.store.put(board.clone());
        model.stored = Some(board);
    }
}

pub fn edit(model: &mut Model, change: impl FnOnce(&mut Board)) {
    if let Some(open) = &mut model.open {
        change(&mut open.board);
    }
}

/// Starts the clock at a game's first input.
pub fn begin(model: &mut Model) {
    let (Some(open), cx) = (&mut model.open, &mut model.cx) else { return };
    if open.board.is_untouched() {
        open.board.began = Some(Start { at: cx.clock.now, day: cx.clock.today });
        // Two copies of one browser's storage have the same board waiting, and must count as two games.
        if open.game.setup.fixed.is_none()
            && !open.game.setup.is_in_room
            && let Ok(id) = cx.draw_id()
        {
            open.board.id = id;
        }
    }
}

/// A game that is put down and taken up again is not timed for more than a few minutes of the break.
pub fn skip_break(model: &mut Model) {
    const LONGEST_PAUSE_SECONDS: u64 = 5 * 60;
    let now = model.cx.clock.now / 1000;
    edit(model, |board| {
        if let Some((then, start)) = board.typed_at.replace(now).zip(board.began.as_mut()) {
            start.at = start
                .at
                .saturating_add(1000 * now.saturating_sub(then).saturating_sub(LONGEST_PAUSE_SECONDS));
        }
    });
}

pub fn ensure_dealt(model: &mut Model) -> Handled {
    if let Place::Game(game) = &model.place
        && let Some(open) = deal_if_due(game, model.open.as_ref(), &mut model.cx)?
    {
        replace(model, open);
    }
    Ok(())
}

/// Deals a game if a route has none, or has the wrong one.
pub fn deal_if_due(
    game: &GameRoute,
    open: Option<&OpenBoard>,
    cx: &mut Context,
) -> Result<Option<OpenBoard>, Notice> {
    let (setup, board) = (&game.setup, open.map(|open| &open.board));
    let in_room = game.mode.game_in_room(cx);
    let is_current = board.is_some_and(|board| in_room.as_ref().is_none_or(|id| *id == board.id));
    // A game that is played once may have been finished in another tab, or on another device.
    let record = if board.is_some_and(|board| board.recorded) { None } else { game.record(cx) };
    if is_current && record.is_none() || setup.is_in_room && in_room.is_none() {
        return Ok(None);
    }
    let Some(mut open) = game.deal(None, record.as_ref(), cx)? else { return Ok(None) };
    let given_id = setup.fixed.as_ref().map(|fixed| fixed.id.clone()).or(in_room);
    open.board.id = given_id.map_or_else(|| cx.draw_id(), Ok)?;
    if let Some(record) = record {
        open.board.assisted = record.assisted;
        open.board.hard = record.terms.hard;
        open.board.recorded = true;
    }
    Ok(Some(open))
}

pub fn deal_next(model: &mut Model) -> Handled {
    let (Some(old), Some(table)) = (&model.open, model.table()) else { return Ok(()) };
    // Another tab may have dealt already, and its game must not be thrown away.
    let is_under_way = table.is_judged_here && table.task == Task::Guess;
    if !is_under_way && let Some(open) = next_after(old, &table, &mut model.cx)? {
        replace(model, open);
        // The button for this stands where Throw now does.
        model.screen.threw_at = Some(model.cx.clock.now);
    }
    Ok(())
}

/// Stores the next game at a route whose game is over.
pub fn deal_if_over(route: &Route, cx: &mut Context) -> Option<()> {
    let game = cx.parts.game_at(route.path())?;
    let old = game.restore(cx.store.board(&game.setup.board)?)?;
    let table = old.table(cx).filter(|table| table.task == Task::Over)?;
    let next = next_after(&old, &table, cx).ok()??.to_store()?;
    cx.store.put(next);
    Some(())
}

fn next_after(old: &OpenBoard, table: &Table, cx: &mut Context) -> Result<Option<OpenBoard>, Notice> {
    if old.game.setup.fixed.is_some() || old.game.setup.is_in_room {
        return Ok(None);
    }
    let Some(mut open) = old.game.deal(Some(old), None, cx)? else { return Ok(None) };
    open.board.id = cx.draw_id()?;
    open.board.series = old.board.series.with(table.card.outcome());
    Ok(Some(open))
}

/// `code` has passed [`Table::check_submit`].
pub fn submit(model: &mut Model, table: &Table, code: Code) -> Handled {
    apply_move(model, table, Move::Enter(code))?;
    skip_break(model);
    model.screen.threw_at = Some(model.cx.clock.now);
    let next = model.table().filter(|next| next.task == Task::Guess && table.task == Task::Guess);
    edit(model, |board| {
        let has_notes = |seat: Seat| !board.notes[seat].current().is_empty();
        board.is_changing_hands = next.as_ref().is_some_and(|next| next.is_shared && has_notes(next.seat));
        board.draft = next.map_or(Draft::default(), |next| board.held[next.seat]);
    });
    Ok(())
}

pub fn give_up(model: &mut Model) -> Handled {
    let Some(table) = model.table().filter(|table| table.task == Task::Guess) else { return Ok(()) };
    begin(model);
    edit(model, |board| board.is_changing_hands = false);
    apply_move(model, &table, Move::GiveUp)
}

fn apply_move(model: &mut Model, table: &Table, the_move: Move) -> Handled {
    if let Some(open) = &mut model.open {
        open.play.moves().apply_move(the_move, table, &mut model.cx)?;
        open.board.hard = table.terms.hard;
        model.screen.close_tools();
    }
    Ok(())
}

/// Whatever was open on the screen goes with its game.
pub fn replace(model: &mut Model, open: OpenBoard) {
    model.screen = Screen { arrived_by: model.screen.arrived_by.take(), ..Screen::default() };
    model.open = Some(open);
}
