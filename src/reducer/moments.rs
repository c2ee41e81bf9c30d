//! What follows when a game moves on: old messages go, and a new row or a result is called.

use baseball_rules::Score;

use super::Model;
use crate::{
    message::{Cue, Effect, News, Notice},
    store::Verdict,
    table::{Table, Task},
};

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
    let (table, now) = (model.table(), model.world.clock.now);
    let screen = &mut model.screen;
    screen.news.take_if(|news| matches!(news, News::Copied { at } if now.abs_diff(*at) > COPIED_MS));
    let Some(table) = table else { return };
    let moment =
        Moment { rows: table.card.rows.len(), task: table.task, is_waiting: table.waiting.is_some() };
    let Some(before) = screen.moment.replace(moment).filter(|&before| before != moment) else { return };

    screen.notice.take_if(|notice| !Notice::is_about_a_guess(notice));
    let has_ended = moment.task == Task::Over && before.task != Task::Over;
    let score = table.card.rows.last().map(|row| row.score).filter(|_| moment.rows > before.rows);
    screen.has_seen_the_end |= has_ended;
    if score.is_some() {
        screen.first_fresh_row.get_or_insert(before.rows);
        screen.shows_call = true;
    }
    if let Some(cue) = cue(&table, score, has_ended) {
        let settings = model.world.store.settings();
        model.world.effects.extend(settings.sound.then_some(Effect::Sound(cue)));
        model.world.effects.extend(settings.vibration.then_some(Effect::Vibrate(cue)));
    }
}

fn cue(table: &Table, score: Option<Score>, has_ended: bool) -> Option<Cue> {
    match table.verdict().filter(|_| has_ended) {
        Some(Verdict::Won) => Some(Cue::Win),
        // On a shared device, somebody has won.
        Some(Verdict::Lost) if table.is_shared => Some(Cue::Win),
        Some(Verdict::Lost | Verdict::Draw) => Some(Cue::Loss),
        None => score.map(Cue::Pitch),
    }
}
