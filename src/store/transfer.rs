//! Import, which merges.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use super::archive::Archive;
use super::document::{Document, VERSION};
use super::entry::{SetAside, hash};
use super::kinds::{Reading, read_imported};
use super::ledger::put_in_order;
use super::tally::Totals;
use super::{
    Board, ClassSheet, Earned, Entry, LedgerId, Me, Membership, RECENT_GAMES, Record, Settings, Store,
    Summary, ToldResults, v1,
};

pub const MAX_IMPORT_BYTES: u64 = 10_000_000;
/// Besides records. Ten seasons and ten years of games make fewer than a thousand.
const MOST_OTHER_ENTRIES: usize = 10_000;
pub(super) const APP: &str = "number-baseball";
/// Holds an imported entry of a kind that only a later release knows.
pub(super) const CARRIED: &str = "carried";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    TooMany,
    NotOurs,
    LaterVersion,
    /// It was saved in an encoding that has garbled its names.
    Encoding,
    /// It stops being JSON at this line.
    Syntax {
        line: usize,
    },
    /// `number` counts from 1, and `name` is the entry's id or kind.
    Entry {
        number: usize,
        name: String,
        field: String,
    },
    NoRoom,
}

pub struct Imported {
    /// How many were new.
    pub games: u32,
    /// They have not been stored, since only a mode can tell whether one should be.
    pub boards: Vec<Board>,
}

/// An entry of a file, with its reading if this release knows its kind.
struct Incoming {
    document: Document,
    reading: Option<Reading>,
}

impl Incoming {
    fn entry<T: Entry>(&self) -> Option<&T> {
        self.reading.as_ref()?.entry.downcast_ref()
    }
}

impl Store {
    /// Takes in all of a file or none of it.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let mut incoming = read(text)?;
        self.check_totals(&incoming)?;
        // Another tab must hear who the player is before it sees their games, or it would draw an id of its own.
        incoming.sort_by_key(|one| one.entry::<Me>().is_none());
        let (before, is_a_new_browser) = (self.played(), !self.has_results());
        let mut games = BTreeMap::<LedgerId, Vec<Summary>>::new();
        let mut boards = Vec::new();
        for one in incoming {
            let Some(reading) = &one.reading else {
                self.adopt(format!("{CARRIED}:{:016x}", hash(&one.document.clone().text())), one.document);
                continue;
            };
            if let Some(board) = one.entry::<Board>() {
                boards.push(board.clone());
            } else if let Some(settings) = one.entry::<Settings>() {
                self.merge_settings(settings, is_a_new_browser);
            } else if let Some(Earned { name, value }) = one.entry() {
                self.earn(name, *value);
            } else if let Some(me) = one.entry::<Me>().cloned() {
                self.adopt(reading.key.clone(), one.document);
                self.merge_me(me);
            } else if let Some(Membership { circle, visited, has_left }) = one.entry().cloned() {
                self.merge_circle(circle, visited, has_left);
            } else if reading.is_partial {
                self.adopt(reading.key.clone(), one.document);
            } else if let Some(record) = one.entry::<Record>() {
                games.entry(record.ledger()).or_default().push(Summary::of(record));
            } else if let Some(archive) = one.entry::<Archive>() {
                let id = LedgerId { kind: archive.batch.kind.clone(), rules: archive.batch.rules };
                games.entry(id).or_default().extend(archive.games());
            } else if let Some(totals) = one.entry::<Totals>() {
                games.entry(totals.ledger()).or_default();
                self.adopt(totals.key(), one.document);
            } else if let Some(aside) = one.entry::<SetAside>() {
                self.put(aside.clone());
            } else if let Some(told) = one.entry::<ToldResults>() {
                self.merge_told(told);
            } else if let Some(sheet) = one.entry::<ClassSheet>()
                && self.sheet(&sheet.id).is_none_or(|mine| mine.needs.len() < sheet.needs.len())
            {
                self.keep_sheet(sheet.clone());
            }
        }
        for (id, games) in games {
            self.merge(&id, games);
        }
        Ok(Imported { games: self.played().saturating_sub(before), boards })
    }

    /// Games of every kind. A challenge and the duel that it became are one game.
    pub fn played(&self) -> u32 {
        let counted_twice = self.timeline().iter().filter(|game| game.batch.terms.began_as_challenge).count();
        let all = self.ledgers().map(|ledger| ledger.tally.played).fold(0, u32::saturating_add);
        all.saturating_sub(counted_twice as u32)
    }

    /// Stores a document as it is, unless its key is taken.
    fn adopt(&mut self, key: String, document: Document) {
        if self.text(&key).is_none() {
            self.change(key, Some(document.text()));
        }
    }

    fn merge(&mut self, id: &LedgerId, mut games: Vec<Summary>) {
        let ledger = self.ledger(&id.kind, id.rules);
        let known: HashMap<u64, u64> = ledger
            .games
            .iter()
            .filter(|game| !game.is_only_told())
            .map(|game| (game.identity, game.sequence))
            .collect();
        // An earlier backup link had only the results of the recent games, and a file can add their rows.
        let recent = ledger.games.iter().rev().take(RECENT_GAMES);
        let lack_rows: Vec<(u64, u64)> =
            recent.filter(|game| game.seat().is_none()).map(|game| (game.identity, game.sequence)).collect();
        games.retain(|game| {
            let adds_rows = game.seat().is_some() && lack_rows.contains(&(game.identity, game.sequence));
            // A game that is played once, but was played on two devices, keeps its first result.
            adds_rows
                || known.get(&game.identity).is_none_or(|&ended| game.batch.once && game.sequence < ended)
        });
        put_in_order(&mut games);
        let first_recent = games.len().saturating_sub(RECENT_GAMES);
        let mut old = Vec::new();
        for (place, game) in games.into_iter().enumerate() {
            let stays_whole = place >= first_recent
                || known.contains_key(&game.identity)
                || game.batch.once && game.replay().is_none();
            match stays_whole.then(|| game.record()).flatten() {
                Some(record) => self.put(record),
                None => old.push(game),
            }
        }
        self.fold(id, old);
    }

    /// Totals that cover more games than they count would make games disappear.
    fn check_totals(&self, incoming: &[Incoming]) -> Result<(), ImportError> {
        for (place, one) in incoming.iter().enumerate() {
            let Some(totals) = one.entry::<Totals>() else { continue };
            let id = totals.ledger();
            let ledger = self.ledger(&id.kind, id.rules);
            let here = ledger.games.iter().filter(|game| totals.covers(game)).count();
            let (earlier, _) = self.totals_in(&id);
            let earlier =
                earlier.iter().find(|mine| mine.device == totals.device).map_or(0, |mine| mine.tally.played);
            let is_covered = |record: &&Record| record.ledger() == id && totals.covers(&Summary::of(record));
            let in_file = incoming.iter().filter_map(Incoming::entry::<Record>).filter(is_covered);
            let played = totals.tally.played as usize;
            if totals.tally.played > earlier && here + earlier as usize > played || in_file.count() > played {
                return Err(ImportError::Entry {
                    number: place + 1,
                    name: "totals".into(),
                    field: "through".into(),
                });
            }
        }
        Ok(())
    }
}

fn read(text: &str) -> Result<Vec<Incoming>, ImportError> {
    // What a wrong encoding leaves in place of a name. Only damaged text that was set aside has it by right.
    let is_garbled = text.contains('\u{fffd}');
    let mut file: Value = serde_json::from_str(text).map_err(|error| match text.contains(APP) {
        true if is_garbled => ImportError::Encoding,
        true => ImportError::Syntax { line: error.line() },
        false => ImportError::NotOurs,
    })?;
    let version = if file["app"] == APP { file["version"].as_u64() } else { None };
    let (version, entries) = match (version, file.get_mut("entries").map(Value::take)) {
        (Some(version), _) if version > VERSION => return Err(ImportError::LaterVersion),
        (Some(version @ 1..), Some(Value::Array(entries))) => (version, entries),
        _ => return Err(ImportError::NotOurs),
    };
    if is_garbled
        && entries
            .iter()
            .any(|entry| entry.get(SetAside::KIND).is_none() && entry.to_string().contains('\u{fffd}'))
    {
        return Err(ImportError::Encoding);
    }
    if entries.iter().filter(|entry| entry.get(Record::KIND).is_none()).count() > MOST_OTHER_ENTRIES {
        return Err(ImportError::TooMany);
    }
    let read_one = |(place, json): (usize, Value)| {
        let (kind, body) = json.as_object().and_then(|fields| fields.iter().next()).unzip();
        let name = body.and_then(|body| body["id"].as_str()).or(kind.map(String::as_str)).unwrap_or("?");
        let name = name.chars().take(64).collect();
        read_entry(version, json).map_err(|field| ImportError::Entry { number: place + 1, name, field })
    };
    let mut incoming = entries.into_iter().enumerate().map(read_one).collect::<Result<Vec<_>, _>>()?;
    if version == 1 {
        let records = incoming.iter_mut().filter_map(|one| one.reading.as_mut()?.entry.downcast_mut());
        v1::keep_order(records.collect());
    }
    Ok(incoming)
}

/// The error is the field at fault.
fn read_entry(version: u64, json: Value) -> Result<Incoming, String> {
    let document = match json {
        _ if version == 1 => v1::read_exported(&json)?,
        Value::Object(fields) if !fields.is_empty() && !fields.contains_key("version") => Document(fields),
        _ => return Err(String::new()),
    };
    Ok(Incoming { reading: read_imported(&document).transpose()?, document })
}
