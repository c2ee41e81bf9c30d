//! The player keeps the secret and gives the scores.

use baseball_rules::{Clue, Code, Score, Scorecard};
use baseball_solver::protocol::Answer;

use super::{Key, Model, Notice, RefereeMsg, Task};
use crate::store::{Draft, Play};

/// The row being scored or corrected.
#[derive(Clone, Copy, Default)]
pub struct Scoring {
    /// The row being corrected, or `None` for a new one.
    pub row: Option<usize>,
    pub strikes: Option<u8>,
    pub balls: Option<u8>,
    /// The secret that the player owned up to.
    pub real: Option<Code>,
    guess: Option<Code>,
    revealing: bool,
}

impl Scoring {
    pub(super) fn take_number(&mut self, task: Task, code: Code) {
        if task == Task::Reveal {
            (self.real, self.revealing) = (Some(code), false);
        } else {
            self.guess = Some(code);
        }
    }

    /// Whether the player is in the middle of something that they can back out of.
    pub fn is_open(&self) -> bool {
        self.row.is_some() || self.guess.is_some() || self.revealing
    }
}

impl Model {
    pub(super) fn referee_task(&self, play: &Play, card: &Scorecard) -> Task {
        match self.screen.scoring {
            Scoring { revealing: true, .. } => Task::Reveal,
            Scoring { guess: Some(guess), .. } => Task::Score(Some(guess)),
            Scoring { row: Some(_), .. } => Task::Copy,
            _ if self.suspects().is_some() => Task::Score(None),
            _ if card.is_over() => Task::Over,
            _ if matches!(play, Play::Paper(_)) => Task::Copy,
            _ => Task::Score(if let Some(&Answer::Pitch(guess)) = self.coach.answer() {
                Some(guess)
            } else {
                None
            }),
        }
    }

    /// If no secret fits the scores: the rows that could be wrong.
    pub fn suspects(&self) -> Option<&[usize]> {
        if let Answer::Contradiction(rows) = self.coach.answer()? { Some(rows) } else { None }
    }

    pub(super) fn referee(&mut self, msg: RefereeMsg) {
        let Some(mut board) = self.board().cloned() else { return };
        let (Play::Referee(clues) | Play::Paper(clues)) = &mut board.play else { return };
        let scoring = &mut self.screen.scoring;
        let idle = Scoring { real: scoring.real, ..Scoring::default() };
        match msg {
            RefereeMsg::Strikes(count) => scoring.strikes = Some(count),
            RefereeMsg::Balls(count) => scoring.balls = Some(count),
            RefereeMsg::Paper(paper) => {
                board.play = if paper { Play::Paper } else { Play::Referee }(std::mem::take(clues));
                *scoring = idle;
            }
            RefereeMsg::Correct(row) => {
                let Some(&Clue { guess, score }) = clues.get(row) else { return };
                *scoring = Scoring {
                    row: Some(row),
                    guess: Some(guess),
                    strikes: Some(score.strikes),
                    balls: Some(score.balls),
                    ..idle
                };
            }
            RefereeMsg::Retype => board.draft = scoring.guess.take().map(Draft::from).unwrap_or_default(),
            RefereeMsg::DeleteRow => {
                if let Some(row) = scoring.row.filter(|&row| row < clues.len()) {
                    clues.remove(row);
                }
                *scoring = idle;
            }
            RefereeMsg::TellRealNumber => {
                (*scoring, board.draft) = (Scoring { revealing: true, ..idle }, Draft::default())
            }
        }
        self.save_board(board);
    }

    /// On a keyboard, the first digit is the strikes and the second the balls.
    pub(super) fn press_for_score(&mut self, key: Key, guess: Option<Code>) -> Result<(), Notice> {
        let scoring = &mut self.screen.scoring;
        match key {
            Key::Digit(count) if scoring.strikes.is_some() && scoring.balls.is_none() => {
                scoring.balls = Some(count)
            }
            Key::Digit(count) => (scoring.strikes, scoring.balls) = (Some(count), None),
            Key::Delete => (scoring.strikes, scoring.balls) = (None, None),
            Key::Submit => return guess.map_or(Err(Notice::AnswerFirst), |guess| self.score(guess)),
            Key::Slot(_) | Key::Left | Key::Right => {}
        }
        Ok(())
    }

    /// The score that has been picked for `guess`. A count that was not picked is zero, if the other one was.
    pub fn picked_score(&self, guess: Code) -> Result<Score, Notice> {
        let Scoring { strikes, balls, .. } = self.screen.scoring;
        strikes.or(balls).ok_or(Notice::PickScore)?;
        let score = Score { strikes: strikes.unwrap_or(0), balls: balls.unwrap_or(0) };
        score.is_possible(guess.digits().len()).then_some(score).ok_or(Notice::ImpossibleScore)
    }

    fn score(&mut self, guess: Code) -> Result<(), Notice> {
        let clue = Clue { guess, score: self.picked_score(guess)? };
        let Some(mut board) = self.board().cloned() else { return Ok(()) };
        if let Play::Referee(clues) | Play::Paper(clues) = &mut board.play {
            match self.screen.scoring.row.and_then(|row| clues.get_mut(row)) {
                Some(old) => *old = clue,
                None => clues.push(clue),
            }
        }
        self.screen.scoring = Scoring { real: self.screen.scoring.real, ..Scoring::default() };
        self.save_board(board);
        Ok(())
    }
}
