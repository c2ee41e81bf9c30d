//! Finds the guesses in one line, among a chat's names and times and a list's numbers.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::grammar;
use super::words::{Word, words};
use crate::{Code, MAX_LENGTH};

/// A guess, and the words around it.
pub struct Piece {
    pub guess: Option<Code>,
    pub words: Vec<Word>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants, which the tests use")
}

static DATE_OR_TIME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\b(19|20)\d\d ?[-./년年] ?\d\d? ?[-./월月] ?\d\d? ?[.일日]?|\b\d\d?/\d\d?/\d{2,4}\b",
        r"|\b\d\d?:\d\d(:\d\d)?\b( ?[ap]m\b)?"
    ))
});
/// A name in brackets, a name before a colon, or the number of a list's item.
static LEAD_IN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(\s*(\[[^\]]*[^\[\]\d\s,-][^\]]*\]|\[\s*\]|<[^>]*>|\(?\d\d?([.)]\s|\)|:\s|회|번째|回目)",
        r"|(hint|clue|row|guess|try|힌트|ヒント|提示|#)\s*\d\d?\b[.:)]?|[^:\d]*[^:\d\s]\d*\s*:\s))+"
    ))
});
static GUESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{3,}|\b\d([ ,|\]\[-]{1,3}\d\b){2,}"));

/// The number of the next item, where a list is on one line.
static NEXT_ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s\d\d?[.)]\s*$"));

/// One for each guess, or one with no guess.
pub fn pieces(line: &str) -> Vec<Piece> {
    let line = DATE_OR_TIME.replace_all(&plain(line), " ").into_owned();
    let (lead_in, rest) = line.split_at(LEAD_IN.find(&line).map_or(0, |found| found.end()));
    let guesses: Vec<(usize, usize, Code)> =
        GUESS.find_iter(rest).filter_map(|found| guess_at(rest, found.start(), found.end())).collect();
    // As in "Strikes: 1", what looks like a name may be the score, or its start.
    let with_lead_in = |text: &str| {
        let whole = words(&[lead_in, text].concat());
        if grammar::score(&whole, MAX_LENGTH as u8, false).is_some() { whole } else { words(text) }
    };
    let Some(&(start, ..)) = guesses.first() else {
        return vec![Piece { guess: None, words: with_lead_in(rest) }];
    };
    let piece = |(place, &(_, end, guess)): (usize, &(usize, usize, Code))| {
        let after = match guesses.get(place + 1) {
            Some(&(next, ..)) => NEXT_ITEM.replace(&rest[end..next], ""),
            None => rest[end..].into(),
        };
        let words = match words(&after) {
            after if place > 0 => after,
            after if after.is_empty() => with_lead_in(&rest[..start]),
            after => [words(&rest[..start]), after].concat(),
        };
        Piece { guess: Some(guess), words }
    };
    guesses.iter().enumerate().map(piece).collect()
}

/// Whether a score begins here with a word that has its count before it. Only a spaced guess may be a space away.
fn awaits_a_count(text: &str, is_spaced: bool) -> bool {
    let is_near =
        if is_spaced { text.trim_start_matches(' ') } else { text }.starts_with(char::is_alphabetic);
    let words = words(text);
    is_near
        && !matches!(words.last(), Some(Word::Count(_)))
        && matches!(words.first(), Some(Word::Strike | Word::Ball | Word::LetterB | Word::LetterC))
}

/// In lower case, with full-width forms and odd spaces made ordinary.
fn plain(line: &str) -> String {
    let ordinary = |sign: char| match sign {
        '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
        '\u{200b}' | '\u{feff}' => ' ',
        '\t' => sign,
        '’' => '\'',
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    };
    // A keycap is its digit with two marks after it.
    line.chars()
        .filter(|sign| !matches!(sign, '\u{fe0f}' | '\u{20e3}'))
        .map(ordinary)
        .collect::<String>()
        .to_lowercase()
}

/// Its start, its end and its digits. In `1 2 3 1 strike`, the last digit is the score's.
fn guess_at(line: &str, start: usize, end: usize) -> Option<(usize, usize, Code)> {
    let (found, after) = (&line[start..end], &line[end..]);
    let is_spaced = found.contains(|sign: char| !sign.is_ascii_digit());
    let mut digits: Vec<u8> = found.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    let lends_a_digit = digits.len() > 3 && awaits_a_count(after, is_spaced);
    digits.truncate(digits.len() - usize::from(lends_a_digit));
    Some((start, end - usize::from(lends_a_digit), Code::new(&digits)?))
}
