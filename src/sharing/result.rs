//! A solo game's scores, in words and as a picture.

use baseball_rules::{Score, Seat};

use super::picture::PictureView;
use super::{ShareLink, own_name};
use crate::components::wordmark_address;
use crate::i18n::Scoring;
use crate::reducer::{BoardScene, Route};

/// A longer game shows its first and last rows only.
const MOST_ROWS: usize = 12;

// These differ by shape, and are not the coloured squares that stand for letters in Wordle.
const IN_PLACE: &str = "🎯";
const MISPLACED: &str = "🔀";

/// `title` says which game it was.
pub fn result_link(
    scene: &BoardScene,
    label: &'static str,
    id: &'static str,
    title: &str,
    route: Route,
) -> ShareLink {
    let (t, card) = (scene.texts(), &scene.table.card);
    let tries = if card.solved(Seat::First) { card.rows.len().to_string() } else { "X".into() };
    let result = format!("{tries}/{}", card.rules.tries().map_or("∞".into(), |limit| limit.to_string()));
    let skill = scene.cx.store.record(&scene.board.id).and_then(|record| record.skill);
    let remarks = [
        skill.map(|skill| format!("{} {skill}", t.ending_skill())),
        scene.table.terms.hard.then(|| t.rules_hard_mode().into()),
        scene.board.assisted.then(|| t.board_assisted().into()),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    let mut lines =
        vec![[&[format!("⚾ {} {title} {result}", t.app_title())], &remarks[..]].concat().join(" · ")];
    let skipped = MOST_ROWS / 2..card.rows.len().saturating_sub(MOST_ROWS / 2);
    let (scoring, length, mut rows) = (scene.cx.scoring(), card.rules.length(), Vec::new());
    for (place, row) in card.rows.iter().enumerate() {
        if !skipped.contains(&place) {
            lines.push(marks(scoring, row.score, length));
            rows.push((place + 1, row.score));
        } else if place == skipped.start {
            lines.push("⋮".into());
        }
    }
    let [strike, ball] = scoring.letters();
    lines.push(t.sharing_key(format!("{strike} {IN_PLACE}"), format!("{ball} {MISPLACED}")));
    let address =
        scene.cx.environment.address.split("//").last().unwrap_or_default().trim_end_matches('/').into();
    let picture = PictureView {
        title: title.into(),
        name: own_name(scene).to_string(),
        result,
        remarks,
        rows,
        length,
        letters: scoring.letters(),
        wordmark: wordmark_address(t),
        address,
    };
    ShareLink { picture: Some(picture), ..ShareLink::new(label, id, lines.join("\n"), route) }
}

fn marks(scoring: Scoring, score: Score, length: usize) -> String {
    let (strikes, balls) = (IN_PLACE.repeat(score.strikes.into()), MISPLACED.repeat(score.balls.into()));
    format!("{} {strikes}{balls}", scoring.short_score(score, length)).trim_end().into()
}
