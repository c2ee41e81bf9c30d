//! A board whose game goes on while the player is on another page.

use super::{Model, boards, records};

/// Follows the game at `route`, and records its end.
pub fn advance(Model { cx, ungraded, .. }: &mut Model, route: &str) {
    let Some(game) = cx.parts.game_at(route) else { return };
    let stored = cx.store.board(&game.setup.board).and_then(|board| game.restore(board));
    let dealt = boards::deal_if_due(&game, stored.as_ref(), cx).unwrap_or_default();
    if let Some(mut open) = dealt.or(stored) {
        open.advance(cx);
        records::keep(&mut open, cx, ungraded);
        if let Some(board) = open.to_store() {
            cx.store.put(board);
        }
    }
}
