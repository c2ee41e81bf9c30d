//! Reads scored rows from text as people have it: a lock riddle, a paper game or a chat. A line becomes a row only if
//! every word in it is understood, and is otherwise a question for the player.

mod grammar;
mod line;
mod words;

use serde::{Deserialize, Serialize};
use words::Word;

use crate::{Clue, Code};

pub const MOST_CHARS: usize = 10_000;
pub const MOST_ROWS: usize = 60;

/// A line as it was pasted, with any that go on with its clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub text: String,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Row(Clue),
    /// It has no guess.
    Skipped,
    /// Its score was not understood, or its guess is not as long as the others.
    Ask(Code),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Riddle {
    /// That of most guesses, and of every row's.
    pub length: usize,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RiddleError {
    TooLong,
    NoRows,
}

/// A guess, and all the words that may be about it.
struct Passage {
    text: String,
    guess: Option<Code>,
    words: Vec<Word>,
    /// A further line could as well be about another guess.
    is_doubtful: bool,
}

impl Riddle {
    pub fn read(text: &str) -> Result<Self, RiddleError> {
        if text.chars().nth(MOST_CHARS).is_some() {
            return Err(RiddleError::TooLong);
        }
        let passages = passages(text);
        let lengths: Vec<usize> = passages.iter().filter_map(|one| Some(one.guess?.digits().len())).collect();
        if lengths.len() > MOST_ROWS {
            return Err(RiddleError::TooLong);
        }
        let times = |length: &&usize| lengths.iter().filter(|other| other == length).count();
        let &length = lengths.iter().rev().max_by_key(times).ok_or(RiddleError::NoRows)?;
        let names_cows = |pair: &[Word]| matches!(pair, [Word::Count(_), Word::LetterC]);
        let b_is_bull =
            passages.iter().any(|one| one.guess.is_some() && one.words.windows(2).any(names_cows));
        let heading = passages.iter().take_while(|one| one.guess.is_none()).last();
        let are_columns_known =
            heading.is_none_or(|heading| grammar::heads_strikes_then_balls(&heading.words));
        let line = |Passage { text, guess, words, is_doubtful }| {
            let is_doubtful =
                is_doubtful || !are_columns_known && matches!(words[..], [Word::Count(_), Word::Count(_)]);
            let reading = guess.map_or(Reading::Skipped, |guess: Code| {
                match grammar::score(&words, length as u8, b_is_bull) {
                    Some(score) if !is_doubtful && guess.digits().len() == length => {
                        Reading::Row(Clue { guess, score })
                    }
                    _ => Reading::Ask(guess),
                }
            });
            Line { text, reading }
        };
        Ok(Self { length, lines: passages.into_iter().map(line).collect() })
    }
}

impl Line {
    pub fn clue(&self) -> Option<Clue> {
        if let Reading::Row(clue) = self.reading { Some(clue) } else { None }
    }

    pub fn is_asked(&self) -> bool {
        matches!(self.reading, Reading::Ask(_))
    }
}

/// A chat scores a guess on a later line, and a riddle may wrap, so a line with no guess can belong to the last one.
fn passages(text: &str) -> Vec<Passage> {
    let (mut passages, mut scores_come_first) = (Vec::<Passage>::new(), false);
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim());
    for text in lines.filter(|line| !line.is_empty()) {
        for line::Piece { guess, words } in line::pieces(text) {
            let is_all_known = !words.is_empty() && !words.contains(&Word::Unknown);
            if guess.is_none()
                && let Some(last) = passages.iter_mut().rfind(|one| one.guess.is_some())
            {
                let is_scored = grammar::score(&last.words, last.length(), false).is_some();
                let runs_on = matches!(words.first(), Some(Word::And | Word::But));
                let has_known_word = words.iter().any(|&word| word != Word::Unknown);
                if is_all_known
                    || runs_on
                    || grammar::has_a_score_within(&words)
                    || !is_scored && has_known_word
                {
                    last.text.extend(["\n", text]);
                    last.words.extend(words);
                    last.is_doubtful |= scores_come_first || is_scored && !runs_on;
                    continue;
                }
            }
            scores_come_first |= guess.is_none() && is_all_known && words.len() > 1;
            passages.push(Passage { text: text.into(), guess, words, is_doubtful: false });
        }
    }
    passages
}

impl Passage {
    fn length(&self) -> u8 {
        self.guess.map_or(0, |guess| guess.digits().len() as u8)
    }
}
