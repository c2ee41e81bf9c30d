//! Commitments to secrets, and the check of a judge's scores once a secret is revealed.

use baseball_rules::{Code, Dice, Format, Score, Seat};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::Audit;
use crate::wire::State;

pub type Commitment = [u8; 32];

/// A secret, and the salt that keeps its commitment from being guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub secret: Code,
    salt: [u8; 16],
}

impl Opening {
    pub fn new(secret: Code, dice: &mut Dice) -> Option<Self> {
        Some(Self { secret, salt: dice.bytes()? })
    }

    /// It names the keeper, so that one player cannot pass off the other's commitment as their own.
    pub fn commitment(&self, keeper: Seat) -> Commitment {
        let hash = Sha256::new().chain_update(b"number-baseball secret").chain_update([u8::from(keeper)]);
        hash.chain_update(self.salt).chain_update(self.secret.digits()).finalize().into()
    }
}

/// Checks the rows that `judge` scored against the secret that it revealed.
pub fn audit(state: &State, judge: Seat) -> Audit {
    if judge == Seat::Second && !state.is_duel() {
        return Audit::NotNeeded;
    }
    let Some(opening) = state.openings[judge] else { return Audit::Pending };
    let is_legal = state.card.rules.check_secret(opening.secret.digits()).is_ok();
    if !is_legal || state.commitments[judge] != Some(opening.commitment(judge)) {
        return Audit::Tampered;
    }
    let false_score = state.card.rows.iter().position(|row| {
        let judged = state.card.format != Format::Duel || row.seat != judge;
        judged && row.guess.map(|guess| Score::judge(opening.secret, guess)) != Some(row.score)
    });
    false_score.map_or(Audit::Fair, Audit::FalseScore)
}
