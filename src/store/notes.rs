//! A player's notes, as on paper. They never block a guess.

use std::fmt;
use std::str::FromStr;

use baseball_rules::text_form::Malformed;
use baseball_rules::{Fact, MAX_LENGTH, serde_as_text};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

const UNDO_DEPTH: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Mark {
    Out,
    Maybe,
    In,
}

impl Mark {
    const ALL: [Self; 3] = [Self::Out, Self::Maybe, Self::In];

    fn sign(self) -> char {
        match self {
            Self::Out => 'x',
            Self::Maybe => '?',
            Self::In => 'o',
        }
    }
}

/// For each digit, a mark for the whole number and one for each slot. Its text form lists the marks, as
/// in `7x 5? 3o 3o1`: 7 is out, 5 may be in, and 3 is in, in the first slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes([[Option<Mark>; 1 + MAX_LENGTH]; 10]);

fn column(slot: Option<usize>) -> usize {
    slot.map_or(0, |slot| slot + 1)
}

impl Notes {
    pub fn mark(&self, digit: u8, slot: Option<usize>) -> Option<Mark> {
        *self.0.get(usize::from(digit))?.get(column(slot))?
    }

    pub fn with(mut self, digit: u8, slot: Option<usize>, mark: Option<Mark>) -> Self {
        if let Some(place) = self.0.get_mut(usize::from(digit)).and_then(|marks| marks.get_mut(column(slot)))
        {
            *place = mark;
        }
        self
    }

    /// Steps a mark on: out, maybe, in, none. A slot has no maybe.
    pub fn cycled(self, digit: u8, slot: Option<usize>) -> Self {
        let next = match self.mark(digit, slot) {
            None => Some(Mark::Out),
            Some(Mark::Out) if slot.is_none() => Some(Mark::Maybe),
            Some(Mark::Out | Mark::Maybe) => Some(Mark::In),
            Some(Mark::In) => None,
        };
        self.with(digit, slot, next)
    }

    fn with_fact(self, fact: Fact) -> Self {
        match fact {
            Fact::Absent { digit } => {
                let unplaced = (0..MAX_LENGTH).fold(self, |notes, slot| notes.with(digit, Some(slot), None));
                unplaced.with(digit, None, Some(Mark::Out))
            }
            Fact::Present { digit } => self.with(digit, None, Some(Mark::In)),
            Fact::At { digit, slot } => {
                self.with(digit, None, Some(Mark::In)).with(digit, Some(slot.into()), Some(Mark::In))
            }
            Fact::NotAt { digit, slot } => self.with(digit, Some(slot.into()), Some(Mark::Out)),
        }
    }

    pub fn with_facts<'a>(self, facts: impl IntoIterator<Item = &'a Fact>) -> Self {
        facts.into_iter().fold(self, |notes, &fact| notes.with_fact(fact))
    }

    /// What the notes claim. A maybe claims nothing.
    pub fn facts(&self) -> Vec<Fact> {
        let fact = |(digit, column, mark): (u8, u8, Mark)| match (mark, column.checked_sub(1)) {
            (Mark::Out, None) => Some(Fact::Absent { digit }),
            (Mark::In, None) => Some(Fact::Present { digit }),
            (Mark::Out, Some(slot)) => Some(Fact::NotAt { digit, slot }),
            (Mark::In, Some(slot)) => Some(Fact::At { digit, slot }),
            (Mark::Maybe, _) => None,
        };
        self.marks().into_iter().filter_map(fact).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.marks().is_empty()
    }

    fn marks(&self) -> Vec<(u8, u8, Mark)> {
        let mut marks = Vec::new();
        for (digit, columns) in (0..).zip(self.0) {
            marks.extend((0..).zip(columns).filter_map(|(column, mark)| Some((digit, column, mark?))));
        }
        marks
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (digit, column, mark)) in self.marks().into_iter().enumerate() {
            write!(f, "{}{digit}{}", if index > 0 { " " } else { "" }, mark.sign())?;
            if column > 0 {
                write!(f, "{column}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Notes {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        text.split_terminator(' ').try_fold(Self::default(), |notes, word| {
            let (digit, sign, slot) = match *word.as_bytes() {
                [digit @ b'0'..=b'9', sign] => (digit, sign, None),
                [digit @ b'0'..=b'9', sign, slot @ b'1'..=b'6'] => {
                    (digit, sign, Some(usize::from(slot - b'1')))
                }
                _ => return Err(Malformed),
            };
            let mark = Mark::ALL.into_iter().find(|mark| mark.sign() == char::from(sign)).ok_or(Malformed)?;
            Ok(notes.with(digit - b'0', slot, Some(mark)))
        })
    }
}

serde_as_text!(Notes);

/// Notes with their earlier states, newest last, so that undo survives a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook(Vec<Notes>);

impl Notebook {
    pub fn current(&self) -> Notes {
        self.0.last().copied().unwrap_or_default()
    }

    pub fn write(&mut self, notes: Notes) {
        if notes == self.current() {
            return;
        }
        if self.0.is_empty() {
            self.0.push(Notes::default());
        } else if self.0.len() > UNDO_DEPTH {
            self.0.remove(0);
        }
        self.0.push(notes);
    }

    /// Forgets what could be undone.
    pub fn settle(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(1));
    }

    pub fn can_undo(&self) -> bool {
        self.0.len() > 1
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.0.pop();
        }
    }
}
