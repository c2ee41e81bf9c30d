//! Folds old records into archives.
//!
//! Local storage cannot arbitrate between tabs. So a fold only writes new keys and then removes what those
//! hold again: it can be cut short, or run in two tabs at once.

use super::archive::{self, Archive};
use super::ledger::put_in_order;
use super::{Entry, LedgerId, Record, Store, Summary};

/// How many games of each ledger stay whole.
pub const RECENT_GAMES: usize = 20;

impl Store {
    /// Folds a ledger's old records, together with `games` from elsewhere.
    pub(super) fn fold(&mut self, id: &LedgerId, mut games: Vec<Summary>) {
        let (totals, replaced) = self.totals_in(id);
        let is_covered = |game: &Summary| totals.iter().any(|totals| totals.covers(game));
        let mut spent: Vec<String> = replaced.iter().map(|totals| totals.key()).collect();

        let mut records: Vec<Summary> = self.records_in(id).map(Summary::of).collect();
        put_in_order(&mut records);
        let old = records.len().saturating_sub(RECENT_GAMES);
        for (place, game) in records.into_iter().enumerate() {
            let key = Record::key_for(game.id().unwrap_or_default());
            let keeps_its_rows = !game.batch.once || game.replay().is_some();
            if (place < old && keeps_its_rows || is_covered(&game)) && self.understands::<Record>(&key) {
                spent.push(key);
                games.push(game);
            }
        }
        games.retain(|game| !is_covered(game));

        let mut archives = Vec::new();
        while let Some(batch) = games.first().map(|game| game.batch.clone()) {
            let mut alike: Vec<Summary> = games.extract_if(.., |game| game.batch == batch).collect();
            for open in self.archives_in(id) {
                if open.batch == *batch && !open.is_full() && self.understands::<Archive>(&open.key()) {
                    alike.extend(open.games());
                    spent.push(open.key());
                }
            }
            put_in_order(&mut alike);
            archives.extend(alike.chunks(archive::FULL).map(|games| Archive::of(&batch, games)));
        }
        for archive in archives {
            let key = archive.key();
            spent.retain(|spent| *spent != key);
            self.put(archive);
        }
        for key in spent {
            self.change(key, None);
        }
    }

    /// Whether a value has nothing in it that rewriting it would lose.
    fn understands<T: Entry>(&self, key: &str) -> bool {
        matches!((self.document(key), self.read::<T>(key)), (Ok(stored), Ok(entry)) if !stored.says_more_than(entry))
    }
}
