//! Keeps a [`Store`] and real storage in step, when that storage is shared, and may be full or failing.

use std::collections::HashMap;

use super::{Change, Store, Stored};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskError;

pub trait Disk {
    fn keys(&self) -> Result<Vec<String>, DiskError>;
    fn read(&self, key: &str) -> Result<Option<String>, DiskError>;
    /// With `None`, it removes the key.
    fn write(&mut self, key: &str, text: Option<&str>) -> Result<(), DiskError>;
}

pub struct Keeper<D> {
    pub disk: D,
    /// What the disk would not take, in order.
    unsaved: Vec<Change>,
    /// False until the disk has once been listed.
    has_listed: bool,
}

impl<D: Disk> Keeper<D> {
    pub fn new(disk: D) -> Self {
        Self { disk, unsaved: Vec::new(), has_listed: false }
    }

    /// Everything in which the disk differs from the store.
    pub fn compare_all(&mut self, store: &Store) -> Vec<Stored> {
        let Ok(listed) = self.disk.keys() else { return Vec::new() };
        self.has_listed = true;
        let unknown = listed.into_iter().filter(|key| store.text(key).is_none());
        self.compare(store, unknown.chain(store.keys().map(str::to_owned)).collect())
    }

    /// Where the disk differs from the store, among `keys`. A key that cannot be read is taken to be as it was.
    pub fn compare(&mut self, store: &Store, mut keys: Vec<String>) -> Vec<Stored> {
        if !self.has_listed {
            return self.compare_all(store);
        }
        let waiting: HashMap<&str, Option<&str>> =
            self.unsaved.iter().map(|change| (change.key.as_str(), change.was.as_deref())).collect();
        keys.retain(|key| !waiting.contains_key(key.as_str()));
        keys.extend(self.unsaved.iter().map(|change| change.key.clone()));
        let differs = |key: String| {
            let found = self.disk.read(&key).ok()?;
            let expected = waiting.get(key.as_str()).copied().unwrap_or_else(|| store.text(&key));
            (found.as_deref() != expected).then_some((key, found))
        };
        let found: Vec<Stored> = keys.into_iter().filter_map(differs).collect();
        // A change that has been waiting must not overwrite what it never saw.
        self.unsaved.retain(|change| found.iter().all(|(key, _)| *key != change.key));
        found
    }

    /// Returns whether everything is saved. Writes go in order and stop at a failure, and nothing is removed
    /// until all have gone through, so what replaces a value is always stored before that value goes.
    pub fn save(&mut self, changes: Vec<Change>) -> bool {
        for mut change in changes {
            if let Some(place) = self.unsaved.iter().position(|older| older.key == change.key) {
                change.was = self.unsaved.remove(place).was;
            }
            self.unsaved.push(change);
        }
        put_removals_last(&mut self.unsaved);
        let saved = Self::write(&mut self.disk, &self.unsaved);
        self.unsaved.drain(..saved);
        self.unsaved.is_empty()
    }

    /// Saves all of `changes`, or else none and gives them back.
    pub fn save_whole(&mut self, mut changes: Vec<Change>) -> Result<(), Vec<Change>> {
        put_removals_last(&mut changes);
        let saved = if self.save(Vec::new()) { Self::write(&mut self.disk, &changes) } else { 0 };
        if saved == changes.len() {
            return Ok(());
        }
        for Change { key, was, .. } in changes[..saved].iter().rev() {
            // If even this fails, the next comparison finds what was left.
            let _ = self.disk.write(key, was.as_deref());
        }
        Err(changes)
    }

    /// Returns how many went through.
    fn write(disk: &mut D, changes: &[Change]) -> usize {
        changes.iter().take_while(|change| disk.write(&change.key, change.text.as_deref()).is_ok()).count()
    }
}

fn put_removals_last(changes: &mut Vec<Change>) {
    let removals: Vec<Change> = changes.extract_if(.., |change| change.text.is_none()).collect();
    changes.extend(removals);
}
