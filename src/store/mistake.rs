use baseball_rules::{Clue, Code, Score};
use serde::{Deserialize, Serialize};

/// What a costly guess overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// It used a digit of a row that matched nothing.
    DeadDigit,
    /// It took too many or too few of a row's digits.
    Count,
    /// It took the right number of them, in places that the row rules out.
    Place,
    /// Only one number fitted, and it was another.
    LastStep,
}

impl Mistake {
    pub const ALL: [Self; 4] = [Self::DeadDigit, Self::Count, Self::Place, Self::LastStep];

    /// `ignored` is a row that `guess` does not fit, and `candidates` how many numbers did.
    pub fn of(guess: Code, ignored: Clue, candidates: u32) -> Self {
        if candidates == 1 { Self::LastStep } else { Self::against(guess, ignored) }
    }

    pub fn against(guess: Code, ignored: Clue) -> Self {
        let matches = |score: Score| score.strikes + score.balls;
        match (matches(ignored.score), matches(Score::judge(guess, ignored.guess))) {
            (0, _) => Self::DeadDigit,
            (needed, taken) if needed != taken => Self::Count,
            _ => Self::Place,
        }
    }
}
