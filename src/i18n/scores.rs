//! How a score reads. Wording is presentation, and never part of judging.

use baseball_rules::{Preset, Score};

use super::{FirstTexts, Template};
use crate::store::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreStyle {
    Rookie,
    /// Counts the digits that missed as outs.
    Pro,
    Showdown,
    Chosen(Wording),
}

impl ScoreStyle {
    /// `preset` is the one whose own wording the game keeps, if it does.
    pub fn of(preset: Option<Preset>, chosen: Option<Wording>) -> Self {
        match (chosen, preset) {
            (None, Some(Preset::Rookie)) => Self::Rookie,
            (None, Some(Preset::Pro)) => Self::Pro,
            (None, Some(Preset::Showdown)) => Self::Showdown,
            _ => Self::Chosen(chosen.unwrap_or(Wording::Letters)),
        }
    }
}

impl FirstTexts {
    pub fn score(&self, style: ScoreStyle, score: Score, length: usize) -> String {
        let Score { strikes, balls } = score;
        let counts = [(self.score.strikes, strikes), (self.score.balls, balls)];
        let in_words = |counts: [(Template<1>, u8); 2], nothing: &str| {
            let words: Vec<String> =
                counts.iter().filter(|(_, count)| *count > 0).map(|(word, count)| word.with(count)).collect();
            if words.is_empty() { nothing.to_owned() } else { words.join(" ") }
        };
        match style {
            ScoreStyle::Rookie if score == Score::default() => self.score.base_hit.into(),
            ScoreStyle::Rookie => self.score.rookie.with(strikes, balls),
            ScoreStyle::Pro => self.score.pro.with(strikes, balls, outs(score, length)),
            ScoreStyle::Chosen(Wording::BullsAndCows) => self.score.bulls.with(strikes, balls),
            ScoreStyle::Chosen(Wording::StrikesFirst) => in_words(counts, self.score.out),
            ScoreStyle::Chosen(Wording::BallsFirst) => in_words([counts[1], counts[0]], self.score.nothing),
            _ => self.short_score(style, score, length),
        }
    }

    /// For a narrow row.
    pub fn short_score(&self, style: ScoreStyle, score: Score, length: usize) -> String {
        let Score { strikes, balls } = score;
        match (style, score == Score::default()) {
            (ScoreStyle::Pro, _) => format!("{strikes}S {balls}B {}O", outs(score, length)),
            (ScoreStyle::Chosen(Wording::Ab), _) => format!("{strikes}A{balls}B"),
            (ScoreStyle::Chosen(Wording::BullsAndCows), _) => format!("{strikes}B {balls}C"),
            (ScoreStyle::Rookie, true) => self.score.base_hit_short.into(),
            (ScoreStyle::Chosen(Wording::StrikesFirst), true) => self.score.out.into(),
            (ScoreStyle::Chosen(Wording::BallsFirst), true) => self.score.nothing.into(),
            (_, true) => "OUT".into(),
            (ScoreStyle::Chosen(Wording::BallsFirst), false) => format!("{balls}B {strikes}S"),
            (ScoreStyle::Showdown, false) => format!("{strikes}S{balls}B"),
            (_, false) => format!("{strikes}S {balls}B"),
        }
    }

    /// What the red lamp means in this style: "out" has two meanings among players.
    pub fn explain_out(&self, style: ScoreStyle, length: usize) -> String {
        match style {
            ScoreStyle::Pro => self.score.explain_outs.into(),
            _ => self
                .score
                .explain_nothing
                .with(self.short_score(style, Score::default(), length).trim_end_matches('!')),
        }
    }

    /// The key to a style that does not say strike and ball in words.
    pub fn explain_style(&self, style: ScoreStyle) -> Option<String> {
        match style {
            ScoreStyle::Showdown | ScoreStyle::Chosen(Wording::Letters) => {
                Some(self.score.explain_letters.with("S", "B"))
            }
            ScoreStyle::Chosen(Wording::Ab) => Some(self.score.explain_letters.with("A", "B")),
            ScoreStyle::Chosen(Wording::BullsAndCows) => Some(self.score.explain_bulls.into()),
            _ => None,
        }
    }
}

fn outs(score: Score, length: usize) -> usize {
    length.saturating_sub(usize::from(score.strikes + score.balls))
}
