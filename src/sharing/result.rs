//! A solo game's lamps, in words and as a picture.

use baseball_rules::{Score, Seat};

use super::{ShareLink, own_name, picture::PictureView};
use crate::reducer::{BoardScene, Route};

/// A longer game shows its first and last rows only.
const MOST_ROWS: usize = 12;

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
        skill.map(|skill| format!("{} {skill}", t.ending.skill)),
        scene.table.terms.hard.then(|| t.rules.hard_mode.into()),
        scene.board.assisted.then(|| t.board.assisted.into()),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().collect();
    let mut lines =
        vec![[&[format!("⚾ {} {title} {result}", t.app.title)], &remarks[..]].concat().join(" · ")];
    let skipped = MOST_ROWS / 2..card.rows.len().saturating_sub(MOST_ROWS / 2);
    let (length, mut rows) = (card.rules.length(), Vec::new());
    for (place, row) in card.rows.iter().enumerate() {
        if !skipped.contains(&place) {
            lines.push(lamps(row.score, length));
            rows.push((place + 1, row.score));
        } else if place == skipped.start {
            lines.push("⋮".into());
        }
    }
    let address =
        scene.cx.environment.address.split("//").last().unwrap_or_default().trim_end_matches('/').into();
    let picture = PictureView {
        title: title.into(),
        name: own_name(scene).to_string(),
        result,
        remarks,
        rows,
        length,
        address,
    };
    ShareLink { picture: Some(picture), ..ShareLink::new(label, id, lines.join("\n"), route) }
}

fn lamps(score: Score, length: usize) -> String {
    let (strikes, balls) = (usize::from(score.strikes), usize::from(score.balls));
    let unlit = (if strikes + balls == 0 { "🔴" } else { "⚪" }).repeat(length - strikes - balls);
    format!("{}{}{unlit} {score}", "🟡".repeat(strikes), "🟢".repeat(balls))
}
