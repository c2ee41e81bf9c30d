//! All that is public about a game. Turns, tries and the outcome follow from its rows.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text_form::{Malformed, small_number};
use crate::{Clue, Code, Refusal, Rules, Score, Seat, serde_as_text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    Solo,
    /// Two players take turns at one secret.
    Race,
    /// A race in which either player may guess at any time.
    OpenRace,
    /// Each player takes turns at the other's secret.
    Duel,
}

impl Format {
    pub fn has_two_seats(self) -> bool {
        self != Self::Solo
    }
}

/// Its text form is the seat and the clue, as in `0:123:1S2B`, or `0::1S2B` with the digits hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub seat: Seat,
    /// `None` where the digits are hidden from the holder of this card.
    pub guess: Option<Code>,
    pub score: Score,
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let guess = self.guess.map(|guess| guess.to_string()).unwrap_or_default();
        write!(f, "{}:{guess}:{}", u8::from(self.seat), self.score)
    }
}

impl FromStr for Row {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (seat, clue) = text.split_once(':').ok_or(Malformed)?;
        let (guess, score) = clue.split_once(':').ok_or(Malformed)?;
        let seat = Seat::try_from(small_number(seat)?).map_err(|_| Malformed)?;
        Ok(Self {
            seat,
            guess: (!guess.is_empty()).then(|| guess.parse()).transpose()?,
            score: score.parse()?,
        })
    }
}

serde_as_text!(Row);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A lost solo game is won by `Seat::Second`, the computer.
    Won(Seat),
    Draw,
}

/// A game with no secret in it: what views, computer players and the network get.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub rules: Rules,
    pub format: Format,
    pub starter: Seat,
    pub rows: Vec<Row>,
    pub resigned: Option<Seat>,
}

impl Scorecard {
    pub fn new(rules: Rules, format: Format, starter: Seat) -> Self {
        Self { rules, format, starter, rows: Vec::new(), resigned: None }
    }

    pub fn solo(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }

    pub fn tries(&self, seat: Seat) -> usize {
        self.rows.iter().filter(|row| row.seat == seat).count()
    }

    /// `None` where there is no limit.
    pub fn tries_left(&self, seat: Seat) -> Option<usize> {
        self.rules.tries().map(|limit| usize::from(limit).saturating_sub(self.tries(seat)))
    }

    pub fn solved(&self, seat: Seat) -> bool {
        self.rows.iter().any(|row| row.seat == seat && row.score.wins(self.rules.length()))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(seat) = self.resigned {
            return Some(Outcome::Won(seat.other()));
        }
        let owed_last_guess = self.format == Format::Duel && self.rows.len() % 2 == 1;
        let spent = |seat| self.tries_left(seat) == Some(0);
        match Seat::BOTH.map(|seat| self.solved(seat)) {
            _ if owed_last_guess => None,
            [true, true] => Some(Outcome::Draw),
            [true, false] => Some(Outcome::Won(Seat::First)),
            [false, true] => Some(Outcome::Won(Seat::Second)),
            _ if self.format == Format::Solo => spent(Seat::First).then_some(Outcome::Won(Seat::Second)),
            _ => (spent(Seat::First) && spent(Seat::Second)).then_some(Outcome::Draw),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Who guesses next, or `None` where either may.
    pub fn turn(&self) -> Option<Seat> {
        match self.format {
            Format::Solo => Some(Seat::First),
            Format::OpenRace => None,
            Format::Race | Format::Duel => {
                Some(self.rows.last().map_or(self.starter, |row| row.seat.other()))
            }
        }
    }

    /// The visible rows against the secret that `seat` is chasing, each with its place on the card.
    pub fn placed_clues(&self, seat: Seat) -> impl Iterator<Item = (usize, Clue)> {
        let rows = self
            .rows
            .iter()
            .enumerate()
            .filter(move |(_, row)| row.seat == seat || self.format != Format::Duel);
        rows.filter_map(|(place, row)| Some((place, Clue { guess: row.guess?, score: row.score })))
    }

    pub fn clues(&self, seat: Seat) -> Vec<Clue> {
        self.placed_clues(seat).map(|(_, clue)| clue).collect()
    }

    /// Whether `seat` may guess now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::GameOver)
        } else if self.tries_left(seat) == Some(0) {
            Err(Refusal::NoTriesLeft)
        } else if self.turn() == Some(seat.other()) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Every check that comes before a guess is counted.
    pub fn check(&self, seat: Seat, guess: Code) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.rules.check_guess(guess.digits())?;
        if self.placed_clues(seat).any(|(_, clue)| clue.guess == guess) {
            return Err(Refusal::AlreadyGuessed);
        }
        Ok(())
    }

    /// Adds a row that has passed [`Scorecard::check`].
    pub fn record(&mut self, seat: Seat, clue: Clue) {
        self.rows.push(Row { seat, guess: Some(clue.guess), score: clue.score });
    }

    /// Gives the game up, unless it is already decided.
    pub fn resign(&mut self, seat: Seat) {
        if !self.is_over() {
            self.resigned = Some(seat);
        }
    }

    /// This card without the digits that `seat` guessed.
    pub fn hiding(&self, seat: Seat) -> Self {
        let hide = |row: &Row| if row.seat == seat { Row { guess: None, ..*row } } else { *row };
        Self { rows: self.rows.iter().map(hide).collect(), ..*self }
    }

    /// Whether a card from elsewhere could have come from legal moves.
    pub fn is_legal(&self) -> bool {
        let mut replay = Self::new(self.rules, self.format, self.starter);
        self.rows.iter().all(|row| {
            let legal = replay.check_turn(row.seat).is_ok()
                && row.score.is_possible(self.rules.length())
                && row.guess.is_none_or(|guess| self.rules.check_guess(guess.digits()).is_ok());
            replay.rows.push(*row);
            legal
        }) && !(self.resigned.is_some() && replay.is_over())
    }
}
