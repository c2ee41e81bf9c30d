//! The stages of the season, park by park. `tests/app/season.rs` plays them all.

use baseball_solver::protocol::{Opponent, Skill};

use super::Goal::{self, NoHint, SkillOf, SlipsUpTo};
use super::Play::{self, Boss, Game, Lesson, Practice, Puzzle, Save};
use super::Twist::{Hard, Plain, UnderWay};
use crate::store::Scenery;

/// In each park.
pub const STAGES: usize = 7;

pub struct Plan {
    /// `None` for the batter who dodges.
    pub opponent: Option<Opponent>,
    pub scenery: Scenery,
    /// What earns each star in this park's whole games.
    pub goals: [Goal; 3],
    /// The opponent's is the last.
    pub stages: [Play; STAGES],
}

const MIND_THE_ROWS: [Goal; 3] = [SlipsUpTo(1), NoHint, SlipsUpTo(0)];

#[rustfmt::skip]
pub static PARKS: [Plan; 8] = [
    Plan {
        opponent: Some(Opponent::Goldfish),
        scenery: Scenery::Pond,
        goals: MIND_THE_ROWS,
        stages: [
            Lesson(1), Practice(Skill::Misses),
            Lesson(2), Practice(Skill::LastStanding), Practice(Skill::LastStanding),
            Game("3of1-6.7", Plain), Boss("rookie"),
        ],
    },
    Plan {
        opponent: Some(Opponent::Plodder),
        scenery: Scenery::Beach,
        goals: MIND_THE_ROWS,
        stages: [
            Lesson(3), Practice(Skill::Matches),
            Lesson(4), Practice(Skill::NoStrikes),
            Game("3of1-9.7", UnderWay), Game("3of1-6.6", Hard), Boss("rookie"),
        ],
    },
    Plan {
        opponent: Some(Opponent::Easy),
        scenery: Scenery::Forest,
        goals: MIND_THE_ROWS,
        stages: [
            Lesson(5), Practice(Skill::NoBalls),
            Lesson(6), Practice(Skill::OneSlotLeft), Practice(Skill::OneSlotLeft),
            Game("3of1-9.7", Plain), Boss("rookie"),
        ],
    },
    Plan {
        opponent: Some(Opponent::Steady),
        scenery: Scenery::Village,
        goals: [SkillOf(60), NoHint, SkillOf(85)],
        stages: [
            Lesson(7), Practice(Skill::NoSlotLeft),
            Lesson(11), Save(1), Save(1),
            Game("classic", UnderWay), Boss("rookie"),
        ],
    },
    Plan {
        opponent: Some(Opponent::Gambler),
        scenery: Scenery::Fair,
        goals: [SkillOf(65), NoHint, SkillOf(85)],
        stages: [
            Lesson(8), Practice(Skill::AddingRows),
            Lesson(12), Save(2), Save(2),
            Game("classic", Plain), Boss("rookie"),
        ],
    },
    Plan {
        opponent: Some(Opponent::Professor),
        scenery: Scenery::School,
        goals: [SkillOf(70), NoHint, SkillOf(90)],
        stages: [
            Lesson(9), Practice(Skill::ComparingRows), Puzzle(2), Save(3),
            Game("4of1-6.repeats.8", Plain), Game("classic", Hard), Boss("classic"),
        ],
    },
    Plan {
        opponent: Some(Opponent::Ace),
        scenery: Scenery::Peak,
        goals: [SkillOf(75), NoHint, SkillOf(90)],
        stages: [
            Lesson(10), Puzzle(3), Puzzle(4), Save(3), Save(4),
            Game("4of0-9.7", Plain), Boss("classic"),
        ],
    },
    Plan {
        opponent: None,
        scenery: Scenery::City,
        goals: [SkillOf(80), NoHint, SkillOf(95)],
        stages: [
            Lesson(13), Save(4), Puzzle(4), Save(5), Puzzle(5),
            Game("5of0-9.10", UnderWay), Boss("rookie"),
        ],
    },
];

/// What takes a stage's place once `seasons` have been won. `park` counts from 0 within a season.
pub fn harder(play: Play, park: usize, seasons: usize) -> Play {
    let grade = |usual: usize| (usual + seasons).min(5) as u8;
    match play {
        _ if seasons == 0 => play,
        Lesson(_) => Save(grade(1 + park / 3)),
        Practice(_) => Puzzle(grade(1 + park / 3)),
        Puzzle(usual) => Puzzle(grade(usual.into())),
        Save(usual) => Save(grade(usual.into())),
        Game(_, twist) => Game(["4of0-9.7", "4of0-9.repeats.9", "5of0-9.8"][(park + seasons) % 3], twist),
        Boss(_) => Boss("classic"),
    }
}

/// The goals of whole games after the first season.
pub const LATER_GOALS: [Goal; 3] = [SkillOf(80), NoHint, SkillOf(95)];
