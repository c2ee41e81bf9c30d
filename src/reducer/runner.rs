//! The reducer joined to storage. The browser and the native tests both run the game through this.

use baseball_rules::Dice;

use super::backup::BackupEvent;
use super::{Clock, Effect, Event, Model, update};
use crate::store::{Disk, Entry, Keeper, Me, Stored};

pub struct Runner<D> {
    pub model: Model,
    keeper: Keeper<D>,
    /// Gives each step its time and its randomness.
    clock_and_dice: Box<dyn FnMut() -> (Clock, Dice)>,
}

/// Each method returns the effects that are left for the caller: all but those on storage.
impl<D: Disk> Runner<D> {
    pub fn new(mut model: Model, disk: D, clock_and_dice: impl FnMut() -> (Clock, Dice) + 'static) -> Self {
        let mut keeper = Keeper::new(disk);
        model.cx.store.take_in(keeper.compare_all(&model.cx.store));
        Self { model, keeper, clock_and_dice: Box::new(clock_and_dice) }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        // A frozen tab gets no storage events, so it looks before it acts.
        let mut effects = match event {
            Event::Wake | Event::Backup(BackupEvent::FileRead(_)) => self.read_all(),
            Event::Leaving => Vec::new(),
            _ => self.read(self.model.watched_keys()),
        };
        effects.extend(self.step(event));
        effects
    }

    pub fn read_all(&mut self) -> Vec<Effect> {
        let found = self.keeper.compare_all(&self.model.cx.store);
        self.take_in(found)
    }

    /// Reads keys that another tab may have written.
    pub fn read(&mut self, mut keys: Vec<String>) -> Vec<Effect> {
        // Another tab may be bringing in a player, who must not get a second id here.
        keys.push(Me::KIND.into());
        let found = self.keeper.compare(&self.model.cx.store, keys);
        let was_cleared = found.iter().any(|(key, text)| key == Me::KIND && text.is_none());
        if was_cleared { self.read_all() } else { self.take_in(found) }
    }

    fn take_in(&mut self, found: Vec<Stored>) -> Vec<Effect> {
        if found.is_empty() { Vec::new() } else { self.step(Event::Stored(found)) }
    }

    fn step(&mut self, event: Event) -> Vec<Effect> {
        let (clock, dice) = (self.clock_and_dice)();
        let (mut left, mut changes, mut refused) = (Vec::new(), Vec::new(), None);
        for effect in update(&mut self.model, event, clock, dice) {
            match effect {
                Effect::Save(more) => changes.extend(more),
                Effect::SaveWhole(batch) => refused = self.keeper.save_whole(batch).err(),
                effect => left.push(effect),
            }
        }
        let is_saved = self.keeper.save(changes);
        if let Some(batch) = refused {
            left.extend(self.step(Event::NotSaved(batch)));
        } else if is_saved == self.model.saving_fails {
            left.extend(self.step(Event::Saving(is_saved)));
        }
        left
    }
}
