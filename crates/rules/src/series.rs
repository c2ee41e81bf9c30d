use serde::{Deserialize, Serialize};

use crate::Outcome;

/// The running score over rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub wins: [u16; 2],
    pub draws: u16,
}

impl Series {
    /// The score with one more game, if that game is over.
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        let count = match outcome {
            Some(Outcome::Won(seat)) => &mut self.wins[seat],
            Some(Outcome::Draw) => &mut self.draws,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}
