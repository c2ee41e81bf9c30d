//! What earns a star. The first is for winning, and luck decides none of the others.

use crate::i18n::Texts;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Win,
    NoHint,
    /// A pitch is wasted if its score was known before it was thrown.
    WastedUpTo(usize),
    /// Wrong answers and lost tries since the stage was last won.
    MissesUpTo(usize),
}

/// How the player is doing at a stage.
#[derive(Clone, Copy, Default)]
pub struct Showing {
    pub is_lost: bool,
    pub has_had_a_hint: bool,
    pub wasted: usize,
    pub misses: usize,
}

impl Goal {
    pub fn in_words(self, t: &Texts) -> String {
        match self {
            Self::Win => t.season_goal_win().into(),
            Self::NoHint => t.season_goal_no_hint().into(),
            Self::WastedUpTo(0) => t.season_goal_none_wasted().into(),
            Self::WastedUpTo(_) => t.season_goal_one_wasted().into(),
            Self::MissesUpTo(0) => t.season_goal_first_try().into(),
            Self::MissesUpTo(_) => t.season_goal_second_try().into(),
        }
    }
}

impl Showing {
    pub fn has_missed(self, goal: Goal) -> bool {
        match goal {
            Goal::Win => self.is_lost,
            Goal::NoHint => self.has_had_a_hint,
            Goal::WastedUpTo(most) => self.wasted > most,
            Goal::MissesUpTo(most) => self.misses.saturating_add(self.is_lost.into()) > most,
        }
    }

    /// Of a try that is over.
    pub fn stars(self, goals: [Goal; 3]) -> usize {
        goals.into_iter().take_while(|&goal| !self.has_missed(goal)).count()
    }
}
