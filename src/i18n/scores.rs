//! How a score reads. Wording is presentation, and never part of judging.

use baseball_rules::{Preset, Rules, Score};

use super::Texts;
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
    pub fn of(rules: Rules, chosen: Option<Wording>) -> Self {
        match (chosen, rules.preset()) {
            (None, Some(Preset::Rookie)) => Self::Rookie,
            (None, Some(Preset::Pro)) => Self::Pro,
            (None, Some(Preset::Showdown)) => Self::Showdown,
            _ => Self::Chosen(chosen.unwrap_or(Wording::Letters)),
        }
    }
}

impl Texts {
    pub fn score(&self, style: ScoreStyle, score: Score, length: usize) -> String {
        let Score { strikes, balls } = score;
        let counts = [(self.strikes, strikes), (self.balls, balls)];
        let in_words = |counts: [(&str, u8); 2], nothing: &str| {
            let words: Vec<String> = counts
                .iter()
                .filter(|(_, count)| *count > 0)
                .map(|(word, count)| self.with(word, count))
                .collect();
            if words.is_empty() { nothing.to_owned() } else { words.join(" ") }
        };
        let template = match style {
            ScoreStyle::Rookie if score == Score::default() => self.base_hit,
            ScoreStyle::Rookie => self.score_rookie,
            ScoreStyle::Pro => self.score_pro,
            ScoreStyle::Chosen(Wording::BullsAndCows) => self.score_bulls,
            ScoreStyle::Chosen(Wording::StrikesFirst) => return in_words(counts, self.out),
            ScoreStyle::Chosen(Wording::BallsFirst) => return in_words([counts[1], counts[0]], self.nothing),
            _ => return self.short_score(style, score, length),
        };
        self.fill_score(template, score, length)
    }

    /// For a narrow row.
    pub fn short_score(&self, style: ScoreStyle, score: Score, length: usize) -> String {
        let template = match (style, score == Score::default()) {
            (ScoreStyle::Pro, _) => "{0}S {1}B {2}O",
            (ScoreStyle::Chosen(Wording::Ab), _) => "{0}A{1}B",
            (ScoreStyle::Chosen(Wording::BullsAndCows), _) => "{0}B {1}C",
            (ScoreStyle::Rookie, true) => self.base_hit_short,
            (ScoreStyle::Chosen(Wording::StrikesFirst), true) => self.out,
            (ScoreStyle::Chosen(Wording::BallsFirst), true) => self.nothing,
            (_, true) => "OUT",
            (ScoreStyle::Chosen(Wording::BallsFirst), false) => "{1}B {0}S",
            (ScoreStyle::Showdown, false) => "{0}S{1}B",
            (_, false) => "{0}S {1}B",
        };
        self.fill_score(template, score, length)
    }

    fn fill_score(&self, template: &str, Score { strikes, balls }: Score, length: usize) -> String {
        self.fill(template, &[&strikes, &balls, &length.saturating_sub(usize::from(strikes + balls))])
    }

    /// What the red lamp means in this style: "out" has two meanings among players.
    pub fn explain_out(&self, style: ScoreStyle, length: usize) -> String {
        match style {
            ScoreStyle::Pro => self.explain_outs.into(),
            _ => self.with(
                self.explain_nothing,
                &self.short_score(style, Score::default(), length).trim_end_matches('!'),
            ),
        }
    }

    /// The key to a style that does not say strike and ball in words.
    pub fn explain_style(&self, style: ScoreStyle) -> Option<String> {
        match style {
            ScoreStyle::Showdown | ScoreStyle::Chosen(Wording::Letters) => {
                Some(self.fill(self.explain_letters, &[&"S", &"B"]))
            }
            ScoreStyle::Chosen(Wording::Ab) => Some(self.fill(self.explain_letters, &[&"A", &"B"])),
            ScoreStyle::Chosen(Wording::BullsAndCows) => Some(self.explain_bulls.into()),
            _ => None,
        }
    }
}
