//! The results of a party that this device hosted.  An export has them, and no link does.

use std::cmp::Reverse;

use baseball_rules::Date;
use serde::{Deserialize, Serialize};

use super::Store;
use super::entry::{Entry, Flaw, is_id, require};

const MOST_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassSheet {
    pub id: String,
    pub day: Date,
    /// Milliseconds since 1970.
    pub began: u64,
    /// The id of the technique that each inning needed. The first sheets have words in the host's language instead.
    pub needs: Vec<String>,
    /// The pupils had nicknames, which follow from their jerseys.
    #[serde(default)]
    pub draws_names: bool,
    pub pupils: Vec<PupilLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilLine {
    /// As typed.
    pub name: String,
    /// The first sheets have none, and each name as it was shown.
    #[serde(default)]
    pub jersey: Option<u16>,
    /// From 0. The first sheets know of no absence but coming late.
    pub first_inning: usize,
    /// The innings that they were absent from, from 0.
    #[serde(default)]
    pub missed: Vec<usize>,
    /// For each inning, the guesses and the seconds of a solve.
    pub solves: Vec<Option<(u8, u32)>>,
    pub points: u32,
}

impl Entry for ClassSheet {
    const KIND: &str = "sheet";

    fn key(&self) -> String {
        Self::key_for(&self.id)
    }

    fn check(&self) -> Result<(), Flaw> {
        require("id", is_id(&self.id))
    }
}

impl Store {
    pub fn sheet(&self, id: &str) -> Option<&ClassSheet> {
        self.get(&ClassSheet::key_for(id))
    }

    /// Newest first.
    pub fn sheets(&self) -> Vec<&ClassSheet> {
        let mut sheets: Vec<&ClassSheet> = self.all().collect();
        sheets.sort_by_key(|sheet| Reverse(sheet.began));
        sheets
    }

    pub fn keep_sheet(&mut self, sheet: ClassSheet) {
        if self.sheet(&sheet.id) == Some(&sheet) {
            return;
        }
        let others = self.sheets().into_iter().filter(|other| other.id != sheet.id);
        for key in others.skip(MOST_KEPT - 1).map(Entry::key).collect::<Vec<_>>() {
            self.remove::<ClassSheet>(&key);
        }
        self.put(sheet);
    }
}
