//! Games at the same secret, side by side.

use baseball_rules::challenge::Attempt;

use super::{Challenge, SHELF, serial};
use crate::{
    i18n::Texts,
    message::Msg,
    present::Scene,
    store::Store,
    view::{Block, Column, Control, PageView, RowLayout, Secret},
};

/// What a link that was sent back opens.
pub fn page(challenge: &Challenge, scene: &Scene) -> PageView {
    let (t, link) = (scene.t, &challenge.0);
    // In a group chat, a reply also reaches friends who have yet to play.
    if !scene.screen.shows_spoiler && !knows_secret(challenge, &scene.world.store) {
        let ways_on = vec![
            Block::text(t.spoiler),
            Control::new(t.play_first, challenge.with_reply(None)).main().id("play-first").into(),
            Control::new(t.show_result, Msg::ShowSpoiler).id("show-result").into(),
        ];
        return PageView::of_blocks(t.challenge, vec![Block::Card(ways_on)]);
    }
    let blocks = vec![
        Block::aside(t.rules_in_full(link.rules)),
        Block::Secret(Secret::new(t.secret_was, link.secret)),
        Block::Comparison(columns(scene, link.sender.as_ref(), link.reply.as_ref())),
        challenge.play_alone(t).into(),
    ];
    PageView::of_blocks(t.challenge, blocks)
}

pub fn columns(scene: &Scene, mine: Option<&Attempt>, theirs: Option<&Attempt>) -> Vec<Column> {
    let t = scene.t;
    let column = |(attempt, unnamed, row_id): (Option<&Attempt>, &str, &'static str)| {
        let attempt = attempt?;
        let mut history = scene.history(attempt.game.card(), &Default::default(), RowLayout::Narrow);
        history.row_id = row_id;
        Some(Column {
            title: result(t, attempt, unnamed),
            tag: attempt.assisted.then_some(t.assisted),
            history,
        })
    };
    [(mine, t.you, "row"), (theirs, t.friend, "friend-row")].into_iter().filter_map(column).collect()
}

pub fn result(t: &Texts, attempt: &Attempt, unnamed: &str) -> String {
    t.result_of(attempt.name.or(unnamed), attempt.game.card())
}

/// Whether the challenge was made or finished here.
fn knows_secret(challenge: &Challenge, store: &Store) -> bool {
    let mut ids = store.boards().map(|board| &board.id).chain(store.records().map(|record| &record.id));
    ids.any(|id| serial(id) == challenge.0.serial)
        || store.ledger(SHELF.kind, challenge.0.rules).game(&challenge.game_id()).is_some()
}
