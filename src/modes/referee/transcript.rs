//! What the player has scored: its rows, and the one being scored or corrected.

use baseball_rules::riddle::{Line, Reading};
use baseball_rules::{Clue, Code, Rules, Score, riddle};
use baseball_solver::protocol::Answer;
use serde::{Deserialize, Serialize};

use crate::reducer::{Context, Handled, Key, Move, Moves, Notice, Table};
use crate::store::Draft;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Transcript {
    pub clues: Vec<Clue>,
    /// The player types in the guesses as well as the scores.
    pub paper: bool,
    /// The secret that the player owned up to.
    pub real: Option<Code>,
    pub entry: Entry,
    /// The row that was just deleted, with its place.
    pub deleted: Option<(usize, Clue)>,
    /// The text that the rows were just read from.
    pub lines: Vec<Line>,
    /// The field for a text is open.
    #[serde(skip)]
    pub is_pasting: bool,
    /// Varies the computer's opening.
    pub seed: u32,
    /// Of the solver's reasoning.
    #[serde(skip)]
    pub picked_step: Option<usize>,
}

/// What is being entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// The row being corrected, or `None` for a new one.
    pub row: Option<usize>,
    /// A guess that the player typed, or is correcting.
    pub guess: Option<Code>,
    pub strikes: Option<u8>,
    pub balls: Option<u8>,
    pub is_disclosing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Strikes(u8),
    Balls(u8),
    /// Opens the field for a text, or closes it.
    Paste(bool),
    Read(String),
    /// The score of a line that was not understood, or `None` if it is no clue.
    Answer(usize, Option<Score>),
    /// Puts the pasted lines away, for the pad.
    TypeOn,
    Correct(usize),
    Retype,
    DeleteRow,
    Undelete,
    Disclose,
    PickStep(usize),
}

impl Entry {
    /// Whether the player is in the middle of something that they can back out of.
    pub fn is_open(&self) -> bool {
        self.row.is_some() || self.guess.is_some() || self.is_disclosing
    }
}

impl Transcript {
    pub fn on_paper(clues: Vec<Clue>) -> Self {
        Self { clues, paper: true, ..Self::default() }
    }

    pub fn of_lines(lines: Vec<Line>) -> Self {
        let clues = lines.iter().filter_map(Line::clue).collect();
        Self { lines, ..Self::on_paper(clues) }
    }

    pub fn has_questions(&self) -> bool {
        self.lines.iter().any(Line::is_asked)
    }

    /// The guess that waits for a score. There is none while the computer is thinking or stuck.
    pub fn guess(&self, cx: &Context) -> Option<Code> {
        match cx.coach.solver.answer() {
            Some(&Answer::Pitch(guess)) if !self.paper => self.entry.guess.or(Some(guess)),
            _ => self.entry.guess,
        }
    }

    /// The row that would be written. A count that was not picked is zero, if the other one was.
    pub fn picked(&self, cx: &Context) -> Result<Clue, Notice> {
        let (t, Entry { strikes, balls, .. }) = (cx.texts(), self.entry);
        let guess = self.guess(cx).ok_or(Notice::says(t.refusal_answer_first()))?;
        strikes.or(balls).ok_or(Notice::says(t.referee_pick_score(cx.scoring())))?;
        let score = Score { strikes: strikes.unwrap_or(0), balls: balls.unwrap_or(0) };
        let is_possible = score.is_possible(guess.digits().len());
        is_possible.then_some(Clue { guess, score }).ok_or(Notice::says(t.referee_impossible_score()))
    }

    pub fn edit(&mut self, edit: Edit, rules: Rules, draft: &mut Draft) {
        match edit {
            Edit::Strikes(count) => self.entry.strikes = Some(count),
            Edit::Balls(count) => self.entry.balls = Some(count),
            Edit::PickStep(step) => self.picked_step = Some(step),
            Edit::Paste(is_open) => self.is_pasting = is_open,
            Edit::Read(_) => self.is_pasting = false,
            Edit::Answer(place, score) => {
                if let Some(Line { reading, .. }) = self.lines.get_mut(place)
                    && let Reading::Ask(guess) = *reading
                    && (score.is_none() || guess.digits().len() == rules.length())
                {
                    *reading = score.map_or(Reading::Skipped, |score| Reading::Row(Clue { guess, score }));
                    *self = Self::of_lines(std::mem::take(&mut self.lines));
                }
            }
            Edit::TypeOn | Edit::Correct(_) if self.has_questions() => {}
            Edit::TypeOn => self.lines.clear(),
            Edit::Correct(row) => {
                if let Some(&Clue { guess, score }) = self.clues.get(row) {
                    let (strikes, balls) = (Some(score.strikes), Some(score.balls));
                    self.entry =
                        Entry { row: Some(row), guess: Some(guess), strikes, balls, is_disclosing: false };
                }
            }
            Edit::Retype => *draft = self.entry.guess.take().map(Draft::from).unwrap_or_default(),
            Edit::DeleteRow => {
                if let Some(row) = std::mem::take(&mut self.entry).row.filter(|&row| row < self.clues.len()) {
                    self.deleted = Some((row, self.clues.remove(row)));
                    self.lines.clear();
                }
            }
            Edit::Undelete => {
                if let Some((row, clue)) = self.deleted.take() {
                    self.clues.insert(row.min(self.clues.len()), clue);
                    self.entry = Entry::default();
                }
            }
            Edit::Disclose => {
                self.entry = Entry { is_disclosing: true, ..Entry::default() };
                *draft = Draft::default();
            }
        }
    }
}

impl Moves for Transcript {
    fn apply_move(&mut self, the_move: Move, _: &Table, _: &mut Context) -> Handled {
        match the_move {
            Move::Enter(code) if std::mem::take(&mut self.entry.is_disclosing) => self.real = Some(code),
            Move::Enter(code) => self.entry.guess = Some(code),
            Move::GiveUp => {}
        }
        Ok(())
    }

    /// On a keyboard, the first digit is the strikes and the second the balls.
    fn press(&mut self, key: Key, cx: &Context) -> Handled {
        let entry = self.entry;
        self.entry = match key {
            Key::Digit(count) if entry.strikes.is_some() && entry.balls.is_none() => {
                Entry { balls: Some(count), ..entry }
            }
            Key::Digit(count) => Entry { strikes: Some(count), balls: None, ..entry },
            Key::Delete => Entry { strikes: None, balls: None, ..entry },
            Key::Submit => {
                let clue = self.picked(cx)?;
                if entry.row.is_none() && self.clues.len() >= riddle::MOST_ROWS {
                    return Err(Notice::says(cx.texts().too_many_rows()));
                }
                self.deleted = None;
                self.lines.clear();
                match entry.row.and_then(|row| self.clues.get_mut(row)) {
                    Some(old) => *old = clue,
                    None => self.clues.push(clue),
                }
                Entry::default()
            }
            Key::Escape => {
                self.picked_step = None;
                Entry::default()
            }
            Key::Slot(_) | Key::Left | Key::Right => entry,
        };
        Ok(())
    }
}
