//! Making a challenge from a game, and knowing one's own again.

use baseball_rules::challenge::{Attempt, Challenge};
use baseball_rules::circle::Subject;
use baseball_rules::{Code, Game, Seat};

use super::own_name;
use crate::reducer::BoardScene;
use crate::store::{Board, Record, Store};

/// A challenge at the secret of the game on the board, with the sender's game at it.
pub fn new(scene: &BoardScene, secret: Code, game: &Game) -> Challenge {
    Challenge {
        sender: Attempt::new(own_name(scene), scene.board.assisted, game),
        from: scene.store.me().map(|me| me.id),
        ..Challenge::new(scene.table.card.rules, secret, serial(&scene.board.id))
    }
}

pub fn subject(challenge: &Challenge) -> Subject {
    Subject::Challenge(Box::new(challenge.clone()))
}

/// The serial of a challenge that is made from the game with this id.
pub fn serial(id: &str) -> u16 {
    Board::seed(id) as u16
}

/// The solo game that a challenge was made from, if it was played here.
pub fn source_of<'a>(challenge: &Challenge, store: &'a Store) -> Option<&'a Record> {
    store.records().find(|record| {
        (serial(&record.id), record.card.rules, record.secrets[Seat::First])
            == (challenge.serial, challenge.rules, Some(challenge.secret))
    })
}

pub fn is_own(challenge: &Challenge, store: &Store) -> bool {
    source_of(challenge, store).is_some()
        || store.me().is_some_and(|me| {
            me.challenges.contains(&challenge.id()) || challenge.from.is_some_and(|id| me.ids().contains(&id))
        })
}
