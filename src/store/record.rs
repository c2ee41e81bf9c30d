use std::borrow::Cow;

use baseball_rules::{Code, Date, Format, Name, Outcome, Row, Scorecard, Seat};
use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::entry::{Flaw, is_id, require};
use super::{Entry, Mistake};

/// Each kind of game is counted apart. Modes name their own, so one from a later release is just another.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
pub struct Kind(Cow<'static, str>);

impl Kind {
    pub const fn new(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    pub fn named(name: &str) -> Self {
        Self(name.to_owned().into())
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        require("kind", is_id(&self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Draw,
}

impl Verdict {
    pub fn of(outcome: Outcome, seat: Seat) -> Self {
        match outcome {
            Outcome::Won(winner) if winner == seat => Self::Won,
            Outcome::Won(_) => Self::Lost,
            Outcome::Draw => Self::Draw,
        }
    }
}

/// What a game was played under, besides the rules and the format that its card has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The id of a computer opponent.
    pub opponent: Option<String>,
    /// By seat, in a game between people.
    pub names: [Name; 2],
    pub online: bool,
    pub hidden_digits: bool,
    /// Every guess had to fit the rows.
    pub hard: bool,
    /// The player's own hunt was a challenge first, and has a record as one too.
    pub began_as_challenge: bool,
    /// It counted for a series in the league of version 2.
    pub league: bool,
}

/// Where version 1 counted a game, which tells whether some totals of that version cover it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Origin {
    pub device: String,
    pub order: u32,
}

/// A finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub kind: Kind,
    pub card: Scorecard,
    /// Thrown after the card was decided, by a player who hunted on alone.
    #[serde(default)]
    pub late_rows: Vec<Row>,
    /// The seat of this device's owner.
    pub seat: Seat,
    /// The secret that each seat chased, where it was revealed.
    pub secrets: [Option<Code>; 2],
    /// The local date of its first input.
    pub began: Date,
    /// The date that it counts for: its own if it has one, and otherwise `began`.
    pub day: Date,
    /// When it ended, in seconds since 1970, or just after the game before it if the clock was set back.
    pub sequence: u64,
    pub millis: u64,
    #[serde(default)]
    pub terms: Terms,
    #[serde(default)]
    pub assisted: bool,
    /// It can be played only once, so its first result stands, and its rows are kept for ever.
    #[serde(default)]
    pub once: bool,
    /// The other player gave a score that their secret does not bear out.
    #[serde(default)]
    pub disputed: bool,
    /// From 0 to 100.
    #[serde(default)]
    pub skill: Option<u8>,
    /// How many pitches the coach takes at the same secret.
    #[serde(default)]
    pub coach_pitches: Option<usize>,
    /// How many clues there were when one secret was left, if the player then missed it.
    #[serde(default)]
    pub missed_after: Option<usize>,
    /// How many clues there were when two pitches could have made the win certain, if the player let that go.
    #[serde(default)]
    pub blown_after: Option<usize>,
    #[serde(default)]
    pub mistakes: Vec<Mistake>,
    #[serde(default)]
    pub origin: Option<Origin>,
}

/// The year 10000, in seconds.
pub const LAST_SEQUENCE: u64 = 253_402_300_800;

impl Record {
    pub fn verdict(&self) -> Verdict {
        self.card.outcome().map_or(Verdict::Lost, |outcome| Verdict::of(outcome, self.seat))
    }

    /// Every row that was thrown. Its outcome is that of `card`, and must not be read from here.
    pub fn whole_card(&self) -> Scorecard {
        Scorecard { rows: [&self.card.rows[..], &self.late_rows].concat(), ..self.card }
    }

    pub fn guesses(&self) -> usize {
        self.whole_card().tries(self.seat)
    }

    /// The rows that `seat` saw as they played.
    pub fn seen_by(&self, seat: Seat) -> Scorecard {
        let card = self.whole_card();
        if self.terms.hidden_digits { card.hiding(seat.other()) } else { card }
    }

    /// Whether each row has the score that the secret gives it, as far as both are known.
    pub fn rows_fit_secrets(&self) -> bool {
        let card = self.whole_card();
        Seat::BOTH.into_iter().all(|seat| {
            self.secrets[seat]
                .is_none_or(|secret| card.placed_clues(seat).all(|(_, clue)| clue.allows(secret)))
        })
    }

    /// Whether each seat's rows make a game of their own.
    fn is_two_hunts(&self) -> bool {
        let Scorecard { rules, format, rows, .. } = self.whole_card();
        let is_hunt = |seat: Seat| {
            let own = rows.iter().filter(|row| row.seat == seat).map(|&row| Row { seat: Seat::First, ..row });
            Scorecard { rows: own.collect(), ..Scorecard::solo(rules) }.is_legal()
        };
        format == Format::Duel && Seat::BOTH.into_iter().all(is_hunt)
    }
}

impl Entry for Record {
    const KIND: &str = "record";

    fn key(&self) -> String {
        Self::key_for(&self.id)
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        self.sequence == next.sequence
    }

    fn check(&self) -> Result<(), Flaw> {
        let is_secret = |secret: &Code| self.card.rules.check_secret(secret.digits()).is_ok();
        require("id", is_id(&self.id))?;
        self.kind.check()?;
        require("secrets", self.secrets.iter().flatten().all(is_secret))?;
        require("card.rows", self.card.is_legal() && self.card.is_over())?;
        require("late_rows", self.late_rows.is_empty() || self.is_two_hunts())?;
        require("card.rows", self.disputed || self.rows_fit_secrets())?;
        require("sequence", self.sequence < 2 * LAST_SEQUENCE)?;
        require("skill", self.skill.is_none_or(|skill| skill <= 100))?;
        require("device", self.origin.as_ref().is_none_or(|origin| is_id(&origin.device)))
    }
}
