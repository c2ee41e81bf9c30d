//! Reads scored rows from text as people have it: a lock riddle, a paper game or a chat.

mod line;
mod words;

use line::Piece;

use crate::{Clue, Code, Digits, Rules};

pub const MOST_CHARS: usize = 10_000;
pub const MOST_ROWS: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub struct Riddle {
    /// At least one, and all of one length.
    pub clues: Vec<Clue>,
    /// The lines with neither a guess nor a score, counted from 1.
    pub skipped: Vec<usize>,
}

/// Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RiddleError {
    TooLong,
    NoRows,
    NoScore(usize),
    NoGuess(usize),
    OtherLength(usize),
    ImpossibleScore(usize),
}

impl Riddle {
    pub fn read(text: &str) -> Result<Self, RiddleError> {
        if text.chars().nth(MOST_CHARS).is_some() {
            return Err(RiddleError::TooLong);
        }
        let lines: Vec<Vec<Piece>> =
            text.replace("\r\n", "\n").split(['\n', '\r']).map(line::pieces).collect();
        let b_is_bull = lines.iter().flatten().any(|piece| words::names_cows_by_letter(&piece.words));
        let mut riddle = Self { clues: Vec::new(), skipped: Vec::new() };
        // In a chat, a guess is scored on a later line.
        let mut unscored: Option<(usize, Code)> = None;
        for (number, Piece { guess, words }) in
            (1..).zip(lines).flat_map(|(number, line)| line.into_iter().map(move |piece| (number, piece)))
        {
            if let Some(guess) = guess
                && let Some((earlier, _)) = unscored.replace((number, guess))
            {
                return Err(RiddleError::NoScore(earlier));
            }
            match (unscored, words::is_about_a_score(&words)) {
                (Some((_, guess)), true) => {
                    let score = words::score(&words, guess.digits().len(), b_is_bull)
                        .ok_or(RiddleError::NoScore(number))?;
                    riddle.add(number, Clue { guess, score })?;
                    unscored = None;
                }
                (None, true)
                    if words::score(&words, usize::from(*Rules::LENGTHS.end()), b_is_bull).is_some() =>
                {
                    return Err(RiddleError::NoGuess(number));
                }
                _ if guess.is_none() => riddle.skipped.push(number),
                _ => {}
            }
        }
        match unscored {
            Some((number, _)) => Err(RiddleError::NoScore(number)),
            None if riddle.clues.is_empty() => Err(RiddleError::NoRows),
            None => Ok(riddle),
        }
    }

    fn add(&mut self, line: usize, clue: Clue) -> Result<(), RiddleError> {
        let length = clue.guess.digits().len();
        if self.clues.first().is_some_and(|first| first.guess.digits().len() != length) {
            return Err(RiddleError::OtherLength(line));
        }
        if !clue.score.is_possible(length) {
            return Err(RiddleError::ImpossibleScore(line));
        }
        if self.clues.len() == MOST_ROWS {
            return Err(RiddleError::TooLong);
        }
        self.clues.push(clue);
        Ok(())
    }

    /// The first of these under which some number fits: `picked`, any different digits, and any digits at all.
    pub fn rules(&self, picked: Rules) -> Rules {
        let guesses = || self.clues.iter().map(|clue| clue.guess);
        let length = guesses().next().map_or(picked.length(), |guess| guess.digits().len());
        let [distinct, repeating] = [false, true].map(|repeats| {
            Rules::new(length as u8, Digits::ZeroToNine, true, repeats, None).unwrap_or(picked)
        });
        let has_the_digits = guesses().all(|guess| picked.with_repeats().check_guess(guess.digits()).is_ok());
        let choices =
            if has_the_digits { vec![picked, distinct, repeating] } else { vec![distinct, repeating] };
        let is_solvable =
            |rules: &&Rules| rules.secrets().any(|secret| self.clues.iter().all(|clue| clue.allows(secret)));
        *choices.iter().find(is_solvable).unwrap_or(&choices[0])
    }
}
