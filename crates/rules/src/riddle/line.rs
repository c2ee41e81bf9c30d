//! Finds the guesses in one line, among a chat's names and times and a list's numbers.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::words;
use crate::Code;

/// A guess, and the words that follow it.
pub struct Piece {
    pub guess: Option<Code>,
    pub words: String,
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
        r"^(\s*(\[[^\]]*[^\]\d\s,-][^\]]*\]|\[\s*\]|<[^>]*>|\(?\d\d?([.)]\s|\)|:\s|회|번째|回目)",
        r"|(hint|clue|row|guess|try|힌트|ヒント|提示|#)\s*\d\d?\b[.:)]?|[^:\d]*[^:\d\s]\d*\s*:\s))+"
    ))
});
static GUESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d{3,}|\b\d([ ,|\]\[-]{1,3}\d\b){2,}"));

/// Empty for a blank line.
pub fn pieces(line: &str) -> Vec<Piece> {
    let line = DATE_OR_TIME.replace_all(&plain(line), " ").into_owned();
    let lead_in = LEAD_IN.find(&line).map_or("", |found| found.as_str());
    let rest = &line[lead_in.len()..];
    let guesses: Vec<(usize, usize, Code)> =
        GUESS.find_iter(rest).filter_map(|found| guess_at(rest, found.start(), found.end())).collect();
    let ends = guesses.iter().skip(1).map(|&(start, ..)| start).chain([rest.len()]);
    let mut pieces: Vec<Piece> = guesses
        .iter()
        .zip(ends)
        .map(|(&(_, from, guess), to)| Piece { guess: Some(guess), words: rest[from..to].into() })
        .collect();
    match &mut pieces[..] {
        // As in "Strikes: 1", what looked like a name may be the start of the score.
        [] if words::is_about_a_score(lead_in) => pieces.push(Piece { guess: None, words: line.clone() }),
        [] if !line.trim().is_empty() => pieces.push(Piece { guess: None, words: rest.into() }),
        // The score may stand before its guess.
        [only] if !words::is_about_a_score(&only.words) => {
            let before = &line[..lead_in.len() + guesses[0].0];
            if words::score(before, only.guess.map_or(0, |guess| guess.digits().len()), false).is_some() {
                only.words = before.into();
            }
        }
        _ => {}
    }
    pieces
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
    line.chars().map(ordinary).collect::<String>().to_lowercase()
}

/// Its start, its end and its digits. In `1 2 3 1 strike`, the last digit is the score's.
fn guess_at(line: &str, start: usize, end: usize) -> Option<(usize, usize, Code)> {
    let (found, after) = (&line[start..end], &line[end..]);
    let is_spaced = found.contains(|sign: char| !sign.is_ascii_digit());
    let mut digits: Vec<u8> = found.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    let lends_a_digit = digits.len() > 3 && words::awaits_a_count(after, is_spaced);
    digits.truncate(digits.len() - usize::from(lends_a_digit));
    Some((start, end - usize::from(lends_a_digit), Code::new(&digits)?))
}
