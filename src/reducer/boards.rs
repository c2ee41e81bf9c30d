//! The life of a board: loaded or dealt, played on, saved, and replaced by the next.

use baseball_rules::{Code, Seat};

use super::{Model, Screen};
use crate::{
    message::{Effect, Notice},
    modes::{Address, Move, OpenBoard, Play},
    route::{Page, Route},
    store::{Board, Draft, Entry, Start},
    table::{Table, Task},
    world::World,
};

/// The route's stored board, if its mode can read it.
pub fn load(model: &mut Model) -> Option<OpenBoard> {
    model.stored = None;
    let (address, name) = (model.route.address()?, model.board_name()?);
    let open = OpenBoard::restore(address, model.world.store.board(&name)?);
    if open.is_none() {
        model.world.store.leave_alone(&Board::key(&name));
    }
    model.stored = open.clone();
    open
}

pub fn save(model: &mut Model) {
    if let Some(open) = model.open.as_ref().filter(|_| model.open != model.stored) {
        model.world.store.put(Entry::Board(open.to_store()));
        model.stored = Some(open.clone());
    }
}

pub fn edit(model: &mut Model, change: impl FnOnce(&mut Board)) {
    if let Some(open) = &mut model.open {
        change(&mut open.board);
    }
}

/// Starts the clock at a game's first input.
pub fn begin(model: &mut Model) {
    let (Some(open), world) = (&mut model.open, &mut model.world) else { return };
    if open.board.is_untouched() {
        open.board.began = Some(Start { at: world.clock.now, day: world.clock.today });
        // Two copies of one browser's storage have the same board waiting, and must count as two games.
        let setup = open.play.address().setup();
        if let (None, None, Ok(id)) = (setup.fixed, setup.room, world.draw_id()) {
            open.board.id = id;
        }
    }
}

pub fn ensure_dealt(model: &mut Model) -> Result<(), Notice> {
    let Some(address) = model.route.address() else { return Ok(()) };
    if let Some(open) = deal_if_due(address, model.open.as_ref(), &mut model.world)? {
        replace(model, open);
    }
    Ok(())
}

/// Deals a game if a route has none, or has the wrong one.
pub fn deal_if_due(
    address: &Address,
    open: Option<&OpenBoard>,
    world: &mut World,
) -> Result<Option<OpenBoard>, Notice> {
    let (setup, board) = (address.setup(), open.map(|open| &open.board));
    let round = world.room.game_id().filter(|_| setup.room.is_some()).cloned();
    let is_current = board.is_some_and(|board| round.as_ref().is_none_or(|id| *id == board.id));
    // A game that is played once may have been finished in another tab, or on another device.
    let record = || {
        let (fixed, shelf) = setup.fixed.as_ref().zip(address.shelf())?;
        world.store.ledger(shelf.kind, setup.rules?).game(&fixed.id)?.record()
    };
    let record = if board.is_some_and(|board| board.recorded) { None } else { record() };
    if is_current && record.is_none() || setup.board.is_none() || setup.room.is_some() && round.is_none() {
        return Ok(None);
    }
    let Some(play) = address.deal(None, record.as_ref(), world)? else { return Ok(None) };
    let id = setup.fixed.map(|fixed| fixed.id).or(round).map_or_else(|| world.draw_id(), Ok)?;
    let mut open = OpenBoard::new(play, id);
    if let Some(record) = record {
        open.board.assisted = record.assisted;
        open.board.hard = record.terms.hard;
        open.board.recorded = true;
    }
    Ok(Some(open))
}

pub fn deal_next(model: &mut Model) -> Result<(), Notice> {
    let (Some(old), Some(table)) = (&model.open, model.table()) else { return Ok(()) };
    let address = old.play.address();
    let setup = address.setup();
    // Another tab may have dealt already, and its game must not be thrown away.
    let is_under_way = table.is_judged_here && table.task == Task::Guess;
    if is_under_way || setup.fixed.is_some() || setup.room.is_some() {
        return Ok(());
    }
    let series = old.board.series.with(table.card.outcome());
    if let Some(play) = address.deal(Some(&old.play), None, &mut model.world)? {
        let mut open = OpenBoard::new(play, model.world.draw_id()?);
        open.board.series = series;
        replace(model, open);
        // The button for this stands where Throw now does.
        model.screen.threw_at = Some(model.world.clock.now);
    }
    Ok(())
}

pub fn start(world: &mut World, play: Play) -> Result<(), Notice> {
    let route = Route::Game(play.address());
    let open = OpenBoard::new(play, world.draw_id()?);
    world.store.put(Entry::Board(open.to_store()));
    world.effects.push(Effect::Navigate(route));
    Ok(())
}

pub fn discard(model: &mut Model) {
    if let Some(open) = model.open.take() {
        model.world.store.forget(&open.board.name);
        model.world.store.forget_last_route();
        model.world.redirect = Some(Page::Home.into());
    }
}

/// `code` has passed [`Table::check_submit`].
pub fn submit(model: &mut Model, table: &Table, code: Code) -> Result<(), Notice> {
    play(model, table, Move::Enter(code))?;
    model.screen.threw_at = Some(model.world.clock.now);
    let next = model.table().filter(|next| next.task == Task::Guess && table.task == Task::Guess);
    edit(model, |board| {
        let has_notes = |seat: Seat| !board.notes[seat].current().is_empty();
        board.is_changing_hands = next.as_ref().is_some_and(|next| next.is_shared && has_notes(next.seat));
        board.draft = next.map_or(Draft::default(), |next| board.held[next.seat]);
    });
    Ok(())
}

pub fn give_up(model: &mut Model) -> Result<(), Notice> {
    let Some(table) = model.table().filter(|table| table.task == Task::Guess) else { return Ok(()) };
    begin(model);
    edit(model, |board| board.is_changing_hands = false);
    play(model, &table, Move::GiveUp)
}

fn play(model: &mut Model, table: &Table, the_move: Move) -> Result<(), Notice> {
    if let Some(open) = &mut model.open {
        open.play.make(the_move, table, &mut model.world)?;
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
