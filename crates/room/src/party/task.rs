//! What an inning asks of a player, and how their guesses at it are judged.

use baseball_rules::save::{Closer, Save};
use baseball_rules::{Clue, Code, Rules, Score, Scorecard, Seat, SplitMix};
use serde::{Deserialize, Serialize};

use super::MAX_GUESSES;
use super::wire::Board;

/// A prime, so that steps of it visit every secret before any comes again.
const STRIDE: u64 = 7_919;
const MOST_GIVEN_ROWS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub rules: Rules,
    /// The rows of a puzzle or a save.
    pub given: Vec<Clue>,
    /// The secret, or in a save all that fit its rows.
    pub numbers: Vec<Code>,
    /// 1 in a puzzle, more in a save, and `None` in a whole game.
    pub pitches: Option<u8>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub task: Task,
    /// With one, each player gets the task under other labels, and so has an answer that nobody else has.
    pub seed: Option<u32>,
}

impl Round {
    /// No player has jersey 0, which is the projector's.
    pub fn task_of(&self, jersey: u16) -> Task {
        let Some(seed) = self.seed else { return self.task.clone() };
        let (rules, draw) = (self.task.rules, u64::from(seed) + STRIDE * u64::from(jersey));
        let answer = rules.secret_at((draw % u64::from(rules.secret_count())) as u32);
        match self.task.pitches {
            None => Task::secret(rules, answer),
            Some(_) => self.task.relabelled(answer, &mut SplitMix(draw)),
        }
    }
}

impl Task {
    pub fn secret(rules: Rules, secret: Code) -> Self {
        Self { rules, given: Vec::new(), numbers: vec![secret], pitches: None }
    }

    /// Renames digits and reorders slots, which changes no score, so that the first number becomes `answer`.
    fn relabelled(&self, answer: Code, random: &mut SplitMix) -> Self {
        let length = self.rules.length();
        let slots = random.permutation(length as u32);
        let reorder = |code: Code| Code::from_fn(length, |slot| code.digits()[slots[slot] as usize]);
        let mut with_the_rest = |code: Code| {
            let rest: Vec<u8> =
                self.rules.digits().range().filter(|digit| !code.digits().contains(digit)).collect();
            let shuffled =
                random.permutation(rest.len() as u32).into_iter().map(|place| rest[place as usize]);
            code.digits().iter().copied().chain(shuffled).collect::<Vec<u8>>()
        };
        let mut names = [0; 10];
        for (old, new) in with_the_rest(reorder(self.numbers[0])).into_iter().zip(with_the_rest(answer)) {
            names[usize::from(old)] = new;
        }
        let relabel =
            |code: Code| Code::from_fn(length, |slot| names[usize::from(reorder(code).digits()[slot])]);
        let mut numbers: Vec<Code> = self.numbers.iter().map(|&number| relabel(number)).collect();
        numbers.sort_unstable();
        let given = self.given.iter().map(|&clue| Clue { guess: relabel(clue.guess), ..clue }).collect();
        Self { given, numbers, ..*self }
    }

    /// The player's own guesses. Those that could not have been made are left out.
    pub(super) fn card(&self, board: &Board) -> Scorecard {
        let rules = self.rules.with_tries(self.pitches.or(self.rules.tries()));
        let (mut card, mut left) = (Scorecard::solo(rules), self.numbers.clone());
        let guesses = board.guesses.iter().take(MAX_GUESSES);
        for guess in guesses.filter_map(|&value| Code::from_value(value, rules.length())) {
            if card.check(Seat::First, guess).is_err() {
                continue;
            }
            if let [only] = left[..] {
                card.record(Seat::First, Clue::judged(only, guess));
                continue;
            }
            let (closer, pitches) = (Closer::new(rules), card.tries_left(Seat::First).unwrap_or(0) as u8);
            let Some(group) = closer.answer(&left, guess, pitches) else { break };
            card.record(Seat::First, Clue { guess, score: group.score });
            if !closer.is_sure(&left, guess, pitches) {
                card.resign(Seat::First);
            }
            left = group.numbers;
        }
        if board.millis.is_some() {
            card.resign(Seat::First);
        }
        card
    }

    /// A number that fits the card.
    pub(super) fn answer(&self, clues: &[Clue]) -> Option<Code> {
        self.numbers.iter().copied().find(|&number| clues.iter().all(|clue| clue.allows(number)))
    }

    /// In a whole game, what its newest guess scored.
    pub(super) fn newest_score(&self, board: &Board) -> Option<Score> {
        let guess = Code::from_value(*board.guesses.last()?, self.rules.length())?;
        self.pitches.is_none().then(|| Score::judge(self.numbers[0], guess))
    }

    /// Whether it can be relabelled, and judged at a tap.
    pub(super) fn is_legal(&self) -> bool {
        let rules = self.rules;
        let is_small = match self.pitches {
            None | Some(1) => self.numbers.len() == 1,
            Some(pitches @ (2 | 3)) => {
                (1..=Save::MOST_CANDIDATES).contains(&self.numbers.len())
                    && rules.length() + usize::from(pitches) <= 6
            }
            Some(_) => false,
        };
        let is_symmetric = self.pitches.is_none() || !rules.repeats() && !rules.bars_leading_zero();
        let mut codes = self.numbers.iter().copied().chain(self.given.iter().map(|clue| clue.guess));
        is_small
            && is_symmetric
            && self.given.len() <= MOST_GIVEN_ROWS
            && codes.all(|code| rules.check_secret(code.digits()).is_ok())
    }
}
