//! A career made small: for a backup link, and for the copy that a tab keeps.

use baseball_rules::link::{self, LinkError};
use baseball_rules::player::PlayerId;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::file;
use crate::reducer::Context;
use crate::store::MAX_IMPORT_BYTES;

const VERSION: u8 = 4;
/// A link of this many bytes has 1,900 characters: a chat takes it whole, and a phone can show it as a QR code.
const LINK_BYTES: usize = 1_380;
/// What the player has earned is never left out, even where that takes a longer link.
const MAX_TOKEN_CHARS: usize = 3_400;
/// An iPhone keeps 2 MB for all the entries in a tab's history.
const TAB_BYTES: usize = 100_000;
/// Packing this much takes a few milliseconds.
const SMALL_BYTES: usize = 8_000;
const COMPRESSION: u8 = 6;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    player: [u8; 3],
    /// There was no room for this many of the oldest games.
    pub games_left_out: u32,
    /// An export, deflated.
    export: Vec<u8>,
}

impl Packed {
    pub fn for_link(cx: &Context) -> Option<Self> {
        Self::within(cx, LINK_BYTES)
    }

    pub fn for_tab(cx: &Context) -> Option<Self> {
        Self::whole(cx)
            .filter(|whole| whole.export.len() <= TAB_BYTES)
            .or_else(|| Self::within(cx, TAB_BYTES))
    }

    fn whole(cx: &Context) -> Option<Self> {
        Some(Self { player: cx.store.me()?.id.0, games_left_out: 0, export: deflate(&file::export(cx)) })
    }

    /// As much as fits. `None` until the player has an id.
    fn within(cx: &Context, bytes: usize) -> Option<Self> {
        let (player, career) = (cx.store.me()?.id.0, cx.store.abridge(&file::under_way(cx)));
        // No piece takes less than a byte.
        let counts: Vec<usize> = (1..=career.pieces().min(bytes)).collect();
        let pieces = counts.partition_point(|&pieces| deflate(&career.export(pieces)).len() <= bytes);
        Some(Self {
            player,
            games_left_out: career.games_after(pieces),
            export: deflate(&career.export(pieces)),
        })
    }

    pub fn is_small(&self) -> bool {
        self.export.len() <= SMALL_BYTES
    }

    pub fn player(&self) -> PlayerId {
        baseball_rules::player::Id(self.player)
    }

    /// `None` if it is damaged.
    pub fn export(&self) -> Option<String> {
        String::from_utf8(decompress_to_vec_with_limit(&self.export, MAX_IMPORT_BYTES as usize).ok()?).ok()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// `None` if no link could hold it.
    pub fn to_token(&self) -> Option<String> {
        let bytes = self.to_bytes();
        (link::token_chars(bytes.len()) <= MAX_TOKEN_CHARS).then(|| link::pack(VERSION, &bytes))
    }

    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        Self::from_bytes(&link::unpack_up_to(MAX_TOKEN_CHARS, VERSION, token)?).ok_or(LinkError::Damaged)
    }
}

fn deflate(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), COMPRESSION)
}
