use baseball_rules::{Code, Date, Outcome, Scorecard, Seat};
use serde::{Deserialize, Serialize};

use super::entry::is_id;

/// Each kind of game is counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Solo,
    Daily,
    Challenge,
    Rival,
    Person,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Solo, Self::Daily, Self::Challenge, Self::Rival, Self::Person];

    /// A daily or a challenge is played once ever, so its record has to stay.
    pub fn folds(self) -> bool {
        !matches!(self, Self::Daily | Self::Challenge)
    }

    pub(super) fn id(self) -> &'static str {
        ["solo", "daily", "challenge", "rival", "person"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Draw,
}

impl Verdict {
    pub fn of(outcome: Outcome, seat: Seat) -> Self {
        match outcome {
            Outcome::Won(winner) if winner == seat => Self::Won,
            Outcome::Won(_) => Self::Lost,
            Outcome::Draw => Self::Draw,
        }
    }
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub device: String,
    /// Its place among the device's games. A clock could run backwards.
    pub order: u32,
    pub kind: Kind,
    pub card: Scorecard,
    /// The seat of this device's owner.
    pub seat: Seat,
    /// The secret that each seat chased, where it was revealed.
    pub secrets: [Option<Code>; 2],
    pub assisted: bool,
    /// The local date on which it began.
    pub began: Date,
    pub ended: u64,
    pub millis: u64,
}

impl Record {
    pub fn key(id: &str) -> String {
        format!("record:{id}")
    }

    pub fn verdict(&self) -> Verdict {
        self.card.outcome().map_or(Verdict::Lost, |outcome| Verdict::of(outcome, self.seat))
    }

    /// A daily's own date, which ends its id, or else the date on which the game began.
    pub fn date(&self) -> Date {
        let own = self.id.splitn(3, '-').nth(2).filter(|_| self.kind == Kind::Daily);
        own.and_then(|date| date.parse().ok()).unwrap_or(self.began)
    }

    pub fn guesses(&self) -> usize {
        self.card.tries(self.seat)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_secret = |secret: &Code| self.card.rules.check_secret(secret.digits()).is_ok();
        is_id(&self.id)
            && is_id(&self.device)
            && self.card.is_legal()
            && self.card.is_over()
            && self.secrets.iter().flatten().all(is_secret)
    }
}
