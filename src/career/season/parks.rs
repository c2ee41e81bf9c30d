//! The stages of the season, park by park. `tests/app/season.rs` checks that a pupil can win each.

use baseball_solver::protocol::{Opponent, Skill};

use super::Play::{self, Boss, Game, Lesson, Practice, Puzzle, Save};
use crate::store::Scenery;

/// In each park.
pub const STAGES: usize = 7;

pub struct Plan {
    /// `None` for the batter who dodges.
    pub opponent: Option<Opponent>,
    pub scenery: Scenery,
    /// The opponent's is the last.
    pub stages: [Play; STAGES],
}

#[rustfmt::skip]
pub static PARKS: [Plan; 8] = [
    Plan {
        opponent: Some(Opponent::Goldfish),
        scenery: Scenery::Pond,
        stages: [Game("3of1-6"), Lesson(1), Lesson(2), Game("3of1-6.20"), Lesson(3), Game("3of1-9.12"), Boss("3of1-6.9")],
    },
    Plan {
        opponent: Some(Opponent::Plodder),
        scenery: Scenery::Beach,
        stages: [Game("3of1-6.8"), Lesson(4), Lesson(11), Save(1), Game("3of0-9.11"), Game("3of1-9.9"), Boss("3of1-9.8")],
    },
    Plan {
        opponent: Some(Opponent::Easy),
        scenery: Scenery::Forest,
        stages: [Game("4of1-6.10"), Lesson(5), Game("3of1-9.7"), Lesson(6), Practice(Skill::OneSlotLeft), Game("4of1-9.10"), Boss("3of1-9.8")],
    },
    Plan {
        opponent: Some(Opponent::Steady),
        scenery: Scenery::Village,
        stages: [Game("4of0-9.12"), Lesson(7), Puzzle(1), Game("4of1-6.6"), Save(1), Game("4of0-9.nolead.11"), Boss("4of1-9.7")],
    },
    Plan {
        opponent: Some(Opponent::Gambler),
        scenery: Scenery::Fair,
        stages: [Game("3of1-6.repeats.7"), Lesson(8), Game("3of0-9.7"), Lesson(12), Save(2), Game("4of0-9.10"), Boss("4of0-9.11")],
    },
    Plan {
        opponent: Some(Opponent::Professor),
        scenery: Scenery::School,
        stages: [Game("4of1-9.9"), Lesson(9), Puzzle(2), Save(3), Game("4of1-6.repeats.7"), Game("4of0-9.8"), Boss("4of0-9.8")],
    },
    Plan {
        opponent: Some(Opponent::Ace),
        scenery: Scenery::Peak,
        stages: [Game("5of1-6.7"), Lesson(10), Puzzle(3), Game("4of0-9.repeats.9"), Save(4), Game("4of0-9.7"), Boss("3of1-9")],
    },
    Plan {
        opponent: None,
        scenery: Scenery::City,
        stages: [Game("5of1-9.8"), Lesson(13), Save(5), Game("6of1-6.8"), Puzzle(4), Game("5of0-9.8"), Boss("3of1-9.7")],
    },
];

/// What takes a stage's place once `seasons` have been won. `park` counts from 0 within a season, and `stage` from 1.
pub fn harder(play: Play, park: usize, stage: usize, seasons: usize) -> Play {
    const GAMES: [&str; 4] = ["4of0-9.7", "4of0-9.repeats.8", "5of0-9.8", "4of1-6.repeats.6"];
    let grade = |usual: usize| (usual + seasons).min(5) as u8;
    match play {
        _ if seasons == 0 => play,
        Lesson(_) if stage.is_multiple_of(2) => Save(grade(1 + park / 3)),
        Lesson(_) | Practice(_) => Puzzle(grade(1 + park / 3)),
        Puzzle(usual) => Puzzle(grade(usual.into())),
        Save(usual) => Save(grade(usual.into())),
        Game(_) => Game(GAMES[(park + stage + seasons) % GAMES.len()]),
        Boss(_) => play,
    }
}
