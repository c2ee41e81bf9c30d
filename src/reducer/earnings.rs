//! Writes down what the records have earned, as soon as they change.

use super::{Model, Task, boards};
use crate::career::earnings::write_down;

pub fn write(model: &mut Model) {
    if model.earnings_written_at == Some(model.cx.store.changes().results) {
        return;
    }
    let is_mid_game = model.table().is_some_and(|table| table.task != Task::Over);
    let store = &mut model.cx.store;
    let earned = write_down(store, model.cx.clock.today);
    model.earnings_written_at = Some(store.changes().results);
    if !is_mid_game {
        boards::edit(model, |board| board.earned.extend(earned));
        boards::save(model);
    }
}
