//! What is said of a score: the umpire's call, and for a beginner what it means.

use baseball_rules::{Format, Row, Rules, Score};

use crate::career::kind;
use crate::components::{HistoryView, RowView};
use crate::reducer::{BoardScene, Task};
use crate::store::Record;

/// The rows of a beginner's game that are put into words.
const TAUGHT_ROWS: usize = 4;

/// The newest row that the player at the screen threw, with its place.
pub fn own_row<'a>(BoardScene { table, .. }: &'a BoardScene) -> Option<(usize, &'a Row)> {
    table.card.rows.iter().enumerate().rfind(|(_, row)| table.is_shared || row.seat == table.owner)
}

pub fn call(scene: &BoardScene) -> Option<String> {
    let (t, table, screen) = (scene.t, scene.table, scene.screen);
    if table.task != Task::Guess {
        return None;
    }
    if table.card.format == Format::Duel && table.card.solved(table.card.starter) {
        return Some(t.score_call_last_chance().into());
    }
    if table.tries_left(table.seat) == Some(1) {
        return Some(t.score_call_last_try().into());
    }
    let (place, row) = own_row(scene)?;
    if !screen.shows_call || screen.first_fresh_row.is_none_or(|first| place < first) {
        return None;
    }
    let (rules, scoring) = (table.card.rules, scene.scoring(table.card.rules));
    match (usize::from(row.score.strikes), usize::from(row.score.balls)) {
        (0, 0) => Some(scoring.call_for_nothing().into()),
        (0, balls) if balls == rules.length() => Some(t.score_call_all_balls(scoring)),
        (strikes, _) if strikes + 1 == rules.length() => Some(t.score_call_one_short(scoring)),
        _ => None,
    }
}

/// For a player who has only played the game in which no match is a base hit, at the first row that says OUT.
pub fn same_call(scene: &BoardScene, history: &HistoryView) -> Option<String> {
    let store = scene.store;
    let says_out = |row: &RowView| row.score.words == "OUT";
    let is_first = match history.rows.iter().position(says_out) {
        Some(place) => scene.table.card.rows.is_empty() || place + 1 == history.rows.len(),
        None => false,
    };
    let is_new_to_it = || {
        let is_first_game = |game: &Record| game.kind == kind::SOLO && game.card.rules == Rules::ROOKIE;
        store.has_results()
            && store.records().all(is_first_game)
            && !store.has_earned_any("lesson-")
            && !store.has_earned_any("stage-")
    };
    (is_first && scene.settings.wording.is_none() && is_new_to_it())
        .then(|| scene.t.score_out_is_base_hit().into())
}

/// The line under the rows.
pub fn caption(scene: &BoardScene) -> Option<String> {
    let (t, table, card) = (scene.t, scene.table, &scene.table.card);
    if table.task == Task::Over {
        let has_missed = card.tries(table.owner) > 0 && !card.solved(table.owner);
        return (has_missed && table.revealed[table.owner].is_some())
            .then(|| t.score_how_it_fits(scene.cx.scoring()));
    }
    if scene.settings.hard
        && table.is_graded
        && !table.allows_hard_mode
        && !table.terms.hard
        && scene.board.is_untouched()
    {
        return Some(t.rules_hard_is_off().into());
    }
    let is_busy = scene.screen.is_noting || scene.screen.hint.is_some();
    if is_busy || table.task != Task::Guess || card.tries(table.seat) > TAUGHT_ROWS || !scene.store.is_new() {
        return None;
    }
    let (_, row) = own_row(scene)?;
    let digits = row.guess?.digits().iter().map(u8::to_string).collect::<Vec<_>>().join("·");
    let Score { strikes, balls } = row.score;
    let meaning = match (strikes, balls) {
        (0, 0) => return Some(t.score_means_nothing(digits)),
        (_, 0) => t.score_means_strikes(digits, strikes),
        (0, _) => t.score_means_balls(digits, balls),
        _ => t.score_means_both(digits, strikes, balls),
    };
    Some(if card.tries(row.seat) == 1 { t.sentences(&[&meaning, t.score_means_which()]) } else { meaning })
}
