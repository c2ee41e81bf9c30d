//! A way of scoring, in one language. It is presentation, and never part of judging.

use baseball_rules::{Preset, Row, Score};

use super::Texts;
use crate::store::Wording;

#[derive(Clone, Copy, PartialEq)]
pub struct Scoring {
    t: &'static Texts,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Rookie,
    /// Counts the digits that missed as outs.
    Pro,
    Showdown,
    Chosen(Wording),
}

impl Scoring {
    /// `preset` is the one whose own wording the game keeps, if it does.
    pub fn new(t: &'static Texts, chosen: Option<Wording>, preset: Option<Preset>) -> Self {
        let usual = Wording::ALL.into_iter().find(|wording| wording.into_str() == t.score_usual_wording());
        let style = match (chosen.or(usual), preset) {
            (Some(wording), _) => Style::Chosen(wording),
            (None, Some(Preset::Rookie)) => Style::Rookie,
            (None, Some(Preset::Pro)) => Style::Pro,
            (None, Some(Preset::Showdown)) => Style::Showdown,
            (None, _) => Style::Chosen(Wording::Letters),
        };
        Self { t, style }
    }

    /// The letters for a right digit in the right place, and in the wrong place.
    pub fn letters(self) -> [&'static str; 2] {
        match self.style {
            Style::Chosen(Wording::HitsAndBlows) => ["H", "B"],
            Style::Chosen(Wording::Ab) => ["A", "B"],
            Style::Chosen(Wording::BullsAndCows) => ["B", "C"],
            _ => ["S", "B"],
        }
    }

    /// The words for so many of each of those two.
    pub fn terms(self, count: u8) -> [String; 2] {
        let t = self.t;
        match self.style {
            Style::Chosen(Wording::HitsAndBlows) => [t.term_hit(count), t.term_blow(count)],
            Style::Chosen(Wording::Ab) => self.letters().map(String::from),
            Style::Chosen(Wording::BullsAndCows) => [t.term_bull(count), t.term_cow(count)],
            _ => [t.term_strike(count), t.term_ball(count)],
        }
    }

    fn is_baseball(self) -> bool {
        !matches!(self.style, Style::Chosen(Wording::HitsAndBlows | Wording::Ab | Wording::BullsAndCows))
    }

    /// The values of [`baseball_texts::SCORE_VARIABLES`].
    pub(super) fn variables(self) -> [String; 7] {
        let ([strike, ball], [strikes, balls]) = (self.terms(1), self.terms(2));
        let [strike_letter, ball_letter] = self.letters().map(String::from);
        let nothing = self.short_score(Score::default(), 0).trim_end_matches(['!', '！']).into();
        [strike, strikes, ball, balls, strike_letter, ball_letter, nothing]
    }

    /// "1 strike" and "2 balls".
    pub fn counts(self, Score { strikes, balls }: Score) -> [String; 2] {
        let ([strike, _], [_, ball]) = (self.terms(strikes), self.terms(balls));
        [self.t.score_counted(strikes, strike), self.t.score_counted(balls, ball)]
    }

    pub fn score(self, score: Score, length: usize) -> String {
        let (t, Score { strikes, balls }) = (self.t, score);
        let [strike_words, ball_words] = self.counts(score);
        let (first, second) = match self.style {
            Style::Rookie if score == Score::default() => return t.score_base_hit().into(),
            Style::Rookie => return t.score_rookie(strikes, balls),
            Style::Pro => return t.score_pro(strikes, balls, outs(score, length)),
            Style::Chosen(Wording::BullsAndCows) => return t.score_bulls(strikes, balls),
            _ if score == Score::default() => return self.short_score(score, length),
            Style::Chosen(Wording::StrikesFirst) => ((strikes, strike_words), (balls, ball_words)),
            Style::Chosen(Wording::BallsFirst) => ((balls, ball_words), (strikes, strike_words)),
            _ => return self.short_score(score, length),
        };
        match (first, second) {
            ((0, _), (_, only)) | ((_, only), (0, _)) => only,
            ((_, first), (_, second)) => format!("{first} {second}"),
        }
    }

    /// For a narrow row.
    pub fn short_score(self, score: Score, length: usize) -> String {
        let (t, Score { strikes, balls }, [strike, ball]) = (self.t, score, self.letters());
        match (self.style, score == Score::default() && self.is_baseball()) {
            (Style::Pro, _) => format!("{strikes}S {balls}B {}O", outs(score, length)),
            (Style::Rookie, true) => t.score_base_hit_short().into(),
            (Style::Chosen(Wording::StrikesFirst), true) => t.score_out().into(),
            (Style::Chosen(Wording::BallsFirst), true) => t.score_nothing().into(),
            (_, true) => "OUT".into(),
            (Style::Chosen(Wording::BallsFirst), _) => format!("{balls}B {strikes}S"),
            (Style::Showdown | Style::Chosen(Wording::Ab), _) => format!("{strikes}{strike}{balls}{ball}"),
            _ => format!("{strikes}{strike} {balls}{ball}"),
        }
    }

    /// A row as a screen reader should say it: in the words on screen, with no full stop.
    pub fn spoken_row(self, thrower: Option<&str>, number: usize, row: &Row, length: usize) -> String {
        let digits =
            row.guess.map_or(self.t.score_hidden_digits().into(), |code| spoken_digits(code.digits()));
        let words =
            self.t.score_row_spoken(number, digits, with_letters_apart(&self.score(row.score, length)));
        thrower.map(|name| format!("{name}, ")).unwrap_or_default() + &words
    }

    /// A win in so many guesses, which in baseball is a strikeout.
    pub fn win_in(self, guesses: impl std::fmt::Display) -> String {
        if self.is_baseball() {
            self.t.ending_strikeout_in(guesses)
        } else {
            self.t.ending_solved_in(guesses)
        }
    }

    /// The umpire's call for a guess with no match.
    pub fn call_for_nothing(self) -> &'static str {
        if self.style == Style::Rookie { self.t.score_call_base_hit() } else { self.t.score_call_nothing() }
    }

    /// What the red lamp means: "out" has two meanings among players.
    pub fn explain_nothing(self) -> String {
        if self.style == Style::Pro {
            self.t.score_explain_outs().into()
        } else {
            self.t.score_explain_nothing(self)
        }
    }

    /// The key to the letters, unless the rows say strike and ball in words.
    pub fn key(self) -> Option<String> {
        let [first, second] = match self.style {
            Style::Rookie | Style::Pro | Style::Chosen(Wording::StrikesFirst | Wording::BallsFirst) => {
                return None;
            }
            Style::Chosen(Wording::HitsAndBlows | Wording::BullsAndCows) => {
                [self.t.score_strike_and_letter(self), self.t.score_ball_and_letter(self)]
            }
            _ => self.letters().map(String::from),
        };
        Some(self.t.score_explain_letters(first, second))
    }
}

fn outs(score: Score, length: usize) -> usize {
    length.saturating_sub(usize::from(score.strikes + score.balls))
}

/// Digit by digit, and not as hundreds and tens.
pub fn spoken_digits(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// `1S2B` would be read as one word.
fn with_letters_apart(score: &str) -> String {
    let pieces = score.as_bytes().chunk_by(|one, next| {
        !(one.is_ascii_alphanumeric()
            && next.is_ascii_alphanumeric()
            && one.is_ascii_digit() != next.is_ascii_digit())
    });
    pieces.map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}
