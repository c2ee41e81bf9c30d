//! The rows of each lesson, in the order of their texts. A test checks that each uses what it teaches.

use baseball_rules::{Clue, Rules};
use baseball_solver::protocol::{Puzzle, Skill};

use super::{Park, Stage};
use crate::i18n::{Scoring, Texts};
use crate::store::Store;

const ROWS: [&str; 13] = [
    "145:2S0B 437:0S0B 182:2S0B",
    "317:0S0B 978:2S0B 546:0S0B",
    "125:2S0B 519:0S3B",
    "324:0S1B 385:2S0B 295:2S0B",
    "951:0S0B 482:1S0B 539:1S0B 768:1S0B",
    "624:0S0B 915:2S0B 572:0S2B",
    "849:0S1B 769:0S0B 715:2S0B",
    "713:0S2B 487:1S0B 932:2S0B",
    "684:2S0B 768:0S1B 581:2S0B",
    "8734:1S0B 9617:3S0B",
    // Saves.
    "124:2S0B 345:0S0B 126:2S0B",
    "568:0S1B 796:0S2B 637:1S1B",
    "817:0S1B 724:1S0B 765:1S0B",
];

/// Each lesson's park and stage in the first release with a season.
const FORMER_STAGES: [(usize, usize); ROWS.len()] =
    [(1, 1), (1, 3), (2, 1), (2, 3), (3, 1), (3, 3), (4, 1), (5, 1), (6, 1), (7, 1), (4, 3), (5, 3), (8, 1)];

/// Its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson(usize);

impl Lesson {
    pub const COUNT: usize = ROWS.len();

    pub fn numbered(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// `None` for a lesson on saves.
    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.get(self.0 - 1).copied()
    }

    pub fn rules(self) -> Rules {
        self.skill().map_or(Puzzle::rules(1), Skill::rules)
    }

    pub fn clues(self) -> Vec<Clue> {
        ROWS[self.0 - 1].split(' ').filter_map(|row| row.parse().ok()).collect()
    }

    pub fn on(skill: Skill) -> Self {
        Self(skill.lesson())
    }

    pub fn name(self, t: &Texts, scoring: Scoring) -> String {
        t.lesson_name(scoring)[self.0 - 1].clone()
    }

    pub fn rule(self, t: &Texts, scoring: Scoring) -> String {
        t.lesson_rule(scoring)[self.0 - 1].clone()
    }

    /// For a lesson on saves, where to begin.
    pub fn pointer(self, t: &Texts) -> Option<&'static str> {
        t.lesson_pointer().get(self.0.checked_sub(Skill::ALL.len() + 1)?).copied()
    }

    pub fn stage(self) -> Option<Stage> {
        Park::first_season().flat_map(Park::stages).find(|stage| stage.play().lesson() == Some(self))
    }

    /// Earlier releases stored only that a lesson had been solved.
    fn was_solved_alone(self, store: &Store) -> bool {
        store.earned(&format!("lesson-{}", self.0)).is_some()
    }

    /// That showed as three stars where the lesson then stood, and still does.
    pub(super) fn gave_stars_to(self, stage: Stage, store: &Store) -> bool {
        FORMER_STAGES[self.0 - 1] == (stage.park.number(), stage.number()) && self.was_solved_alone(store)
    }

    pub fn is_learnt(self, store: &Store) -> bool {
        self.was_solved_alone(store) || self.stage().is_some_and(|stage| stage.stars(store).is_some())
    }
}
