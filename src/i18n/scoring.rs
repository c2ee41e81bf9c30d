//! A way of scoring, in one language. It is presentation, and never part of judging.

use baseball_rules::{Code, Preset, Row, Score};

use super::{
    FirstTexts,
    template::{capitalised, fill},
    texts::score::Term,
};
use crate::store::Wording;

/// A text that names the parts of a score, in whichever words the player has chosen. [`Scoring::say`] fills it in.
///
/// | field | in baseball |
/// | --- | --- |
/// | `{strike}`, `{strikes}`, `{ball}`, `{balls}` | those words |
/// | `{S}`, `{B}` | their letters |
/// | `{nothing}` | how a row with no match reads |
#[derive(Clone, Copy)]
pub struct Scored(pub &'static str);

#[derive(Clone, Copy, PartialEq)]
pub struct Scoring {
    t: &'static FirstTexts,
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
    pub fn new(t: &'static FirstTexts, chosen: Option<Wording>, preset: Option<Preset>) -> Self {
        let style = match (chosen.or(t.score.usual), preset) {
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

    /// The words for those two.
    pub fn terms(self) -> [Term; 2] {
        match self.style {
            Style::Chosen(Wording::HitsAndBlows) => self.t.score.hit_and_blow,
            Style::Chosen(Wording::Ab) => self.letters().map(Term::same),
            Style::Chosen(Wording::BullsAndCows) => self.t.score.bull_and_cow,
            _ => self.t.score.strike_and_ball,
        }
    }

    fn is_baseball(self) -> bool {
        !matches!(self.style, Style::Chosen(Wording::HitsAndBlows | Wording::Ab | Wording::BullsAndCows))
    }

    pub fn say(self, Scored(text): Scored) -> String {
        let ([strike, ball], letters) = (self.terms(), self.letters());
        capitalised(&fill(text, &|field| match field {
            "strike" => strike.one.into(),
            "strikes" => strike.many.into(),
            "ball" => ball.one.into(),
            "balls" => ball.many.into(),
            "S" => letters[0].into(),
            "B" => letters[1].into(),
            "nothing" => self.short_score(Score::default(), 0).trim_end_matches('!').into(),
            _ => format!("{{{field}}}"),
        }))
    }

    /// "1 strike" and "2 balls".
    pub fn counts(self, Score { strikes, balls }: Score) -> [String; 2] {
        let [strike, ball] = self.terms();
        [(strikes, strike), (balls, ball)]
            .map(|(count, term)| self.t.score.counted.with(count, term.of(count)))
    }

    pub fn score(self, score: Score, length: usize) -> String {
        let (words, Score { strikes, balls }) = (&self.t.score, score);
        let [strike_words, ball_words] = self.counts(score);
        let (first, second) = match self.style {
            Style::Rookie if score == Score::default() => return words.base_hit.into(),
            Style::Rookie => return words.rookie.with(strikes, balls),
            Style::Pro => return words.pro.with(strikes, balls, outs(score, length)),
            Style::Chosen(Wording::BullsAndCows) => return words.bulls.with(strikes, balls),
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
        let (words, Score { strikes, balls }, [strike, ball]) = (&self.t.score, score, self.letters());
        match (self.style, score == Score::default() && self.is_baseball()) {
            (Style::Pro, _) => format!("{strikes}S {balls}B {}O", outs(score, length)),
            (Style::Rookie, true) => words.base_hit_short.into(),
            (Style::Chosen(Wording::StrikesFirst), true) => words.out.into(),
            (Style::Chosen(Wording::BallsFirst), true) => words.nothing.into(),
            (_, true) => "OUT".into(),
            (Style::Chosen(Wording::BallsFirst), _) => format!("{balls}B {strikes}S"),
            (Style::Showdown | Style::Chosen(Wording::Ab), _) => format!("{strikes}{strike}{balls}{ball}"),
            _ => format!("{strikes}{strike} {balls}{ball}"),
        }
    }

    /// A row as a screen reader should say it, with no full stop.
    pub fn spoken_row(self, thrower: Option<&str>, number: usize, row: &Row) -> String {
        let digits = row.guess.map_or(self.t.score.hidden_digits.into(), spoken_code);
        let [strikes, balls] = self.counts(row.score);
        let words = self.t.score.row_spoken.with(number, digits, strikes, balls);
        thrower.map(|name| format!("{name}, ")).unwrap_or_default() + &words
    }

    /// A win in so many guesses, which in baseball is a strikeout.
    pub fn win_in(self, guesses: impl std::fmt::Display) -> String {
        (if self.is_baseball() { self.t.ending.strikeout_in } else { self.t.ending.solved_in }).with(guesses)
    }

    /// The umpire's call for a guess with no match.
    pub fn call_for_nothing(self) -> &'static str {
        if self.style == Style::Rookie { self.t.score.call_base_hit } else { self.t.score.call_nothing }
    }

    /// What the red lamp means: "out" has two meanings among players.
    pub fn explain_nothing(self) -> String {
        if self.style == Style::Pro {
            self.t.score.explain_outs.into()
        } else {
            self.say(self.t.score.explain_nothing)
        }
    }

    /// The key to the letters, unless the rows say strike and ball in words.
    pub fn key(self) -> Option<String> {
        let [first, second] = match self.style {
            Style::Rookie | Style::Pro | Style::Chosen(Wording::StrikesFirst | Wording::BallsFirst) => {
                return None;
            }
            Style::Chosen(Wording::HitsAndBlows | Wording::BullsAndCows) => {
                [Scored("{strike} ({S})"), Scored("{ball} ({B})")].map(|label| self.say(label))
            }
            _ => self.letters().map(String::from),
        };
        Some(self.t.score.explain_letters.with(first, second))
    }
}

fn outs(score: Score, length: usize) -> usize {
    length.saturating_sub(usize::from(score.strikes + score.balls))
}

/// Digit by digit, and not as hundreds and tens.
fn spoken_code(code: Code) -> String {
    code.digits().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}
