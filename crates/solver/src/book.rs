//! Opening books: solutions of the positions too large to solve while a player waits.
//!
//! A book is a list of 12-byte entries sorted by key: the hash of the position's normal form (8 bytes),
//! its total (2) and a best guess in that form, as a number (2), all little-endian.
//!
//! Where a limit on tries makes a position slow to prove, it has another entry for that limit: the key has the
//! tries added to it, and the misses stand in place of the total.

use std::ops::RangeInclusive;

use baseball_rules::{Code, Rules};

use crate::exact::Solution;
use crate::symmetry::normal_form;

const ENTRY_BYTES: usize = 12;

/// A book holds every position that legal guesses can reach with at least this many candidates.
pub const SMALLEST_POSITION: usize = 200;
/// Tighter limits are quick to prove, and looser ones cost no miss.
pub const LIMITS: RangeInclusive<u8> = 4..=7;

#[derive(Clone, Default)]
pub struct Book {
    entries: Vec<[u8; ENTRY_BYTES]>,
}

impl Book {
    /// The rule sets that have a book.
    pub fn all_rules() -> impl Iterator<Item = Rules> {
        let names = [
            "3of1-9",
            "3of0-9",
            "3of0-9.nolead",
            "4of1-6",
            "4of1-6.repeats",
            "4of1-9",
            "4of0-9",
            "4of0-9.nolead",
        ];
        names.into_iter().filter_map(|name| name.parse().ok())
    }

    /// The file that holds the book for `rules`, whatever their limit on tries, if they have one.
    pub fn file_name(rules: Rules) -> Option<String> {
        let rules = Self::all_rules().find(|&known| known == rules.with_tries(None))?;
        Some(format!("{}.book", rules.spelled_out()))
    }

    /// Reads the book for `rules` from this crate's source folder, for commands and tests.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn committed(rules: Rules) -> Option<Self> {
        Self::from_bytes(&std::fs::read(Self::committed_path(rules)?).ok()?)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn committed_path(rules: Rules) -> Option<std::path::PathBuf> {
        Some([env!("CARGO_MANIFEST_DIR"), "books", &Self::file_name(rules)?].iter().collect())
    }

    /// `None` if the bytes are not a book.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (entries, rest) = bytes.as_chunks();
        (rest.is_empty() && entries.is_sorted_by_key(key_of)).then(|| Self { entries: entries.to_vec() })
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.entries.as_flattened()
    }

    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    pub fn look_up(&self, rules: Rules, candidates: &[Code]) -> Option<Solution> {
        self.find(rules, candidates, 0)
    }

    /// The fewest misses within `tries`, and the best guess that has no more.
    pub fn look_up_within(&self, rules: Rules, candidates: &[Code], tries: u8) -> Option<Solution> {
        self.find(rules, candidates, Some(tries).filter(|tries| LIMITS.contains(tries))?)
    }

    fn find(&self, rules: Rules, candidates: &[Code], tries: u8) -> Option<Solution> {
        if candidates.len() < SMALLEST_POSITION || self.entries.is_empty() {
            return None;
        }
        let (key, relabelling) = normal_form(rules, candidates);
        let [.., t0, t1, g0, g1] =
            self.entries[self.entries.binary_search_by_key(&key.wrapping_add(tries.into()), key_of).ok()?];
        let guess = Code::from_value(u16::from_le_bytes([g0, g1]).into(), rules.length())?;
        let best = rules.check_guess(relabelling.inverse().apply(guess).digits()).ok()?;
        Some(Solution { best, cost: u16::from_le_bytes([t0, t1]).into() })
    }

    /// Only for rules of up to four digits, whose totals and guesses fit two bytes.
    pub fn insert(&mut self, rules: Rules, candidates: &[Code], solution: Solution) {
        self.insert_within(rules, candidates, 0, solution);
    }

    /// With `tries` in [`LIMITS`].
    pub fn insert_within(&mut self, rules: Rules, candidates: &[Code], tries: u8, solution: Solution) {
        let (key, relabelling) = normal_form(rules, candidates);
        let key = key.wrapping_add(tries.into());
        if let Err(place) = self.entries.binary_search_by_key(&key, key_of) {
            let guess = relabelling.apply(solution.best).value();
            let packed = u128::from(key) | u128::from(solution.cost) << 64 | u128::from(guess) << 80;
            self.entries.insert(place, std::array::from_fn(|byte| packed.to_le_bytes()[byte]));
        }
    }
}

fn key_of(entry: &[u8; ENTRY_BYTES]) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|byte| entry[byte]))
}
