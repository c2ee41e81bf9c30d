//! The record of a finished game.

use baseball_rules::Seat;

use super::{Model, storage};
use crate::{
    modes::OpenBoard,
    route::Route,
    store::{Entry, Kind, Record, Start},
    table::{Table, Task},
    world::{Clock, World},
};

/// Records a game once it is over, and says whether that was now. `ungraded` then names it, if it is to get a skill score.
pub fn keep(open: &mut OpenBoard, world: &mut World, ungraded: &mut Option<String>) -> bool {
    let table = open.table(world).filter(|table| table.task == Task::Over);
    let Some((table, shelf)) = table.zip(open.play.address().shelf()) else { return false };
    let is_graded = table.is_graded && table.tries(table.owner) > 0;
    let record = describe(open, table, shelf.kind, world.clock);
    let is_new = !std::mem::replace(&mut open.board.recorded, true);
    if is_new {
        *ungraded = is_graded.then(|| record.id.clone()).or(ungraded.take());
        world.store.add_record(record);
        storage::keep_quietly(world);
    } else if let Some(old) = world.store.recent_record(&record.id).filter(|_| record.terms.online) {
        // A secret can arrive after the result, and the host has the last word on a guest's giving up.
        let Record { card, secrets, disputed, .. } = record;
        world.store.put(Entry::Record(Record { card, secrets, disputed, ..old.clone() }));
    }
    is_new
}

/// The game that a review's route names: a record, or a finished board that has none.
pub fn under_review(model: &Model) -> Option<(Record, Seat)> {
    let (Route::Review(id, seat), world) = (&model.route, &model.world) else { return None };
    let from_board = || {
        let open = OpenBoard::of(world.store.boards().find(|board| board.id == *id)?)?;
        let table = open.play.table(world).filter(|table| table.card.is_over())?;
        Some(describe(&open, table, Kind::new("unrecorded"), world.clock))
    };
    Some((world.store.record(id).or_else(from_board)?, *seat))
}

fn describe(open: &OpenBoard, table: Table, kind: Kind, clock: Clock) -> Record {
    let began = open.board.began.unwrap_or(Start { at: clock.now, day: clock.today });
    let fixed = open.play.address().setup().fixed;
    let mut record = Record {
        id: open.board.id.clone(),
        kind,
        card: table.card,
        late_rows: table.late_rows,
        seat: table.owner,
        secrets: table.revealed,
        began: began.day,
        day: fixed.as_ref().and_then(|fixed| fixed.day).unwrap_or(began.day),
        sequence: clock.now / 1000,
        // A clock that was set back must not make a best time.
        millis: clock.now.abs_diff(began.at),
        terms: table.terms,
        assisted: open.board.assisted,
        once: fixed.is_some(),
        disputed: false,
        skill: None,
        missed_after: None,
        mistakes: Vec::new(),
        origin: None,
    };
    record.disputed = !record.rows_fit_secrets();
    record
}
