//! What is said of a score: the umpire's call, and for a beginner what it means.

use baseball_rules::{Format, Row, Score};

use crate::{i18n::ScoreStyle, present::BoardScene, table::Task};

/// The rows of a beginner's game that are put into words.
const TAUGHT_ROWS: usize = 4;

/// The newest row that the player at the screen threw, with its place.
fn own_row<'a>(BoardScene { table, .. }: &'a BoardScene) -> Option<(usize, &'a Row)> {
    table.card.rows.iter().enumerate().rfind(|(_, row)| table.is_shared || row.seat == table.owner)
}

pub fn call(scene: &BoardScene) -> Option<&'static str> {
    let (t, table, screen) = (scene.t, scene.table, scene.screen);
    if table.task != Task::Guess {
        return None;
    }
    if table.card.format == Format::Duel && table.card.solved(table.card.starter) {
        return Some(t.call_last_chance);
    }
    if table.card.tries_left(table.seat) == Some(1) {
        return Some(t.call_last_try);
    }
    let is_fresh = |&(place, _): &(usize, _)| {
        screen.shows_call && screen.first_fresh_row.is_some_and(|first| first <= place)
    };
    let (rules, Score { strikes, balls }) = (table.card.rules, own_row(scene).filter(is_fresh)?.1.score);
    match (usize::from(strikes), usize::from(balls)) {
        (0, 0) if scene.style(rules) == ScoreStyle::Rookie => Some(t.call_base_hit),
        (0, 0) => Some(t.call_nothing),
        (0, balls) if balls == rules.length() => Some(t.call_all_balls),
        (strikes, _) if strikes + 1 == rules.length() => Some(t.call_one_short),
        _ => None,
    }
}

/// The line under the rows.
pub fn caption(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.t, scene.table);
    if table.task == Task::Over {
        return (table.card.tries(table.owner) > 0
            && table.revealed[table.owner].is_some()
            && !table.card.solved(table.owner))
        .then(|| t.how_it_fits.into());
    }
    let is_taught = table.task == Task::Guess
        && table.card.tries(table.seat) <= TAUGHT_ROWS
        && scene.world.store.is_new();
    let (_, row) = own_row(scene).filter(|_| is_taught)?;
    let digits = row.guess?.digits().iter().map(u8::to_string).collect::<Vec<_>>().join("·");
    let Score { strikes, balls } = row.score;
    let meaning = match (strikes, balls) {
        (0, 0) => return Some(t.with(t.means_nothing, &digits)),
        (_, 0) => t.fill(t.means_strikes, &[&digits, &strikes]),
        (0, _) => t.fill(t.means_balls, &[&digits, &balls]),
        _ => t.fill(t.means_both, &[&digits, &strikes, &balls]),
    };
    Some(if table.card.tries(row.seat) == 1 { format!("{meaning} {}", t.means_which) } else { meaning })
}
