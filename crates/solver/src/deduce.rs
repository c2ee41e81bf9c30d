//! What a few clues prove, and which clues are needed to prove it.
//!
//! A fact follows from some clues when every secret that would refute it breaks one of them. So the secrets
//! are grouped by the clues that they break, and each group remembers the facts that it refutes.

use std::collections::BTreeMap;

use baseball_rules::{Clue, Code, Fact, MAX_LENGTH, Rules};

use crate::protocol::Proof;
use crate::space::Space;

/// A set of clues, as bits of their places in [`Evidence::clues`].
type ClueSet = u64;

/// Sets of up to this many clues are all tried, so that a short proof is found where there is one.
const SHORT_PROOF: usize = 3;

/// With more clues than this, those that rule nothing out are left out, unless one of the clues is wrong.
const FEW_CLUES: usize = 12;

pub struct Evidence {
    rules: Rules,
    /// The places of the clues in use.
    clues: Vec<usize>,
    /// For each set of broken clues, what its secrets show.
    groups: Vec<(ClueSet, Seen)>,
}

/// What occurs in some secret of a group: a digit in a slot, and a digit missing.
#[derive(Clone, Copy, Default)]
struct Seen {
    in_slot: [u16; MAX_LENGTH],
    missing: u16,
}

impl Seen {
    fn of(code: Code) -> Self {
        let mut seen = Self { missing: u16::MAX, ..Self::default() };
        for (slot, digit) in code.digits().iter().enumerate() {
            seen.in_slot[slot] = 1 << digit;
            seen.missing &= !(1 << digit);
        }
        seen
    }

    fn with(self, other: Self) -> Self {
        let in_slot = std::array::from_fn(|slot| self.in_slot[slot] | other.in_slot[slot]);
        Self { in_slot, missing: self.missing | other.missing }
    }

    fn refutes(self, fact: Fact) -> bool {
        let in_slot = |slot: u8| self.in_slot.get(usize::from(slot)).copied().unwrap_or(0);
        let bit = |digit: u8| 1u16.checked_shl(digit.into()).unwrap_or(0);
        match fact {
            Fact::Absent { digit } => self.in_slot.iter().any(|digits| digits & bit(digit) != 0),
            Fact::Present { digit } => self.missing & bit(digit) != 0,
            Fact::At { digit, slot } => in_slot(slot) & !bit(digit) != 0,
            Fact::NotAt { digit, slot } => in_slot(slot) & bit(digit) != 0,
        }
    }
}

impl Evidence {
    pub fn new(space: &Space, clues: &[Clue]) -> Self {
        let keeps_all = clues.len() <= FEW_CLUES
            || clues.len() <= ClueSet::BITS as usize && space.candidates(clues).is_empty();
        let mut broken: Vec<ClueSet> = vec![0; space.secrets().len()];
        let mut used = Vec::new();
        for (place, &clue) in clues.iter().enumerate() {
            let telling =
                || broken.iter().zip(space.agreement(clue)).any(|(&set, agrees)| set == 0 && !agrees);
            if used.len() < ClueSet::BITS as usize && (keeps_all || telling()) {
                for (set, agrees) in broken.iter_mut().zip(space.agreement(clue)) {
                    *set |= ClueSet::from(!agrees) << used.len();
                }
                used.push(place);
            }
        }
        let mut groups = BTreeMap::<ClueSet, Seen>::new();
        for (&secret, set) in space.secrets().iter().zip(broken) {
            let group = groups.entry(set).or_default();
            *group = group.with(Seen::of(secret));
        }
        Self { rules: space.rules, clues: used, groups: groups.into_iter().collect() }
    }

    /// The simplest proof of something that neither the rules nor the `known` facts already say.
    pub fn news(&self, known: &[Fact]) -> Option<Proof> {
        let (by_rules, by_all) = (self.survivors(0), self.survivors(ClueSet::MAX));
        let is_news = |&fact: &Fact| {
            !by_all.refutes(fact)
                && by_rules.refutes(fact)
                && !known.iter().any(|&old| implies(self.rules, old, fact))
        };
        let facts: Vec<Fact> = all_facts(self.rules).into_iter().filter(is_news).collect();
        // One row rules a dozen digits out of slots, and those would crowd out what matters.
        let major = facts.partition_point(|fact| !matches!(fact, Fact::NotAt { .. }));
        self.short_proof(&facts[..major]).or_else(|| self.simplest_proof(&facts))
    }

    /// The simplest proof that one of `claims` is false.
    pub fn disprove(&self, claims: &[Fact]) -> Option<Proof> {
        let by_all = self.survivors(ClueSet::MAX);
        let opposites = claims.iter().map(|claim| claim.opposite());
        self.simplest_proof(&opposites.filter(|&fact| !by_all.refutes(fact)).collect::<Vec<_>>())
    }

    /// The clues that could be wrong, if as few are wrong as possible.
    pub fn suspects(&self) -> Vec<usize> {
        let sets = self.groups.iter().map(|&(set, _)| set);
        let fewest = sets.clone().map(ClueSet::count_ones).min();
        self.places(sets.filter(|set| Some(set.count_ones()) == fewest).fold(0, |all, set| all | set))
    }

    /// Every one of `facts` follows from all the clues together. Earlier ones are preferred.
    fn simplest_proof(&self, facts: &[Fact]) -> Option<Proof> {
        let &fact = facts.first()?;
        let drop_if_spare = |set: ClueSet, clue: usize| {
            let without = set & !(1 << clue);
            if self.survivors(without).refutes(fact) { set } else { without }
        };
        let needed = || self.places((0..self.clues.len()).fold(ClueSet::MAX, drop_if_spare));
        Some(self.short_proof(facts).unwrap_or_else(|| Proof { fact, clues: needed() }))
    }

    /// The fewest clues that prove any of `facts`, if [`SHORT_PROOF`] are enough.
    fn short_proof(&self, facts: &[Fact]) -> Option<Proof> {
        if facts.is_empty() {
            return None;
        }
        let mut sets: Vec<ClueSet> = vec![0];
        for _ in 0..=SHORT_PROOF {
            let seen: Vec<Seen> = sets.iter().map(|&set| self.survivors(set)).collect();
            for &fact in facts {
                if let Some(found) = seen.iter().position(|seen| !seen.refutes(fact)) {
                    return Some(Proof { fact, clues: self.places(sets[found]) });
                }
            }
            let later_clues = |set: ClueSet| (ClueSet::BITS - set.leading_zeros()) as usize..self.clues.len();
            sets = sets.iter().flat_map(|&set| later_clues(set).map(move |clue| set | 1 << clue)).collect();
        }
        None
    }

    /// What is seen among the secrets that break none of `clues`.
    fn survivors(&self, clues: ClueSet) -> Seen {
        let surviving = self.groups.iter().filter(|(broken, _)| broken & clues == 0);
        surviving.fold(Seen::default(), |all, &(_, seen)| all.with(seen))
    }

    fn places(&self, set: ClueSet) -> Vec<usize> {
        (0..self.clues.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| self.clues[bit]).collect()
    }
}

/// The most useful kinds first.
fn all_facts(rules: Rules) -> Vec<Fact> {
    let digits = || rules.digits().range();
    let places = || digits().flat_map(|digit| (0..rules.length() as u8).map(move |slot| (digit, slot)));
    (places().map(|(digit, slot)| Fact::At { digit, slot }))
        .chain(digits().map(|digit| Fact::Absent { digit }))
        .chain(digits().map(|digit| Fact::Present { digit }))
        .chain(places().map(|(digit, slot)| Fact::NotAt { digit, slot }))
        .collect()
}

/// Whether a player who has noted `old` would find `new` obvious.
fn implies(rules: Rules, old: Fact, new: Fact) -> bool {
    match (old, new) {
        (Fact::Absent { digit }, Fact::NotAt { digit: other, .. })
        | (Fact::At { digit, .. }, Fact::Present { digit: other }) => digit == other,
        (Fact::At { digit, slot }, Fact::NotAt { digit: other, slot: elsewhere }) => {
            if slot == elsewhere {
                digit != other
            } else {
                digit == other && !rules.repeats()
            }
        }
        _ => old == new,
    }
}
