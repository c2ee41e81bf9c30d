//! Text for a messenger. It gives away no digit.

use baseball_rules::Seat;

use super::{BoardScene, Scene};
use crate::{message::Msg, route::Route, view::Control};

/// A longer game shows its first and last rows only.
const MOST_ROWS: usize = 12;

impl Scene<'_> {
    /// A button that sends `words` and a link.
    pub fn share_link(&self, label: &str, words: &str, link: &Route) -> Control {
        let url = self.world.link_to(link);
        Control { value: Some(url.clone()), ..Control::new(label, Msg::Share(format!("{words}\n{url}"))) }
    }
}

impl BoardScene<'_> {
    /// A button that sends this game's lamps and a link.
    pub fn share_result(&self, label: &str, title: &str, link: &Route) -> Control {
        let (t, card) = (self.t, &self.table.card);
        let tries = if card.solved(Seat::First) { card.rows.len().to_string() } else { "X".into() };
        let limit = card.rules.tries().map_or("∞".into(), |limit| limit.to_string());
        let help = if self.board.assisted { format!(" ({})", t.assisted) } else { String::new() };
        let mut lines = vec![format!("⚾ {} {title} {tries}/{limit}{help}", t.title)];
        let skipped = MOST_ROWS / 2..card.rows.len().saturating_sub(MOST_ROWS / 2);
        for (place, row) in card.rows.iter().enumerate() {
            let (strikes, balls) = (usize::from(row.score.strikes), usize::from(row.score.balls));
            let unlit = if strikes + balls == 0 { "🔴" } else { "⚪" };
            if !skipped.contains(&place) {
                let unlit = unlit.repeat(card.rules.length() - strikes - balls);
                lines.push(format!("{}{}{unlit} {}", "🟡".repeat(strikes), "🟢".repeat(balls), row.score));
            } else if place == skipped.start {
                lines.push("⋮".into());
            }
        }
        self.share_link(label, &lines.join("\n"), link)
    }
}
