//! What earns a star. No goal counts pitches or asks for a win, which luck would decide.

use crate::i18n::Texts;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Solve,
    OneHint,
    NoHint,
    /// A slip is a row that costs something by ignoring a clue.
    SlipsUpTo(usize),
    SkillOf(u8),
}

/// How the player did at a stage.
#[derive(Clone, Copy, Default)]
pub struct Showing {
    pub is_solved: bool,
    pub hints: usize,
    pub slips: usize,
    pub skill: u8,
}

impl Goal {
    pub fn in_words(self, t: &Texts) -> String {
        match self {
            Self::Solve => t.season_goal_solve().into(),
            Self::OneHint => t.season_goal_one_hint().into(),
            Self::NoHint => t.season_goal_no_hint().into(),
            Self::SlipsUpTo(0) => t.season_goal_no_slip().into(),
            Self::SlipsUpTo(most) => t.season_goal_slips(most),
            Self::SkillOf(least) => t.season_goal_skill(least),
        }
    }
}

impl Showing {
    pub fn stars(self, goals: [Goal; 3]) -> usize {
        let is_met = |goal: &Goal| match *goal {
            Goal::Solve => self.is_solved,
            Goal::OneHint => self.hints <= 1,
            Goal::NoHint => self.hints == 0,
            Goal::SlipsUpTo(most) => self.slips <= most,
            Goal::SkillOf(least) => self.skill >= least,
        };
        goals.into_iter().take_while(is_met).count()
    }
}
