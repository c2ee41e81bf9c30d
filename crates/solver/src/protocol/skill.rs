use baseball_rules::Rules;
use serde::{Deserialize, Serialize};

use super::{Puzzle, Step, Why};

/// What a lesson on puzzles teaches, in the order of the lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Misses,
    LastStanding,
    Matches,
    NoStrikes,
    NoBalls,
    OneSlotLeft,
    NoSlotLeft,
    AddingRows,
    ComparingRows,
    Supposing,
}

impl Skill {
    pub const ALL: [Self; 10] = [
        Self::Misses,
        Self::LastStanding,
        Self::Matches,
        Self::NoStrikes,
        Self::NoBalls,
        Self::OneSlotLeft,
        Self::NoSlotLeft,
        Self::AddingRows,
        Self::ComparingRows,
        Self::Supposing,
    ];

    pub fn of(step: &Step) -> Self {
        match step.why {
            Why::MatchesMet if step.count == 0 => Self::Misses,
            Why::StrikesNeed | Why::WrongNote => Self::Misses,
            Why::OnlyDigit | Why::LengthNeeds => Self::LastStanding,
            Why::MatchesMet | Why::MatchesNeed | Why::LengthMet | Why::Tally(_) => Self::Matches,
            Why::StrikesMet => Self::NoStrikes,
            Why::BallsMet | Why::BallsNeed | Why::WholeRow(_) => Self::NoBalls,
            Why::OnlySlot => Self::OneSlotLeft,
            Why::NoSlot => Self::NoSlotLeft,
            Why::Elsewhere => Self::AddingRows,
            Why::Overlap => Self::ComparingRows,
            Why::Suppose { .. } | Why::Search => Self::Supposing,
        }
    }

    /// The number of its lesson.
    pub fn lesson(self) -> usize {
        self as usize + 1
    }

    /// The smallest rules under which puzzles need it.
    pub fn rules(self) -> Rules {
        Puzzle::rules(if self == Self::Supposing { 3 } else { 1 })
    }
}
