//! A result as text for a messenger. It gives away no digit.

use baseball_rules::{Scorecard, Seat};

use super::View;
use crate::route::Route;

/// A longer game shows its first and last rows only.
const MOST_ROWS: usize = 12;

impl View<'_> {
    pub(super) fn share_text(&self, title: &str, card: &Scorecard, assisted: bool, link: &Route) -> String {
        let t = self.t;
        let tries = if card.solved(Seat::First) { card.rows.len().to_string() } else { "X".into() };
        let limit = card.rules.tries().map_or("∞".into(), |limit| limit.to_string());
        let help = if assisted { format!(" ({})", t.assisted) } else { String::new() };
        let mut text = format!("⚾ {} {title} {tries}/{limit}{help}\n", t.title);
        let skipped = MOST_ROWS / 2..card.rows.len().saturating_sub(MOST_ROWS / 2);
        for (place, row) in card.rows.iter().enumerate() {
            let (strikes, balls) = (usize::from(row.score.strikes), usize::from(row.score.balls));
            let unlit = if strikes + balls == 0 { "🔴" } else { "⚪" };
            if !skipped.contains(&place) {
                text.extend([
                    "🟡".repeat(strikes),
                    "🟢".repeat(balls),
                    unlit.repeat(card.rules.length() - strikes - balls),
                ]);
                text += &format!(" {}\n", row.score);
            } else if place == skipped.start {
                text += "⋮\n";
            }
        }
        text + &self.model.link_to(link)
    }
}
