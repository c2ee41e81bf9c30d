//! What a person has worked out so far, with what follows from it at a glance.

use baseball_rules::{Fact, MAX_LENGTH, Rules};

/// A set of digits, as bits.
pub type DigitSet = u16;

pub fn members(set: DigitSet) -> impl Iterator<Item = u8> {
    (0..10).filter(move |digit| set >> digit & 1 == 1)
}

/// It is for rules with no repeats.
#[derive(Clone, Copy, PartialEq)]
pub struct Knowledge {
    pub length: usize,
    pub inside: DigitSet,
    /// The digits that are not known to be in or out.
    pub open: DigitSet,
    /// For each slot, the digits that could be in it, and the one that is known to be.
    pub possible: [DigitSet; MAX_LENGTH],
    pub placed: [DigitSet; MAX_LENGTH],
}

impl Knowledge {
    pub fn new(rules: Rules) -> Self {
        let open = rules.digits().range().fold(0, |set, digit| set | 1 << digit);
        let mut possible = std::array::from_fn(|slot| if slot < rules.length() { open } else { 0 });
        possible[0] &= !DigitSet::from(rules.bars_leading_zero());
        Self { length: rules.length(), inside: 0, open, possible, placed: [0; MAX_LENGTH] }
    }

    pub fn knows(&self, fact: Fact) -> bool {
        let has = |set: DigitSet, digit: u8| set >> digit & 1 == 1;
        match fact {
            Fact::Absent { digit } => !has(self.inside | self.open, digit),
            Fact::Present { digit } => has(self.inside, digit),
            Fact::At { digit, slot } => has(self.placed[usize::from(slot)], digit),
            Fact::NotAt { digit, slot } => !has(self.possible[usize::from(slot)], digit),
        }
    }

    /// Its opposite must not be known.
    pub fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Absent { digit } => {
                self.open &= !(1 << digit);
                self.possible.iter_mut().for_each(|set| *set &= !(1 << digit));
            }
            Fact::Present { digit } => {
                self.open &= !(1 << digit);
                self.inside |= 1 << digit;
            }
            Fact::At { digit, slot } => {
                self.learn(Fact::Absent { digit });
                self.inside |= 1 << digit;
                self.possible[usize::from(slot)] = 1 << digit;
                self.placed[usize::from(slot)] = 1 << digit;
            }
            Fact::NotAt { digit, slot } => self.possible[usize::from(slot)] &= !(1 << digit),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.placed[..self.length].iter().all(|&set| set != 0)
    }

    /// How much is left to find out.
    pub fn doubt(&self) -> u32 {
        let slots = self
            .possible
            .iter()
            .zip(self.placed)
            .map(|(&possible, placed)| (possible & !placed).count_ones());
        slots.sum::<u32>() + 2 * self.open.count_ones()
    }

    /// What could be supposed, whole digits first.
    pub fn suppositions(&self) -> impl Iterator<Item = Fact> + use<> {
        let Self { open, possible, placed, length, .. } = *self;
        let digits = members(open).map(|digit| Fact::Present { digit });
        let in_slot = move |slot: usize| {
            members(possible[slot] & !placed[slot]).map(move |digit| Fact::At { digit, slot: slot as u8 })
        };
        digits.chain((0..length).flat_map(in_slot)).flat_map(|fact| [fact, fact.opposite()])
    }
}
