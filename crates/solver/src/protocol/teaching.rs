//! The answers that teach: reasons, puzzles and a game's report.

use std::ops::RangeInclusive;

use baseball_rules::{Clue, Code, Digits, Fact, Preset, Rules, Score};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Advice, Chance, Matchup, Review};

/// An explanation carries at most this many candidates.
pub const SAMPLED_CANDIDATES: usize = 5040;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Technique {
    OneRow,
    TwoRows,
    Suppose,
    /// No technique reaches it, and it was found by trying every secret.
    Search,
}

/// One step of a person's reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub why: Why,
    /// The places of the clues that it uses.
    pub rows: Vec<usize>,
    /// The digits that it counts, and how many of them it needs.
    pub digits: Vec<u8>,
    pub count: u8,
    /// What it finds, which is never nothing.
    pub facts: Vec<Fact>,
}

/// Most steps are a count: once it is met the rest are out, and once it needs all that remain they are in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Why {
    // The rules: the secret has so many digits, each slot has one, and a digit that is in has a slot.
    LengthMet,
    LengthNeeds,
    OnlyDigit,
    OnlySlot,
    NoSlot,
    // One row's strikes and balls together, its strikes, and its balls.
    MatchesMet,
    MatchesNeed,
    StrikesMet,
    StrikesNeed,
    BallsMet,
    BallsNeed,
    /// The digits that are in none of the step's rows.
    Elsewhere,
    /// The digits that two rows share, or that only one of them has.
    Overlap,
    /// All that one row with this score settles.
    WholeRow(Score),
    /// Where digits repeat: how often each can occur, by the matches of the step's rows, which it lists.
    Tally(Vec<u8>),
    /// The rows show that a note says the opposite of the step's fact.
    WrongNote,
    /// `chain` follows from `fact`, and then the `broken` rows cannot be met. With none, the rules cannot.
    Suppose {
        fact: Fact,
        chain: Vec<Step>,
        broken: Vec<usize>,
    },
    Search,
}

impl Step {
    pub fn technique(&self) -> Technique {
        match self.why {
            Why::LengthMet | Why::LengthNeeds | Why::OnlyDigit | Why::OnlySlot | Why::NoSlot => {
                Technique::OneRow
            }
            Why::MatchesMet | Why::MatchesNeed | Why::StrikesMet | Why::StrikesNeed => Technique::OneRow,
            Why::BallsMet | Why::BallsNeed => Technique::OneRow,
            Why::Elsewhere | Why::Overlap => Technique::TwoRows,
            Why::Suppose { .. } => Technique::Suppose,
            Why::Tally(_) if self.rows.len() > 1 => Technique::TwoRows,
            Why::WholeRow(_) | Why::Tally(_) => Technique::OneRow,
            Why::Search | Why::WrongNote => Technique::Search,
        }
    }

    /// Whether it only rules digits out of slots.
    pub fn is_minor(&self) -> bool {
        self.facts.iter().all(|fact| matches!(fact, Fact::NotAt { .. }))
    }

    /// Whether each digit that it rules out of a slot is in none of the slots where its row has that digit.
    pub fn rules_out_own_slots(&self) -> bool {
        // Where a row has a digit twice, one of the two can be a strike.
        let is_a_strike_too = |fact: &Fact| self.digits.contains(&fact.digit());
        match self.why {
            Why::StrikesMet => !self.facts.iter().any(is_a_strike_too),
            Why::WholeRow(score) => score.balls > 0,
            _ => self.why == Why::BallsNeed,
        }
    }

    pub(crate) fn supposing(fact: Fact, chain: Vec<Self>, broken: Vec<usize>) -> Self {
        let mut rows: Vec<usize> = chain.iter().flat_map(|step| &step.rows).chain(&broken).copied().collect();
        rows.sort_unstable();
        rows.dedup();
        Self {
            why: Why::Suppose { fact, chain, broken },
            rows,
            digits: vec![fact.digit()],
            count: 0,
            facts: vec![fact.opposite()],
        }
    }
}

/// What a recommended guess is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// The fewest guesses, within the tries left.
    Soonest {
        tries_left: Option<u8>,
    },
    /// The fewest guesses, with a guess that fits every row.
    Fitting,
    Win(Matchup),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub candidates: u32,
    /// All the candidates in order, or an even sample of [`SAMPLED_CANDIDATES`].
    pub sample: Vec<Code>,
    pub advice: Advice,
    /// Against an opponent, after the advised guess.
    pub chance: Option<Chance>,
}

/// A few scored rows that exactly one secret fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub clues: Vec<Clue>,
    pub secret: Code,
}

impl Puzzle {
    pub const GRADES: RangeInclusive<u8> = 1..=5;

    /// The rules of a grade's puzzles, with no limit on tries.
    pub fn rules(grade: u8) -> Rules {
        let four = Rules::CLASSIC.with_tries(None);
        match grade {
            ..=2 => Rules::ROOKIE.with_tries(None),
            3 | 4 => four,
            5.. => Rules::new(5, Digits::ZeroToNine, true, false, None).unwrap_or(four),
        }
    }
}

/// The rules of a grade's saves, with no limit on tries.
pub fn save_rules(grade: u8) -> Rules {
    (if matches!(grade, 3 | 5..) { Preset::Classic } else { Preset::Rookie }).rules().with_tries(None)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub candidates: u32,
    /// As in an [`Explanation`].
    pub sample: Vec<Code>,
    /// Best first.
    pub ranked: Vec<Rated>,
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    pub guess: Code,
    /// In hundredths, the guesses that the game takes on average from this one on.
    pub mean: i32,
    pub can_win: bool,
}

/// What a report must know of a game besides its clues.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circumstances {
    /// The clues that an opponent made.
    pub theirs: Vec<usize>,
    /// In a game by turns, how it stood before each of the player's guesses.
    pub matchups: Vec<Matchup>,
    /// An opponent could read the player's rows, and throw at any time.
    pub is_open_race: bool,
    /// Every guess had to fit the rows.
    pub is_hard: bool,
    /// With it, the coach plays the same game.
    pub secret: Option<Code>,
}

/// `docs/solver.md` defines skill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub skill: u8,
    /// One for each of the review's grades.
    pub labels: Vec<Label>,
    /// In a game by turns, one for each of them too: after the best guess, and after the one played.
    pub chances: Vec<[Chance; 2]>,
    /// The grade whose choice cost the most, if any cost much.
    pub costliest: Option<usize>,
    /// How many clues there were when one secret was left, if the player then missed it.
    pub missed_after: Option<usize>,
    /// How many clues there were when two pitches could have made the win certain, if the player let that go.
    pub blown_after: Option<usize>,
    pub coach: Vec<Clue>,
    pub review: Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    Best,
    Good,
    /// It cost something, by splitting the candidates poorly.
    Weak,
    /// Its score was certain, so it could teach nothing. `ignored` is an earlier clue that it does not fit.
    Wasted {
        ignored: usize,
    },
    /// It could not be the secret, and found something out, though less than the best guess.
    Probe,
}

impl Review {
    pub fn is_exact(&self) -> bool {
        self.grades.iter().all(|grade| grade.exact)
    }
}
