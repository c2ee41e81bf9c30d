//! What the page asks the solver, and what it hears back. No question can carry a live secret: it has
//! only what a player could see.

mod contest;
mod skill;
mod teaching;

use baseball_rules::save::Save;
use baseball_rules::{Clue, Code, Fact, Rules};
pub use contest::{Chance, Dodge, Matchup, Opponent, Throw};
use serde::{Deserialize, Serialize};
pub use skill::Skill;
pub use teaching::{
    Aim, Circumstances, Comparison, Explanation, Label, Puzzle, Rated, Report, SAMPLED_CANDIDATES, Step,
    Technique, Why, save_rules,
};

/// A hint lists at most this many candidates.
pub const LISTED_CANDIDATES: usize = 504;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub ask: Ask,
}

impl Question {
    pub fn with_no_rows(rules: Rules, ask: Ask) -> Self {
        Self { rules, clues: Vec::new(), ask }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// Do the clues disprove any of these notes?
    Check { claims: Vec<Fact> },
    /// The coach's best guess with no limit on tries, for a player who referees. `seed` varies the opening.
    Pitch { seed: u64 },
    /// An explanation with the next steps for a player who has these notes.
    Coach { notes: Vec<Fact>, aim: Aim },
    /// An explanation with every step.
    Explain,
    /// Puzzles by their numbers. The question's rules and clues are not used.
    Puzzles { grade: u8, numbers: Vec<u64> },
    /// Saves by their numbers.
    Saves { grade: u8, numbers: Vec<u64> },
    /// A puzzle under the question's rules that needs a skill, and none after it.
    Practice { skill: Skill, seed: u64 },
    /// These guesses, ranked among a few good ones.
    Compare(Vec<Code>),
    /// A review under the rules' limit, in a player's terms.
    Report(Circumstances),
    /// An opponent's next guess. The same `seed` gives the same one.
    Throw { opponent: Opponent, matchup: Matchup, seed: u64 },
    /// The dodging batter's answer to a guess.
    Dodge { guess: Code, seed: u64 },
}

/// An answer. One that is not `last` holds estimates, and its proof is on the way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub answer: Answer,
    pub last: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The proof of the opposite of a claim, if there is one.
    Check(Option<Proof>),
    Pitch(Code),
    /// No secret fits the clues. These are the ones that could be wrong.
    Contradiction(Vec<usize>),
    Explanation(Explanation),
    Puzzles(Vec<Puzzle>),
    Saves(Vec<Save>),
    Comparison(Comparison),
    Report(Report),
    Throw(Throw),
    Dodge(Dodge),
}

/// A fact, and clues that force it, none of which can be dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub fact: Fact,
    pub clues: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: Code,
    /// How many candidates even the best play cannot find in time. `None` marks the advice as an estimate.
    pub misses: Option<u32>,
}

impl Advice {
    pub fn is_exact(self) -> bool {
        self.misses.is_some()
    }
}

/// Guesses are counted in hundredths, which spares the page from printing floats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each of the player's own clues.
    pub grades: Vec<Grade>,
    /// The first clue after which one candidate was left, unless it was the winning one.
    pub certain_after: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub clue: usize,
    pub before: u32,
    pub after: u32,
    pub best: Code,
    /// Skill: the expected guesses that the played guess added to the best one's.
    pub cost: i32,
    /// Skill, under a limit: candidates that the best guess would have found in time, and this one cannot.
    pub wins_lost: u32,
    pub exact: bool,
}
