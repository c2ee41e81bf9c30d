//! Local storage in memory, shared between tabs, which can fill up or fail.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use number_baseball::store::{Disk, DiskError, Stored};

pub type Values = BTreeMap<String, String>;

#[derive(Default)]
pub struct State {
    pub values: Values,
    /// Every write and removal so far.
    pub log: Vec<Stored>,
    /// In characters.
    pub quota: Option<usize>,
    pub is_failing: bool,
}

#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<State>>);

pub fn apply(values: &mut Values, (key, text): &Stored) {
    match text {
        Some(text) => values.insert(key.clone(), text.clone()),
        None => values.remove(key),
    };
}

pub fn size(values: &Values) -> usize {
    values.iter().map(|(key, text)| "number-baseball:".len() + key.len() + text.chars().count()).sum()
}

impl Memory {
    pub fn holding(values: Values) -> Self {
        Self(Rc::new(RefCell::new(State { values, ..State::default() })))
    }

    pub fn values(&self) -> Values {
        self.0.borrow().values.clone()
    }

    pub fn log(&self) -> Vec<Stored> {
        self.0.borrow().log.clone()
    }

    /// As on a phone that was restored from a backup.
    pub fn copy(&self) -> Self {
        Self::holding(self.values())
    }

    /// Writes behind the back of every tab.
    pub fn set(&self, key: &str, text: Option<&str>) {
        apply(&mut self.0.borrow_mut().values, &(key.into(), text.map(Into::into)));
    }

    pub fn leave_room_for(&self, characters: usize) {
        let mut state = self.0.borrow_mut();
        state.quota = Some(size(&state.values) + characters);
    }

    fn check(&self) -> Result<(), DiskError> {
        if self.0.borrow().is_failing { Err(DiskError) } else { Ok(()) }
    }
}

impl Disk for Memory {
    fn keys(&self) -> Result<Vec<String>, DiskError> {
        self.check().map(|()| self.0.borrow().values.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, DiskError> {
        self.check().map(|()| self.0.borrow().values.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> Result<(), DiskError> {
        self.check()?;
        let (mut state, change) = (self.0.borrow_mut(), (key.to_owned(), text.map(str::to_owned)));
        if let Some(quota) = state.quota {
            let mut after = state.values.clone();
            apply(&mut after, &change);
            if size(&after) > quota {
                return Err(DiskError);
            }
        }
        apply(&mut state.values, &change);
        state.log.push(change);
        Ok(())
    }
}
