//! Every mode's game, seen the same way. Input checks and views both work from this, and it holds no live secret.

use baseball_rules::{Code, Refusal, Row, Scorecard, Seat, Series};

use super::Notice;
use crate::store::{Draft, Terms, Verdict};

/// What the person at the screen is there to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    /// Type a guess. It may not be their turn to throw it yet.
    #[default]
    Guess,
    /// Type a secret, before the game.
    Choose,
    /// Wait for a player or a secret.
    Wait,
    /// Type a guess that was made elsewhere.
    Transcribe,
    /// Type a secret that was kept elsewhere.
    Disclose,
    /// Something with keys of its own, which the mode takes.
    Other,
    Over,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub card: Scorecard,
    /// Thrown after the card was decided, by a player who hunted on alone.
    pub late_rows: Vec<Row>,
    pub task: Task,
    /// Who holds the pad. On a shared device it changes with the turn.
    pub seat: Seat,
    /// Whose win this screen calls a win.
    pub owner: Seat,
    pub names: [String; 2],
    pub terms: Terms,
    /// The secret that each seat chased, once the game is over.
    pub revealed: [Option<Code>; 2],
    /// In a duel, the secret that this screen's player defends, unless an opponent can see the screen.
    pub own_secret: Option<Code>,
    /// A guess on its way to the other player's device.
    pub waiting: Option<(Seat, Code)>,
    /// Thrown, and left off the card until the batter tells their scores. Each has its place among all the pitches.
    pub unscored: Vec<(usize, Code)>,
    /// Earlier games, if something else than the board counts them.
    pub series: Option<Series>,
    /// Two people hold this device in turn.
    pub is_shared: bool,
    /// This device judges, and so a row is never taken back.
    pub is_judged_here: bool,
    pub allows_help: bool,
    pub allows_hard_mode: bool,
    /// Help would cost a streak, so the assist stays off until the player lets it in.
    pub asks_before_help: bool,
    /// The player's guesses are a whole game, and so can be given a skill score.
    pub is_graded: bool,
    /// It stays out of the records, though other games of its mode go in.
    pub is_practice: bool,
    /// How long the game took, if something else than the board has timed it.
    pub millis: Option<u64>,
}

impl Table {
    /// The first seat at a card, with nothing else on the table.
    pub fn new(card: Scorecard) -> Self {
        Self { task: if card.is_over() { Task::Over } else { Task::Guess }, card, ..Self::default() }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if self.task == Task::Over { Some(Verdict::of(self.card.outcome()?, self.owner)) } else { None }
    }

    pub fn tries(&self, seat: Seat) -> usize {
        self.card.tries(seat)
            + self.unscored.len()
            + self.late_rows.iter().filter(|row| row.seat == seat).count()
    }

    pub fn tries_left(&self, seat: Seat) -> Option<usize> {
        Some(self.card.tries_left(seat)?.saturating_sub(self.unscored.len()))
    }

    pub fn is_masked(&self) -> bool {
        self.is_shared && self.task == Task::Choose
    }

    pub fn has_two_seats(&self) -> bool {
        self.card.format.has_two_seats()
    }

    pub fn can_get_help(&self) -> bool {
        self.allows_help && self.task == Task::Guess
    }

    /// Whether a number can be typed at all.
    pub fn check_typing(&self) -> Result<(), Refusal> {
        match self.task {
            Task::Over => Err(Refusal::GameOver),
            Task::Wait | Task::Other => Err(Refusal::NotStarted),
            Task::Guess if self.card.tries_left(self.seat) == Some(0) => Err(Refusal::NoTriesLeft),
            Task::Guess | Task::Choose | Task::Transcribe | Task::Disclose => Ok(()),
        }
    }

    /// The slot that `digit` would go in.
    pub fn check_digit(&self, mut draft: Draft, digit: u8, cursor: Option<usize>) -> Result<usize, Notice> {
        self.check_typing()?;
        let rules = self.card.rules;
        rules.check_digit(digit, &[])?;
        let slot = cursor.or(draft.gap_from(0, rules.length())).ok_or(Refusal::TooLong)?;
        draft.0[slot] = None;
        rules.check_digit(digit, &draft.digits()).map_err(|refusal| self.discreet(refusal))?;
        let is_secret = matches!(self.task, Task::Choose | Task::Disclose);
        if is_secret && rules.bars_leading_zero() && (slot, digit) == (0, 0) {
            return Err(Refusal::LeadingZero.into());
        }
        Ok(slot)
    }

    /// The code that the draft would be submitted as.
    pub fn check_submit(&self, draft: Draft) -> Result<Code, Notice> {
        self.check_typing()?;
        let (rules, digits) = (self.card.rules, draft.digits());
        let checked = match self.task {
            Task::Guess if self.waiting.is_some_and(|(seat, _)| seat == self.seat) => {
                Err(Refusal::StillWaiting)
            }
            Task::Guess => self.card.check_turn(self.seat).and_then(|()| {
                let guess = rules.check_guess(&digits)?;
                self.card.check(self.seat, guess).map(|()| guess)
            }),
            Task::Transcribe => rules.check_guess(&digits),
            _ => rules.check_secret(&digits),
        };
        let code = checked.map_err(|refusal| self.discreet(refusal))?;
        match self.card.placed_clues(self.seat).find(|(_, clue)| !clue.allows(code)) {
            Some((row, _)) if self.terms.hard => Err(Notice::BreaksRow(row)),
            _ => Ok(code),
        }
    }

    /// A refusal is read out, so it names no digit of a secret.
    pub fn discreet(&self, refusal: Refusal) -> Notice {
        if self.task == Task::Choose && matches!(refusal, Refusal::Repeats(_)) {
            Notice::HiddenRepeat
        } else {
            refusal.into()
        }
    }
}
