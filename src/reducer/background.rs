//! The live room's board, while the player is on another page: it follows the game, and records its end.

use super::{Model, boards, records};
use crate::{
    modes::{Address, OpenBoard},
    store::Entry,
};

pub fn attend(Model { world, ungraded, .. }: &mut Model) {
    let is_behind = world.room.is_running && !world.room.is_in_front;
    let Some(address) = world.room.route.parse::<Address>().ok().filter(|_| is_behind) else { return };
    let stored = world.store.board(&world.room.route).and_then(|board| OpenBoard::restore(&address, board));
    let dealt = boards::deal_if_due(&address, stored.as_ref(), world).unwrap_or_default();
    if let Some(mut open) = dealt.or(stored) {
        open.play.advance(&mut open.board, world);
        records::keep(&mut open, world, ungraded);
        world.store.put(Entry::Board(open.to_store()));
    }
}
