//! What follows when a game moves on: old messages go, and a new row or a result is called.

use baseball_rules::Score;

use super::{Cue, Effect, Model, Table, Task};
use crate::store::Verdict;

/// Long enough to read that something was copied.
const COPIED_MS: u64 = 4_000;

/// As much of a table as a message can be about.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    rows: usize,
    task: Task,
    is_waiting: bool,
}

pub fn follow(model: &mut Model) {
    let table = model.table();
    let Model { cx, screen, .. } = model;
    match screen.copied.map(|(_, then)| COPIED_MS.saturating_sub(cx.clock.now.abs_diff(then))) {
        Some(0) => screen.copied = None,
        Some(left) => cx.tick_in(left),
        None => {}
    }
    let Some(table) = table else { return };
    let moment =
        Moment { rows: table.card.rows.len(), task: table.task, is_waiting: table.waiting.is_some() };
    let Some(before) = screen.moment.replace(moment).filter(|&before| before != moment) else { return };
    screen.notice.take_if(|notice| !notice.is_about_a_guess());

    let has_ended = moment.task == Task::Over && before.task != Task::Over;
    let new_score = table.card.rows.iter().skip(before.rows).next_back().map(|row| row.score);
    if has_ended {
        screen.is_celebrating = true;
        cx.effects.push(Effect::Focus);
    }
    if new_score.is_some() {
        screen.first_fresh_row.get_or_insert(before.rows);
        screen.shows_call = true;
    }
    let Some(cue) = cue(&table, new_score, has_ended) else { return };
    let settings = cx.store.settings();
    if settings.sound {
        cx.effects.push(Effect::Sound(cue));
    }
    if settings.vibration {
        cx.effects.push(Effect::Vibrate(cue));
    }
}

fn cue(table: &Table, score: Option<Score>, has_ended: bool) -> Option<Cue> {
    match (has_ended, table.verdict()) {
        (true, Some(Verdict::Won)) => Some(Cue::Win),
        // On a shared device, somebody has won.
        (true, Some(Verdict::Lost)) if table.is_shared => Some(Cue::Win),
        (true, Some(Verdict::Lost | Verdict::Draw)) => Some(Cue::Loss),
        _ => score.map(Cue::Pitch),
    }
}
