//! What leaves this browser: all of a career for a file, or as much of it as a link has room for.

use serde_json::Value;

use super::archive::{self, Archive};
use super::document::{Document, Unreadable, VERSION};
use super::entry::{SetAside, holds_results, kind_of};
use super::tally::Totals;
use super::transfer::{APP, CARRIED};
use super::{Board, Earned, Entry, Me, Membership, Settings, Store, Summary};

/// In an abridged export, the newest games that come before all else, and a circle's newest games.
const FIRST_GAMES: usize = 5;
const CIRCLE_GAMES: usize = 2;
/// And the newest of the player's own challenges and finished duels.
const NOTED_LINKS: usize = 5;

/// A career in the order of what would be missed most, so that any start of it makes an export.
pub struct Abridgement {
    essentials: Vec<Document>,
    pieces: Vec<Piece>,
}

enum Piece {
    /// With the number of games that it adds up.
    Whole(Document, u32),
    Game(Summary),
}

impl Store {
    /// Everything but rooms, since they hold keys, and boards other than `under_way`.
    pub fn export(&self, under_way: &[&Board]) -> String {
        let kinds = [SetAside::KIND, Me::KIND, Membership::KIND, Earned::KIND];
        let document = |key: &str| match self.check(key) {
            Ok(()) if holds_results(key) || kinds.contains(&kind_of(key)) => self.document(key).ok(),
            Ok(()) => None,
            Err(Unreadable::Later) if kind_of(key) == CARRIED => self.document(key).ok(),
            Err(_) => Document::of(&SetAside { key: key.into(), text: self.text(key)?.into() }),
        };
        let boards = under_way.iter().filter_map(|&board| Document::of(board));
        file(self.keys().filter_map(document).chain(self.portable_settings()).chain(boards))
    }

    pub fn abridge(&self, under_way: &[&Board]) -> Abridgement {
        let me = self.me().cloned().map(|mut me| {
            me.challenges.drain(..me.challenges.len().saturating_sub(NOTED_LINKS));
            me.duels.drain(..me.duels.len().saturating_sub(NOTED_LINKS));
            me
        });
        let earned = self.all::<Earned>().filter_map(Document::of);
        let essentials =
            me.iter().filter_map(Document::of).chain(self.portable_settings()).chain(earned).collect();

        let mut games: Vec<Summary> = self.timeline().iter().rev().cloned().collect();
        let mut older = games.split_off(games.len().min(FIRST_GAMES));
        // A streak of days needs every daily in it.
        older.sort_by_key(|game| !game.batch.once);
        let circles = self.memberships().into_iter().cloned().filter_map(|mut one| {
            one.circle.keep_newest(CIRCLE_GAMES);
            Document::of(&one)
        });
        let boards = under_way.iter().filter_map(|&board| Document::of(board));
        let totals =
            self.all::<Totals>().filter_map(|one| Some(Piece::Whole(Document::of(one)?, one.tally.played)));
        let pieces = (games.into_iter().map(Piece::Game))
            .chain(boards.chain(circles).map(|document| Piece::Whole(document, 0)))
            .chain(totals)
            .chain(older.into_iter().map(Piece::Game));
        Abridgement { essentials, pieces: pieces.collect() }
    }

    fn portable_settings(&self) -> Option<Document> {
        Document::of(&self.get::<Settings>(Settings::KIND)?.without_brokers())
    }
}

impl Abridgement {
    pub fn pieces(&self) -> usize {
        self.pieces.len()
    }

    /// The games that are not among the first `pieces`.
    pub fn games_after(&self, pieces: usize) -> u32 {
        let games = |piece: &Piece| if let Piece::Whole(_, games) = piece { *games } else { 1 };
        self.pieces[pieces..].iter().map(games).fold(0, u32::saturating_add)
    }

    /// An export of who the player is, what they earned, and the first `pieces` of the rest.
    pub fn export(&self, pieces: usize) -> String {
        let (mut documents, mut games) = (self.essentials.clone(), Vec::new());
        for piece in &self.pieces[..pieces] {
            match piece {
                Piece::Whole(document, _) => documents.push(document.clone()),
                Piece::Game(game) if game.batch.once && game.replay().is_none() => {
                    documents.extend(game.record().as_ref().and_then(Document::of));
                }
                Piece::Game(game) => games.push(game.clone()),
            }
        }
        games.sort_by_key(|game| game.sequence);
        while let Some(batch) = games.first().map(|game| game.batch.clone()) {
            let alike: Vec<Summary> = games.extract_if(.., |game| game.batch == batch).collect();
            documents.extend(
                alike.chunks(archive::FULL).filter_map(|games| Document::of(&Archive::of(&batch, games))),
            );
        }
        file(documents.into_iter())
    }
}

fn file(documents: impl Iterator<Item = Document>) -> String {
    let lines: Vec<String> = documents.map(|document| Value::Object(document.0).to_string()).collect();
    // On import, a bare replacement character is the sign of a file in the wrong encoding.
    let entries = lines.join(",\n").replace('\u{fffd}', r"\ufffd");
    format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"entries\":[\n{entries}\n]}}\n")
}
