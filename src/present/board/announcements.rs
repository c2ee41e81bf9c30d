//! What a screen reader says after a throw.

use crate::components::{EndingView, HistoryView, StatusView};
use crate::reducer::BoardScene;

/// No two lines are the same, since each is its own key.
pub fn lines(
    scene: &BoardScene,
    history: &HistoryView,
    status: &StatusView,
    ending: Option<&EndingView>,
    stars: Option<usize>,
    speech: Option<&str>,
) -> Vec<String> {
    let (t, card) = (scene.t, &scene.table.card);
    let newest =
        card.rows.last().zip(history.rows.last()).map(|(thrown, row)| match (ending, status.limit) {
            (None, Some(limit)) => {
                let left =
                    usize::from(limit).saturating_sub(card.tries(thrown.seat) + scene.table.unscored.len());
                format!("{}, {}.", row.spoken, t.board_tries_left_spoken(left))
            }
            _ => format!("{}.", row.spoken),
        });
    let unscored =
        scene.table.unscored.last().map(|(_, pitch)| t.board_labelled(pitch, t.board_not_called()));
    let mut lines: Vec<String> = newest.into_iter().chain(unscored).collect();
    if let Some(EndingView { headline, detail, earned, .. }) = ending {
        let stars = stars.map(|stars| t.season_stars(stars));
        lines.extend([Some(headline.clone()), detail.clone(), stars, earned.clone()].into_iter().flatten());
    }
    lines.extend(speech.map(|words| t.computer_quote(words)));
    lines.dedup();
    lines
}
