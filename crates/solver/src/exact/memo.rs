//! The transposition table: what is known about sets of candidates met before.

use baseball_rules::{Code, SplitMix};

use super::Goal;

/// The sum of the random words of a set's members. One half picks a bucket, and the other is compared.
#[derive(Clone, Copy, Default)]
pub struct Key(u128);

impl Key {
    pub fn of(code: Code) -> Self {
        let mut words = SplitMix(u64::from(code.value()) << 32);
        Self(u128::from(words.word()) << 64 | u128::from(words.word()))
    }

    /// For all sets that are alike up to relabelling, from the hash of their normal form.
    pub fn of_form(hash: u64) -> Self {
        Self(u128::from(SplitMix(hash).word()) << 64 | u128::from(hash))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    fn locate(self, goal: Goal, buckets: usize) -> (usize, u64) {
        let salt = match goal {
            Goal::Total => 0,
            Goal::Misses(tries) => SplitMix(tries.into()).word(),
        };
        (((self.0 >> 64) as u64 ^ salt) as usize & (buckets - 1), self.0 as u64 ^ salt)
    }
}

#[derive(Clone, Copy)]
pub struct Known {
    /// A lower bound, and the cost itself if `exact`.
    pub cost: u32,
    pub exact: bool,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u64,
    cost: u32,
    size: u16,
    exact: bool,
}

/// Each bucket keeps the largest set that reached it, as the dearest to redo, and the latest.
pub struct Memo {
    buckets: Vec<[Entry; 2]>,
}

impl Memo {
    pub fn with_megabytes(megabytes: usize) -> Self {
        let buckets = (megabytes << 20) / size_of::<[Entry; 2]>();
        Self { buckets: vec![Default::default(); buckets.next_power_of_two()] }
    }

    pub fn get(&self, key: Key, goal: Goal) -> Option<Known> {
        let (bucket, check) = key.locate(goal, self.buckets.len());
        let entry = self.buckets[bucket].iter().find(|entry| entry.check == check)?;
        Some(Known { cost: entry.cost, exact: entry.exact })
    }

    pub fn put(&mut self, key: Key, goal: Goal, size: usize, known: Known) {
        let (bucket, check) = key.locate(goal, self.buckets.len());
        let entry = Entry { check, cost: known.cost, size: size as u16, exact: known.exact };
        let [largest, latest] = &mut self.buckets[bucket];
        if largest.check == check {
            *largest = entry;
        } else if entry.size >= largest.size {
            *latest = std::mem::replace(largest, entry);
        } else {
            *latest = entry;
        }
    }
}
