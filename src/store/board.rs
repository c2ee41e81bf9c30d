use baseball_rules::{Clue, Code, Date, Format, Game, Series};
use serde::{Deserialize, Serialize};

use super::{
    Draft, Notebook,
    entry::{hash, is_id},
};
use crate::route::{Mode, Route};

/// A game on the table, with everything around it that a reload must bring back. Each route has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub route: Route,
    /// Names the game's record, so that two tabs that finish it write the same key.
    pub id: String,
    pub play: Play,
    pub draft: Draft,
    pub notes: [Notebook; 2],
    /// The time and the local date of the first digit typed.
    pub began: Option<(u64, Date)>,
    pub assisted: bool,
    pub recorded: bool,
    /// Earlier games between the same two players.
    pub series: Series,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    /// Judged on this device.
    Game(Game),
    /// The computer guesses, and the player scores.
    Referee(Vec<Clue>),
    /// The player types in both the guesses and the scores.
    Paper(Vec<Clue>),
    /// The secret of a challenge, once it is chosen.
    Compose(Option<Code>),
    /// The game itself is in the room.
    Online,
}

impl Board {
    pub fn new(route: Route, id: String, play: Play) -> Self {
        let (draft, notes, began, series) = Default::default();
        Self { route, id, play, draft, notes, began, assisted: false, recorded: false, series }
    }

    pub fn key(route: &Route) -> String {
        format!("board:{}", route.board_name().unwrap_or_default())
    }

    pub fn game(&self) -> Option<&Game> {
        if let Play::Game(game) = &self.play { Some(game) } else { None }
    }

    /// A number that stays the same for one game, and says nothing of its secret.
    pub fn seed(&self) -> u64 {
        hash(&self.id)
    }

    /// The serial of a challenge that is made from the game with this id.
    pub fn challenge_serial(id: &str) -> u16 {
        hash(id) as u16
    }

    pub(super) fn is_sound(&self) -> bool {
        let fits_route = match (&self.play, &self.route) {
            (Play::Online, route) => route.is_online(),
            (Play::Compose(secret), Route::Play(Mode::Compose, rules)) => {
                secret.is_none_or(|secret| rules.check_secret(secret.digits()).is_ok())
            }
            (Play::Referee(clues) | Play::Paper(clues), Route::Play(Mode::Referee, rules)) => {
                clues.iter().all(|clue| rules.check_guess(clue.guess.digits()).is_ok())
            }
            (Play::Game(game), route) => {
                let expected = match route {
                    Route::Play(Mode::Solo, rules) | Route::Daily(rules, Some(_)) => (*rules, Format::Solo),
                    Route::Play(Mode::Race | Mode::RivalRace, rules) => (*rules, Format::Race),
                    Route::Play(Mode::Duel | Mode::RivalDuel, rules) => (*rules, Format::Duel),
                    Route::Challenge(challenge) => (challenge.rules, Format::Solo),
                    Route::Retry => (game.card().rules, Format::Solo),
                    _ => return false,
                };
                (game.card().rules, game.card().format) == expected
            }
            _ => false,
        };
        fits_route && is_id(&self.id)
    }
}
