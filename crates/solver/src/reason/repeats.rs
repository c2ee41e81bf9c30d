//! Reasons where a digit can come twice, in the secret or in a clue: by counting how often each digit can occur.

use baseball_rules::{Clue, Fact, MAX_LENGTH, Rules};

use super::drop_spare;
use super::knowledge::{DigitSet, members};
use crate::protocol::{Step, Why};

/// Later rows are left to the search.
const MOST_ROWS: usize = 12;

/// For each slot, the digits that could be in it, and the digits that are known to be somewhere.
#[derive(Clone, Copy, PartialEq)]
pub struct Slots {
    length: usize,
    possible: [DigitSet; MAX_LENGTH],
    /// The slots whose digit has been said.
    placed: [bool; MAX_LENGTH],
    inside: DigitSet,
}

impl Slots {
    pub fn new(rules: Rules) -> Self {
        let mut possible = [rules.digits().range().fold(0, |set, digit| set | 1 << digit); MAX_LENGTH];
        possible[0] &= !DigitSet::from(rules.bars_leading_zero());
        Self { length: rules.length(), possible, placed: [false; MAX_LENGTH], inside: 0 }
    }

    pub fn learn(&mut self, fact: Fact) {
        let bit = 1 << fact.digit();
        match fact {
            Fact::Absent { .. } => self.possible.iter_mut().for_each(|set| *set &= !bit),
            Fact::NotAt { slot, .. } => self.possible[usize::from(slot)] &= !bit,
            Fact::Present { .. } => self.inside |= bit,
            Fact::At { slot, .. } => {
                self.possible[usize::from(slot)] &= bit;
                self.placed[usize::from(slot)] = true;
                self.inside |= bit;
            }
        }
    }

    fn can_hold(&self, slot: usize, digit: u8) -> bool {
        self.possible[slot] >> digit & 1 == 1
    }

    fn open_to(&self, digit: u8) -> impl Iterator<Item = usize> {
        (0..self.length).filter(move |&slot| !self.placed[slot] && self.can_hold(slot, digit))
    }

    fn times_placed(&self, digit: u8) -> u8 {
        (0..self.length).filter(|&slot| self.placed[slot] && self.can_hold(slot, digit)).count() as u8
    }

    /// The fewest and the most times that each digit can occur.
    fn bounds(&self) -> [(u8, u8); 10] {
        std::array::from_fn(|digit| {
            let placed = self.times_placed(digit as u8);
            (placed.max((self.inside >> digit & 1) as u8), placed + self.open_to(digit as u8).count() as u8)
        })
    }
}

/// One thing to look at.
#[derive(Clone, Copy)]
enum Look {
    Slot(usize),
    Strikes(usize),
    /// How often each digit occurs, by the matches of these rows, as bits.
    Digits(u16),
}

/// What is known cannot be true.
struct Broken;

/// How often each digit occurs in a secret, and the rows whose matches that meets, as bits.
type Mix = ([u8; 10], u16);

pub struct Counter<'a> {
    clues: &'a [Clue],
    mixes: Vec<Mix>,
    /// Simplest first.
    looks: Vec<Look>,
}

fn times_in(clue: &Clue, digit: u8) -> u8 {
    clue.guess.digits().iter().filter(|&&own| own == digit).count() as u8
}

impl<'a> Counter<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        let (clues, length) = (&clues[..clues.len().min(MOST_ROWS)], rules.length() as u8);
        let mut counts = vec![[0u8; 10]];
        for digit in rules.digits().range() {
            let more = |mix: [u8; 10]| {
                let room = (length - mix.iter().sum::<u8>()).min(if rules.repeats() { length } else { 1 });
                (0..=room).map(move |times| {
                    std::array::from_fn(|other| if other == usize::from(digit) { times } else { mix[other] })
                })
            };
            counts = counts.into_iter().flat_map(more).collect();
        }
        let meets = |mix: &[u8; 10], clue: &Clue| {
            (0..10).map(|digit| mix[usize::from(digit)].min(times_in(clue, digit))).sum::<u8>()
                == clue.score.strikes + clue.score.balls
        };
        let rows_met = |mix: &[u8; 10]| {
            clues.iter().enumerate().fold(0, |rows, (row, clue)| rows | u16::from(meets(mix, clue)) << row)
        };
        let whole = counts.into_iter().filter(|mix| mix.iter().sum::<u8>() == length);

        let rows = || 0..clues.len();
        let pairs =
            rows().flat_map(|later| (0..later).map(move |earlier| Look::Digits(1 << earlier | 1 << later)));
        let alone = (0..rules.length()).map(Look::Slot).chain([Look::Digits(0)]);
        let looks = alone
            .chain(rows().map(|row| Look::Digits(1 << row)))
            .chain(rows().map(Look::Strikes))
            .chain(pairs)
            .collect();
        Self { clues, mixes: whole.map(|mix| (mix, rows_met(&mix))).collect(), looks }
    }

    /// The simplest step that finds something new, and of suppositions the shortest.
    pub fn next_step(&self, known: &Slots) -> Option<Step> {
        let mixes = self.mixes_within(known);
        let found = self.looks.iter().filter_map(|&look| self.make(look, known, &mixes).ok()?);
        found
            .min_by_key(|step| (step.technique(), step.is_minor()))
            .or_else(|| self.shortest_supposition(known))
    }

    fn mixes_within(&self, known: &Slots) -> Vec<Mix> {
        let bounds = known.bounds();
        let fits = |(mix, _): &&Mix| {
            mix.iter().zip(bounds).all(|(times, (least, most))| (least..=most).contains(times))
        };
        self.mixes.iter().filter(fits).copied().collect()
    }

    /// `mixes` are those within what is known.
    fn make(&self, look: Look, known: &Slots, mixes: &[Mix]) -> Result<Option<Step>, Broken> {
        let step = |why, digits, count, facts: Vec<Fact>| {
            (!facts.is_empty()).then(|| Step { why, rows: look.rows(), digits, count, facts })
        };
        Ok(match look {
            Look::Slot(slot) => match members(known.possible[slot]).collect::<Vec<_>>()[..] {
                [] => return Err(Broken),
                [digit] if !known.placed[slot] => {
                    step(Why::OnlyDigit, vec![digit], 1, vec![Fact::At { digit, slot: slot as u8 }])
                }
                _ => None,
            },
            Look::Strikes(row) => {
                let (digits, needed) = (self.clues[row].guess.digits(), self.clues[row].score.strikes);
                let could_strike = (0..digits.len()).filter(|&slot| known.can_hold(slot, digits[slot]));
                let (sure, open): (Vec<usize>, Vec<usize>) =
                    could_strike.partition(|&slot| known.placed[slot]);
                let at = |&slot: &usize| Fact::At { digit: digits[slot], slot: slot as u8 };
                let of = |slots: &[usize]| slots.iter().map(|&slot| digits[slot]).collect();
                match usize::from(needed)
                    .checked_sub(sure.len())
                    .filter(|&more| more <= open.len())
                    .ok_or(Broken)?
                {
                    0 => step(
                        Why::StrikesMet,
                        of(&sure),
                        needed,
                        open.iter().map(|slot| at(slot).opposite()).collect(),
                    ),
                    more if more == open.len() => step(
                        Why::StrikesNeed,
                        of(&[&sure[..], &open].concat()),
                        needed,
                        open.iter().map(at).collect(),
                    ),
                    _ => None,
                }
            }
            Look::Digits(rows) => {
                let facts = facts_from(known, mixes.iter().filter(|(_, met)| met & rows == rows))?;
                let matches = |row: usize| self.clues[row].score.strikes + self.clues[row].score.balls;
                let tally = Why::Tally(look.rows().into_iter().map(matches).collect());
                let [row] = look.rows()[..] else { return Ok(step(tally, Vec::new(), 0, facts)) };
                let (bounds, count) = (known.bounds(), matches(row));
                let [sure, possible] =
                    [|(least, _)| least, |(_, most)| most].map(|bound: fn((u8, u8)) -> u8| {
                        let times = |digit: u8| {
                            bound(bounds[usize::from(digit)]).min(times_in(&self.clues[row], digit))
                        };
                        (0..10).flat_map(|digit| vec![digit; times(digit).into()]).collect::<Vec<u8>>()
                    });
                match usize::from(count) {
                    all if all == sure.len() => step(Why::MatchesMet, sure, count, facts),
                    all if all == possible.len() => step(Why::MatchesNeed, possible, count, facts),
                    _ => step(tally, Vec::new(), 0, facts),
                }
            }
        })
    }

    fn shortest_supposition(&self, known: &Slots) -> Option<Step> {
        let unsure =
            (0..10).filter(|&digit| known.inside >> digit & 1 == 0 && known.open_to(digit).next().is_some());
        let in_slots = (0..10)
            .flat_map(|digit| known.open_to(digit).map(move |slot| Fact::At { digit, slot: slot as u8 }));
        let facts = unsure
            .map(|digit| Fact::Present { digit })
            .chain(in_slots)
            .flat_map(|fact| [fact, fact.opposite()]);
        let refuted = facts.filter_map(|fact| Some((fact, self.way_to_a_break(*known, fact)?)));
        let (fact, mut looks) =
            refuted.min_by_key(|(fact, looks)| (matches!(fact, Fact::At { .. }), looks.len()))?;
        drop_spare(&mut looks, |looks| self.refute(*known, fact, looks).is_some());
        self.refute(*known, fact, &looks)
    }

    fn way_to_a_break(&self, mut known: Slots, fact: Fact) -> Option<Vec<Look>> {
        known.learn(fact);
        let mut looks = Vec::new();
        loop {
            let mixes = self.mixes_within(&known);
            let (look, found) = self
                .looks
                .iter()
                .find_map(|&look| Some((look, self.make(look, &known, &mixes).transpose()?)))?;
            looks.push(look);
            let Ok(step) = found else { return Some(looks) };
            step.facts.iter().for_each(|&fact| known.learn(fact));
        }
    }

    fn refute(&self, mut known: Slots, fact: Fact, looks: &[Look]) -> Option<Step> {
        known.learn(fact);
        let mut chain = Vec::new();
        for &look in looks {
            let Ok(step) = self.make(look, &known, &self.mixes_within(&known)) else {
                return Some(Step::supposing(fact, chain, look.rows()));
            };
            step.iter().flat_map(|step| &step.facts).for_each(|&fact| known.learn(fact));
            chain.extend(step);
        }
        None
    }
}

impl Look {
    fn rows(self) -> Vec<usize> {
        match self {
            Self::Slot(_) => Vec::new(),
            Self::Strikes(row) => vec![row],
            Self::Digits(rows) => (0..MOST_ROWS).filter(|row| rows >> row & 1 == 1).collect(),
        }
    }
}

/// What follows if the secret is one of these mixes.
fn facts_from<'a>(known: &Slots, mixes: impl Iterator<Item = &'a Mix>) -> Result<Vec<Fact>, Broken> {
    let widen = |one: [(u8, u8); 10], other: [(u8, u8); 10]| {
        std::array::from_fn(|digit| (one[digit].0.min(other[digit].0), one[digit].1.max(other[digit].1)))
    };
    let bounds = mixes.map(|(mix, _)| mix.map(|times| (times, times))).reduce(widen).ok_or(Broken)?;
    let mut facts = Vec::new();
    for (digit, (least, most)) in (0..).zip(bounds) {
        let (placed, open) = (known.times_placed(digit), known.open_to(digit).collect::<Vec<_>>());
        let in_open_slots = open.iter().map(|&slot| Fact::At { digit, slot: slot as u8 });
        match open.len() as u8 {
            0 => {}
            _ if most == 0 => facts.push(Fact::Absent { digit }),
            _ if most == placed => facts.extend(in_open_slots.map(Fact::opposite)),
            room if least == placed + room => facts.extend(in_open_slots),
            _ if least > 0 && known.inside >> digit & 1 == 0 => facts.push(Fact::Present { digit }),
            _ => {}
        }
    }
    Ok(facts)
}
