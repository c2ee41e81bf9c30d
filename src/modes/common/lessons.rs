//! The rows of each lesson, in the order of their texts. A test checks that each uses what it teaches.

use baseball_rules::{Clue, Rules};
use baseball_solver::protocol::{Puzzle, Skill};

use crate::reducer::Context;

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

    /// Its name, and what it teaches.
    pub fn words(self, cx: &Context) -> (&'static str, &'static str) {
        cx.texts().puzzle.lesson_texts[self.0 - 1]
    }

    fn stored_name(self) -> String {
        format!("lesson-{}", self.0)
    }

    pub fn is_learnt(self, cx: &Context) -> bool {
        cx.store.earned(&self.stored_name()).is_some()
    }

    pub fn learn(self, cx: &mut Context) {
        cx.store.earn(&self.stored_name(), 1);
    }
}
