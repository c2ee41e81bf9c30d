//! The scores of a game for one, in words and as a picture.

use baseball_rules::{Score, Seat};

use super::picture::{PictureView, Signature};
use crate::i18n::{Scoring, Texts};
use crate::reducer::Scene;
use crate::store::Record;

/// A longer game shows its first and last rows only.
const MOST_ROWS: usize = 12;

// These differ by shape, and are not the coloured squares that stand for letters in Wordle.
const IN_PLACE: &str = "🎯";
const MISPLACED: &str = "🔀";

/// `title` says which game it was.
pub fn words(scene: &Scene, title: &str, record: &Record) -> String {
    let (t, scoring) = (scene.t, scene.cx.scoring());
    let heading = [format!("⚾ {} {title} {}", t.app_title(), result(record))];
    let mut lines = vec![[&heading[..], &remarks(t, record)].concat().join(" · ")];
    lines
        .extend(rows(record).into_iter().map(|(_, score)| marks(scoring, score, record.card.rules.length())));
    if record.card.rows.len() > MOST_ROWS {
        lines.insert(1 + MOST_ROWS / 2, "⋮".into());
    }
    let [strike, ball] = scoring.letters();
    lines.push(t.sharing_key(format!("{strike} {IN_PLACE}"), format!("{ball} {MISPLACED}")));
    lines.join("\n")
}

pub fn picture(scene: &Scene, title: &str, record: &Record) -> PictureView {
    let t = scene.t;
    PictureView {
        title: title.into(),
        signature: Signature::of(scene),
        result: result(record),
        is_won: record.card.solved(Seat::First),
        remarks: remarks(t, record),
        rows: rows(record),
        length: record.card.rules.length(),
        letters: scene.cx.scoring().letters(),
    }
}

/// `4/9`
fn result(Record { card, .. }: &Record) -> String {
    let tries = if card.solved(Seat::First) { card.rows.len().to_string() } else { "X".into() };
    format!("{tries}/{}", card.rules.tries().map_or("∞".into(), |limit| limit.to_string()))
}

fn remarks(t: &Texts, record: &Record) -> Vec<String> {
    let remarks =
        [record.terms.hard.then(|| t.rules_hard_mode()), record.assisted.then(|| t.board_assisted())];
    remarks.into_iter().flatten().map(Into::into).collect()
}

/// Each with its number.
fn rows(Record { card, .. }: &Record) -> Vec<(usize, Score)> {
    let is_shown =
        |&(number, _): &(usize, _)| number <= MOST_ROWS / 2 || number + MOST_ROWS / 2 > card.rows.len();
    (1..).zip(card.rows.iter().map(|row| row.score)).filter(is_shown).collect()
}

fn marks(scoring: Scoring, score: Score, length: usize) -> String {
    let (strikes, balls) = (IN_PLACE.repeat(score.strikes.into()), MISPLACED.repeat(score.balls.into()));
    format!("{} {strikes}{balls}", scoring.short_score(score, length)).trim_end().into()
}
