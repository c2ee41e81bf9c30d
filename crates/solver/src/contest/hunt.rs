//! One secret's candidates, and the different ways in which guesses can split them.

use std::cmp::Reverse;
use std::rc::Rc;

use baseball_rules::{Code, SplitMix};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::columns::Columns;
use crate::exact::Searched;
use crate::{Effort, class};

/// The fixed cost of splitting a set, in members.
const SPLIT_OVERHEAD: usize = 16;
/// How many guesses that can hit are likely ones, and as many that cannot.
const LIKELY: usize = 3;

pub struct Hunt {
    pub guesses: Vec<Code>,
    size: usize,
    /// For each guess, the class of its score against each candidate.
    classes: Vec<u8>,
    /// A random word for each candidate. A set is known by their sum.
    keys: Vec<u64>,
    choices: FxHashMap<u64, Rc<[Choice]>>,
    likely: FxHashMap<u64, Rc<[Choice]>>,
}

/// A guess, standing for all that split a set as it does.
#[derive(Clone, Copy)]
pub struct Choice {
    pub guess: u16,
    pub alike: u16,
}

#[derive(Clone)]
pub struct Set {
    pub size: usize,
    pub key: u64,
    members: Vec<u16>,
    /// The choices of a set that holds this one. Guesses that are alike there are alike here.
    inherited: Rc<[Choice]>,
}

/// The size and the key of the cell of each class.
pub type Cells = [(u16, u64); class::LIMIT];

impl Hunt {
    /// Of guesses that are alike, the first is the one that is played.
    pub fn new(candidates: &[Code], mut guesses: Vec<Code>) -> Self {
        let mut seen = FxHashSet::default();
        guesses.retain(|&guess| seen.insert(guess));
        let (columns, size) = (Columns::new(candidates), candidates.len());
        let mut classes = Vec::with_capacity(size * guesses.len());
        guesses.iter().for_each(|&guess| classes.extend(&columns.classes(guess).as_flattened()[..size]));
        let keys = (1..=size as u64).map(|place| SplitMix(place << 32).word()).collect();
        Self { guesses, size, classes, keys, choices: FxHashMap::default(), likely: FxHashMap::default() }
    }

    /// One that is only ever estimated.
    pub fn unsearched(size: usize) -> Self {
        Self { size, ..Self::new(&[], Vec::new()) }
    }

    pub fn everyone(&self) -> Set {
        Set {
            size: self.size,
            key: self.keys.iter().fold(0, |sum, &key| sum.wrapping_add(key)),
            members: (0..self.keys.len() as u16).collect(),
            inherited: (0..self.guesses.len() as u16).map(|guess| Choice { guess, alike: 1 }).collect(),
        }
    }

    fn row(&self, guess: u16) -> &[u8] {
        &self.classes[usize::from(guess) * self.size..][..self.size]
    }

    /// Fills `cells`, which must be empty, and returns a bit for each class that occurs.
    pub fn split(&self, set: &Set, guess: u16, cells: &mut Cells) -> u32 {
        let row = self.row(guess);
        set.members.iter().fold(0, |classes, &member| {
            let class = usize::from(row[usize::from(member)]) % class::LIMIT;
            let (size, key) = &mut cells[class];
            (*size, *key) = (*size + 1, key.wrapping_add(self.keys[usize::from(member)]));
            classes | 1 << class
        })
    }

    /// Whether every member gives the guess one score, which is then not a win.
    pub fn tells_nothing(&self, set: &Set, guess: u16) -> bool {
        let mut classes = set.members.iter().map(|&member| self.row(guess)[usize::from(member)]);
        set.size > 1 && classes.next().is_some_and(|first| classes.all(|class| class == first))
    }

    pub fn cell(&self, set: &Set, guess: u16, class: usize, key: u64, inherited: &Rc<[Choice]>) -> Set {
        let row = self.row(guess);
        let members: Vec<u16> = set
            .members
            .iter()
            .copied()
            .filter(|&member| usize::from(row[usize::from(member)]) == class)
            .collect();
        Set { size: members.len(), key, members, inherited: inherited.clone() }
    }

    /// The same for guesses that make the same cells, and can both win or both not.
    pub fn pattern(&self, set: &Set, guess: u16, win: usize, cells: &mut Cells) -> u64 {
        each(self.split(set, guess, cells)).fold(0, |pattern, class| {
            let (_, key) = std::mem::take(&mut cells[class]);
            pattern.wrapping_add(SplitMix(key ^ u64::from(class == win)).word())
        })
    }

    pub fn choices(&mut self, set: &Set, win: usize, effort: &mut Effort) -> Searched<Rc<[Choice]>> {
        if let Some(known) = self.choices.get(&set.key) {
            return Ok(known.clone());
        }
        effort.spend(set.inherited.len() * (set.size + SPLIT_OVERHEAD))?;
        let (mut choices, mut cells) = (Vec::<Choice>::new(), Cells::default());
        let mut places = FxHashMap::with_capacity_and_hasher(64, Default::default());
        for choice in set.inherited.iter() {
            let place =
                *places.entry(self.pattern(set, choice.guess, win, &mut cells)).or_insert(choices.len());
            match choices.get_mut(place) {
                Some(first) => first.alike += choice.alike,
                None => choices.push(*choice),
            }
        }
        Ok(self.choices.entry(set.key).or_insert(choices.into()).clone())
    }

    /// The few choices with the most cells, and then the most even ones, no two with cells of the same sizes.
    pub fn likely(&mut self, set: &Set, choices: &[Choice], win: usize) -> Rc<[Choice]> {
        if let Some(known) = self.likely.get(&set.key) {
            return known.clone();
        }
        let rate = |&choice: &Choice| {
            let mut cells = Cells::default();
            let classes = self.split(set, choice.guess, &mut cells);
            let crowding: u32 = each(classes).map(|class| u32::from(cells[class].0).pow(2)).sum();
            ((classes >> win & 1 == 1, Reverse(classes.count_ones()), crowding), choice)
        };
        let mut rated: Vec<_> = choices.iter().map(rate).collect();
        rated.sort_by_key(|&(rating, _)| rating);
        rated.dedup_by_key(|(rating, _)| *rating);
        let kinds = rated.chunk_by(|one, other| one.0.0 == other.0.0);
        let likely = kinds.flat_map(|kind| kind.iter().take(LIKELY)).map(|&(_, choice)| choice).collect();
        self.likely.entry(set.key).or_insert(likely).clone()
    }
}

/// The places of the bits that are set.
pub fn each(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
