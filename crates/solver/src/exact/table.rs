use baseball_rules::Code;

use super::memo::Key;
use crate::class;
use crate::kernel::{self, Lane, WIDTH};
use crate::space::Space;

/// A candidate, as its row in a [`Table`].
pub type Member = u16;
/// A guess, as its place in [`Space::guesses`].
pub type GuessId = u32;

/// The score class of every guess against each candidate of one position.
pub struct Table {
    classes: Vec<Lane>,
    lanes: usize,
    pub codes: Vec<Code>,
    pub keys: Vec<Key>,
    /// Each candidate as a guess.
    pub guess_ids: Vec<GuessId>,
    pub win: usize,
}

impl Table {
    pub fn new(space: &Space, candidates: &[Code]) -> Self {
        let lanes = space.columns.lanes();
        let mut classes = vec![[0; WIDTH]; lanes * candidates.len()];
        for (row, &candidate) in classes.chunks_exact_mut(lanes).zip(candidates) {
            kernel::classify(space.columns.blocks(), candidate, row);
        }
        let guess_id = |code: &Code| space.guesses.partition_point(|guess| guess < code) as GuessId;
        Self {
            classes,
            lanes,
            codes: candidates.to_vec(),
            keys: candidates.iter().copied().map(Key::of).collect(),
            guess_ids: candidates.iter().map(guess_id).collect(),
            win: class::win(space.rules.length()),
        }
    }

    pub fn lanes(&self) -> usize {
        self.lanes
    }

    pub fn row(&self, member: Member) -> &[Lane] {
        &self.classes[usize::from(member) * self.lanes..][..self.lanes]
    }

    pub fn class(&self, member: Member, guess: GuessId) -> usize {
        let place = usize::from(member) * self.lanes * WIDTH + guess as usize;
        usize::from(self.classes.as_flattened()[place]) % class::LIMIT
    }

    pub fn codes_of(&self, set: &[Member]) -> Vec<Code> {
        set.iter().map(|&member| self.codes[usize::from(member)]).collect()
    }

    pub fn key_of(&self, set: &[Member]) -> Key {
        set.iter().fold(Key::default(), |key, &member| key.with(self.keys[usize::from(member)]))
    }

    /// How many of `set` fall in each cell of `guess`, the winning cell left empty.
    pub fn cell_sizes(&self, set: &[Member], guess: GuessId) -> [u16; class::LIMIT] {
        let mut sizes = [0; class::LIMIT];
        for &member in set {
            sizes[self.class(member, guess)] += 1;
        }
        sizes[self.win] = 0;
        sizes
    }
}
