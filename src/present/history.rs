//! The rows of a game.

use baseball_rules::{Clue, Code, Format, Row, Rules, Score, Scorecard, Seat};

use crate::components::{ColumnView, DigitView, HistoryView, RowLayout, RowView, ScoreView};
use crate::reducer::{BoardScene, Highlight, Scene, Task};
use crate::store::Notes;

/// No game with a limit has more rows than this.
const FULL_ROWS: usize = *Rules::TRIES.end() as usize;

/// Points at the rows that a reason is about.
pub fn lit(mut history: HistoryView, Highlight { rows, digits }: &Highlight) -> HistoryView {
    for (place, row) in (history.earlier.len()..).zip(&mut history.rows) {
        row.is_pointed = rows.contains(&place);
        for view in &mut row.digits {
            view.is_lit = row.is_pointed && view.digit.is_some_and(|digit| digits.contains(&digit));
        }
    }
    history
}

pub fn score(scene: &Scene, rules: Rules, score: Score, is_short: bool) -> ScoreView {
    let (scoring, length) = (scene.scoring(rules), rules.length());
    let words = if is_short { scoring.short_score(score, length) } else { scoring.score(score, length) };
    ScoreView { score, length, words, letters: scoring.letters() }
}

/// A card of one player's, with these rows.
pub fn solo_card(rules: Rules, clues: impl IntoIterator<Item = Clue>) -> Scorecard {
    let mut card = Scorecard::solo(rules);
    for clue in clues {
        card.record(Seat::First, clue);
    }
    card
}

/// The rows of a card, with no marks.
pub fn wide(scene: &Scene, card: &Scorecard, names: &[String; 2]) -> HistoryView {
    rows_after(scene, 0, card, names, RowLayout::Wide)
}

/// One player's rows, to stand beside another's. `row_id` is each row's `data-testid`.
pub fn column(scene: &Scene, title: String, card: &Scorecard, row_id: &'static str) -> ColumnView {
    let history =
        HistoryView { row_id, ..rows_after(scene, 0, card, &Default::default(), RowLayout::Narrow) };
    ColumnView { title, tag: None, history }
}

/// The rows of a card on the board: marked by the player's notes, or at the end by the secret.
pub fn noted(scene: &BoardScene, card: &Scorecard) -> HistoryView {
    let (table, notes) = (scene.table, notes_in_hand(scene));
    let is_long_hunt = card.format == Format::Solo && table.is_judged_here;
    let plain = if is_long_hunt { card.rows.len().saturating_sub(FULL_ROWS) } else { 0 };
    let mut history = rows_after(scene, plain, card, &table.names, RowLayout::Wide);
    (history.waiting, history.unscored) = (table.waiting, table.unscored.clone());
    for (place, row) in (plain..).zip(&mut history.rows) {
        let skipped = table.unscored.iter().filter(|&&(kept_back, _)| kept_back <= place).count();
        if skipped > 0 {
            row.number += skipped;
            row.spoken = scene.scoring(card.rules).spoken_row(
                None,
                row.number,
                &card.rows[place],
                card.rules.length(),
            );
        }
        row.is_fresh = scene.screen.first_fresh_row.is_some_and(|first| first <= place);
        // In a duel, the other seat's rows are about another secret.
        let is_noted = table.card.format != Format::Duel || row.seat == Some(table.seat);
        match (row.guess, table.revealed[row.seat.unwrap_or_default()]) {
            (Some(guess), Some(secret)) => row.digits = digits_against(guess, secret),
            (Some(guess), None) if is_noted => {
                row.digits = digits_noted(guess, &notes);
                row.takes_notes = table.task == Task::Guess;
            }
            _ => {}
        }
    }
    history
}

/// The notes of whoever holds the pad.
pub fn notes_in_hand(BoardScene { board, table, .. }: &BoardScene) -> Notes {
    if board.is_changing_hands { Notes::default() } else { board.notes[table.seat].current() }
}

/// The first `plain` rows are plain text. A duel always has two columns.
fn rows_after(
    scene: &Scene,
    plain: usize,
    card: &Scorecard,
    names: &[String; 2],
    layout: RowLayout,
) -> HistoryView {
    let length = card.rules.length();
    let (is_solo, is_duel) = (card.format == Format::Solo, card.format == Format::Duel);
    let is_short = !is_solo || layout != RowLayout::Wide || length > 4;
    let row = |(place, row): (usize, &Row)| {
        // A duel is two separate hunts, each with its own numbering.
        let number = 1 + if is_duel { place / 2 } else { place };
        let thrower = (!is_solo).then(|| names[row.seat].clone());
        RowView {
            number,
            guess: row.guess,
            digits: row.guess.map_or_else(|| vec![DigitView::default(); length], DigitView::plain),
            score: score(scene, card.rules, row.score, is_short),
            seat: (!is_solo).then_some(row.seat),
            spoken: scene.scoring(card.rules).spoken_row(thrower.as_deref(), number, row, length),
            thrower: if is_duel { None } else { thrower },
            ..RowView::default()
        }
    };
    HistoryView {
        earlier: card.placed_clues(Seat::First).take(plain).map(|(_, clue)| clue).collect(),
        rows: card.rows.iter().enumerate().skip(plain).map(row).collect(),
        layout: if is_duel { RowLayout::TwoColumns } else { layout },
        length,
        letters: scene.scoring(card.rules).letters(),
        waiting: None,
        unscored: Vec::new(),
        row_id: "row",
    }
}

fn digits_noted(code: Code, notes: &Notes) -> Vec<DigitView> {
    let view = |(slot, &digit): (usize, &u8)| DigitView {
        digit: Some(digit),
        mark: notes.mark(digit, None),
        slot_mark: notes.mark(digit, Some(slot)),
        ..DigitView::default()
    };
    code.digits().iter().enumerate().map(view).collect()
}

/// The digits of `code`, each marked by how it matches `other`. Strikes are matched first.
pub fn digits_against(code: Code, other: Code) -> Vec<DigitView> {
    let mut views = DigitView::plain(code);
    let pairs = || code.digits().iter().zip(other.digits());
    let mut unmatched: Vec<u8> =
        pairs().filter(|(one, other)| one != other).map(|(_, &other)| other).collect();
    for (view, (digit, facing)) in views.iter_mut().zip(pairs()) {
        if digit == facing {
            view.is_strike = true;
        } else if let Some(place) = unmatched.iter().position(|left| left == digit) {
            view.is_ball = true;
            unmatched.swap_remove(place);
        }
    }
    views
}
