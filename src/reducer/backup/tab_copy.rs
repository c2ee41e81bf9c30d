//! The copy of storage that a tab keeps in its history, which outlives a browser's clearing of storage.

use baseball_rules::player::{Id, PlayerId};

use super::{file, old_link};
use crate::reducer::Context;
use crate::store::{Board, Store};

/// What an earlier release kept does not start with this.
const OPENING: &[u8] = b"values:";
/// Copying this much after every move costs nothing that can be felt.
const SMALL_BYTES: usize = 50_000;

/// The opening, the player's id, and each key with its text. Nothing is parsed or compressed to make it.
pub struct TabCopy(Vec<u8>);

type Values<'a> = Vec<(&'a str, &'a str)>;

impl TabCopy {
    /// `None` until the player has an id.
    pub fn of(store: &Store) -> Option<Self> {
        postcard::to_extend(&(store.me()?.id.0, store.portable_values()), OPENING.to_vec()).ok().map(Self)
    }

    pub fn read(bytes: Vec<u8>) -> Option<Self> {
        if bytes.starts_with(OPENING) {
            return Some(Self(bytes));
        }
        let mut store = Store::default();
        store.import(&old_link::read(&bytes)?.0).ok()?.boards.into_iter().for_each(|board| store.put(board));
        Self::of(&store)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn is_small(&self) -> bool {
        self.0.len() <= SMALL_BYTES
    }

    pub fn player(&self) -> Option<PlayerId> {
        Some(Id(*self.0[OPENING.len()..].first_chunk()?))
    }

    /// Merges it into what is here. If storage refuses that, it is still there to play on.
    pub fn merge_into(&self, cx: &mut Context) {
        let Ok((_, values)) = postcard::from_bytes::<([u8; 3], Values)>(&self.0[OPENING.len()..]) else {
            return;
        };
        if values.iter().all(|&(key, text)| cx.store.text(key) == Some(text)) {
            return;
        }
        let mut copy = Store::default();
        copy.take_in(values.into_iter().map(|(key, text)| (key.into(), Some(text.into()))));
        let boards: Vec<&Board> =
            copy.boards().filter(|board| file::is_under_way(board, &copy, cx)).collect();
        // This tab wrote it, so there is nothing in it to refuse.
        let _ = file::merge(cx, &copy.export(&boards));
    }
}
