//! The counts that a person can make: of the rules, of one row, and of two.

use baseball_rules::{Clue, Fact};

use super::knowledge::{DigitSet, Knowledge, members};
use crate::protocol::{Step, Technique, Why};

/// One thing to look at. The numbers are places of clues, but for a slot and a digit.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Matches(usize),
    Length,
    Strikes(usize),
    Slot(usize),
    Digit(u8),
    Balls(usize),
    Outside(usize),
    Pair(usize, usize),
}

/// What is known cannot be true.
pub struct Broken;

/// Some digits of which `needed` count: `sure` are known to, and `open` might.
#[derive(Clone, Copy)]
struct Tally {
    sure: DigitSet,
    open: DigitSet,
    needed: u8,
}

impl Tally {
    fn least(self) -> i32 {
        self.sure.count_ones() as i32
    }

    fn most(self) -> i32 {
        (self.sure | self.open).count_ones() as i32
    }

    /// Whether the open digits all count, or none of them does, if either is forced.
    fn verdict(self) -> Result<Option<bool>, Broken> {
        match i32::from(self.needed) {
            needed if needed < self.least() || needed > self.most() => Err(Broken),
            _ if self.open == 0 => Ok(None),
            needed if needed == self.least() => Ok(Some(false)),
            needed => Ok((needed == self.most()).then_some(true)),
        }
    }
}

fn set_of(clue: &Clue) -> DigitSet {
    clue.guess.digits().iter().fold(0, |set, digit| set | 1 << digit)
}

fn matches(clue: &Clue) -> u8 {
    clue.score.strikes + clue.score.balls
}

/// The digits of a clue that are in the set of the slot where it has them.
fn in_own_slots(clue: &Clue, sets: &[DigitSet]) -> DigitSet {
    clue.guess.digits().iter().zip(sets).fold(0, |found, (digit, set)| found | set & 1 << digit)
}

fn own_slot(clue: &Clue, digit: u8) -> u8 {
    clue.guess.digits().iter().position(|&own| own == digit).unwrap_or_default() as u8
}

impl Count {
    /// Simplest first.
    pub fn all(length: usize, clues: usize) -> Vec<Self> {
        let rows = || 0..clues;
        let one = rows().map(Self::Matches).chain([Self::Length]).chain(rows().map(Self::Strikes));
        let one = one
            .chain((0..length).map(Self::Slot))
            .chain((0..10).map(Self::Digit))
            .chain(rows().map(Self::Balls));
        let pairs = rows().flat_map(|later| (0..later).map(move |earlier| Self::Pair(earlier, later)));
        one.chain(rows().map(Self::Outside)).chain(pairs).collect()
    }

    pub fn technique(self) -> Technique {
        if matches!(self, Self::Outside(_) | Self::Pair(..)) { Technique::TwoRows } else { Technique::OneRow }
    }

    pub fn rows(self) -> Vec<usize> {
        match self {
            Self::Length | Self::Slot(_) | Self::Digit(_) => Vec::new(),
            Self::Matches(row) | Self::Strikes(row) | Self::Balls(row) | Self::Outside(row) => vec![row],
            Self::Pair(first, second) => vec![first, second],
        }
    }

    /// The step that this count gives, if it finds anything new.
    pub fn make(self, clues: &[Clue], known: &Knowledge) -> Result<Option<Step>, Broken> {
        let among =
            |set: DigitSet, needed: u8| Tally { sure: known.inside & set, open: known.open & set, needed };
        let in_or_out = |digit: u8, is_in: bool| {
            vec![if is_in { Fact::Present { digit } } else { Fact::Absent { digit } }]
        };
        let length = known.length as u8;
        match self {
            Self::Length => self.step(among(!0, length), [Why::LengthMet, Why::LengthNeeds], in_or_out),
            Self::Matches(row) => self.step(
                among(set_of(&clues[row]), matches(&clues[row])),
                [Why::MatchesMet, Why::MatchesNeed],
                in_or_out,
            ),
            Self::Outside(row) => {
                let tally =
                    among(!set_of(&clues[row]), length.checked_sub(matches(&clues[row])).ok_or(Broken)?);
                self.step(tally, [Why::Elsewhere, Why::Elsewhere], in_or_out)
            }
            Self::Pair(first, second) => match forced_group(&clues[first], &clues[second], known)? {
                Some((tally, why)) => self.step(tally, [why.clone(), why], in_or_out),
                None => Ok(None),
            },
            Self::Slot(slot) => {
                let tally = Tally {
                    sure: known.placed[slot],
                    open: known.possible[slot] & !known.placed[slot],
                    needed: 1,
                };
                self.step(tally, [Why::OnlyDigit, Why::OnlyDigit], |digit, _| {
                    vec![Fact::At { digit, slot: slot as u8 }]
                })
            }
            Self::Digit(digit) => self.place(digit, known),
            Self::Strikes(row) => {
                let (clue, sure) = (&clues[row], in_own_slots(&clues[row], &known.placed));
                let tally = Tally {
                    sure,
                    open: in_own_slots(clue, &known.possible) & !sure,
                    needed: clue.score.strikes,
                };
                self.step(tally, [Why::StrikesMet, Why::StrikesNeed], |digit, is_strike| {
                    let at = Fact::At { digit, slot: own_slot(clue, digit) };
                    vec![if is_strike { at } else { at.opposite() }]
                })
            }
            Self::Balls(row) => self.balls(&clues[row], known),
        }
    }

    /// `whys` are for a count that is met and for one that needs the rest, and `facts` says what that means for a digit.
    fn step(
        self,
        tally: Tally,
        whys: [Why; 2],
        facts: impl Fn(u8, bool) -> Vec<Fact>,
    ) -> Result<Option<Step>, Broken> {
        let Some(all_count) = tally.verdict()? else { return Ok(None) };
        let facts: Vec<Fact> = members(tally.open).flat_map(|digit| facts(digit, all_count)).collect();
        let [met, needs] = whys;
        let why = if all_count { needs } else { met };
        let counted = if all_count || self.technique() == Technique::TwoRows {
            tally.sure | tally.open
        } else {
            tally.sure
        };
        Ok((!facts.is_empty()).then(|| Step {
            why,
            rows: self.rows(),
            digits: members(counted).collect(),
            count: tally.needed,
            facts,
        }))
    }

    fn place(self, digit: u8, known: &Knowledge) -> Result<Option<Step>, Broken> {
        let mut slots = (0..known.length as u8).filter(|&slot| !known.knows(Fact::NotAt { digit, slot }));
        let (why, fact) = match (slots.next(), slots.next(), known.knows(Fact::Present { digit })) {
            (None, _, true) => return Err(Broken),
            (None, _, false) => (Why::NoSlot, Fact::Absent { digit }),
            (Some(slot), None, true) => (Why::OnlySlot, Fact::At { digit, slot }),
            _ => return Ok(None),
        };
        Ok((!known.knows(fact)).then(|| Step {
            why,
            rows: Vec::new(),
            digits: vec![digit],
            count: 1,
            facts: vec![fact],
        }))
    }

    fn balls(self, clue: &Clue, known: &Knowledge) -> Result<Option<Step>, Broken> {
        let (digits, could_strike) = (set_of(clue), in_own_slots(clue, &known.possible));
        let sure = digits & known.inside & !could_strike;
        let open = digits & (known.inside | known.open) & !in_own_slots(clue, &known.placed) & !sure;
        self.step(
            Tally { sure, open, needed: clue.score.balls },
            [Why::BallsMet, Why::BallsNeed],
            |digit, is_ball| {
                let (present, at) =
                    (Fact::Present { digit }, Fact::At { digit, slot: own_slot(clue, digit) });
                let mut facts = match is_ball {
                    true => vec![present, at.opposite()],
                    false if known.knows(present) => vec![at],
                    false if known.knows(at.opposite()) => vec![present.opposite()],
                    false => Vec::new(),
                };
                facts.retain(|&fact| !known.knows(fact));
                facts
            },
        )
    }
}

/// Two rows split the digits into four groups. Returns one that their counts force to be all in or all out.
fn forced_group(first: &Clue, second: &Clue, known: &Knowledge) -> Result<Option<(Tally, Why)>, Broken> {
    let ([a, b], [in_a, in_b]) =
        ([first, second].map(set_of), [first, second].map(|clue| i32::from(matches(clue))));
    // With `shared` digits of the secret in both rows, a group holds `base + sign * shared`.
    let groups = [
        (!(a | b), known.length as i32 - in_a - in_b, 1, Why::Elsewhere),
        (a & b, 0, 1, Why::Overlap),
        (a & !b, in_a, -1, Why::Overlap),
        (b & !a, in_b, -1, Why::Overlap),
    ];
    let tally = |set: DigitSet| Tally { sure: known.inside & set, open: known.open & set, needed: 0 };
    let (mut fewest, mut most) = (0, known.length as i32);
    for &(set, base, sign, _) in &groups {
        let [low, high] = [tally(set).least(), tally(set).most()].map(|count| (count - base) * sign);
        fewest = fewest.max(low.min(high));
        most = most.min(low.max(high));
    }
    if fewest != most {
        // A group is forced only when it is at its bound for every value, and each value gives it another count.
        return if fewest > most { Err(Broken) } else { Ok(None) };
    }
    let mut counted = groups
        .into_iter()
        .map(|(set, base, sign, why)| (Tally { needed: (base + sign * most) as u8, ..tally(set) }, why));
    Ok(counted.find(|(tally, _)| matches!(tally.verdict(), Ok(Some(_)))))
}
