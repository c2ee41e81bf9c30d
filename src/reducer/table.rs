//! Every mode, seen the same way. Input checks and views both work from this, and it holds no live secret.

use baseball_room::protocol::Stage;
use baseball_rules::{Code, Format, Refusal, Scorecard, Seat, Series};

use super::{Model, Notice};
use crate::{
    route::{Mode, Route},
    store::{Board, Draft, Notes, Play, Verdict},
};

/// What the person at the screen is there to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Type a guess. It may not be their turn to throw it yet.
    Guess,
    /// Type a secret. It is masked when an opponent shares the screen.
    Choose {
        masked: bool,
    },
    /// Wait for a player or a secret.
    Wait,
    /// As referee, score this guess. There is none while the computer is thinking or stuck.
    Score(Option<Code>),
    /// As referee, type a guess from paper.
    Copy,
    /// As referee, type the real number.
    Reveal,
    Over,
}

#[derive(Clone, PartialEq)]
pub struct Table {
    pub card: Scorecard,
    pub task: Task,
    /// Who holds the pad. On a shared device it changes with the turn.
    pub seat: Seat,
    /// Whose win this screen calls a win.
    pub owner: Seat,
    pub draft: Draft,
    pub notes: Notes,
    /// The secret that each seat chased, once the game is over.
    pub revealed: [Option<Code>; 2],
    /// A guess on its way to the other player's device.
    pub waiting: Option<(Seat, Code)>,
    /// With this game, if it is over.
    pub series: Series,
}

impl Model {
    pub fn table(&self) -> Option<Table> {
        self.table_of(self.board()?)
    }

    pub(super) fn table_of(&self, board: &Board) -> Option<Table> {
        let blank = |card: Scorecard| Table {
            task: if card.is_over() { Task::Over } else { Task::Guess },
            series: board.series.with(card.outcome()),
            card,
            seat: Seat::First,
            owner: Seat::First,
            draft: board.draft,
            notes: Notes::default(),
            revealed: [None; 2],
            waiting: None,
        };
        let empty_card = || match board.route {
            Route::Play(mode, rules) => {
                // A referee scores for as long as it takes.
                let rules = if mode == Mode::Referee { rules.with_tries(None) } else { rules };
                Some(Scorecard::new(rules, Format::Solo, Seat::First))
            }
            _ => None,
        };
        let mut table = match &board.play {
            Play::Game(game) => {
                let mut table = blank(game.card().clone());
                let shared = board.route.is_one_device();
                table.revealed = Seat::BOTH.map(|seat| game.revealed(seat));
                if shared && table.task != Task::Over {
                    table.seat = game.chooser().or(game.card().turn()).unwrap_or_default();
                }
                if game.chooser().is_some() {
                    table.task = Task::Choose { masked: shared };
                }
                table
            }
            Play::Compose(secret) => Table {
                task: if secret.is_some() { Task::Over } else { Task::Choose { masked: false } },
                ..blank(empty_card()?)
            },
            Play::Referee(clues) | Play::Paper(clues) => {
                let mut card = empty_card()?;
                clues.iter().for_each(|&clue| card.record(Seat::First, clue));
                let found =
                    clues.iter().find(|clue| clue.score.wins(card.rules.length())).map(|clue| clue.guess);
                // The guesser has the first seat, and the player keeps the secret.
                Table {
                    task: self.referee_task(&board.play, &card),
                    owner: Seat::Second,
                    revealed: [found; 2],
                    ..blank(card)
                }
            }
            Play::Online => {
                let view = self.online.view.as_ref().filter(|_| self.online.problem.is_none())?;
                let round = view.round.as_ref()?;
                let mut table = blank(round.card.clone());
                (table.seat, table.owner, table.waiting) = (view.seat, view.seat, round.waiting);
                (table.revealed, table.series) = (round.revealed, round.series.with(round.card.outcome()));
                if table.task != Task::Over {
                    table.task = match view.stage {
                        Stage::Lobby | Stage::Seated
                            if round.card.format == Format::Duel && round.own_secret.is_none() =>
                        {
                            Task::Choose { masked: false }
                        }
                        Stage::Seated if round.started => Task::Guess,
                        Stage::Lobby | Stage::Seated => Task::Wait,
                        _ => return None,
                    };
                }
                table
            }
        };
        if !self.screen.handing_over {
            table.notes = board.notes[table.seat].current();
        }
        Some(table)
    }
}

impl Table {
    pub fn verdict(&self) -> Option<Verdict> {
        self.card
            .outcome()
            .filter(|_| self.task == Task::Over)
            .map(|outcome| Verdict::of(outcome, self.owner))
    }

    pub fn is_masked(&self) -> bool {
        self.task == Task::Choose { masked: true }
    }

    pub fn has_two_seats(&self) -> bool {
        self.card.format != Format::Solo
    }

    /// Whether a number can be typed at all.
    pub(super) fn check_typing(&self) -> Result<(), Refusal> {
        match self.task {
            Task::Over => Err(Refusal::GameOver),
            Task::Wait | Task::Score(_) => Err(Refusal::NotStarted),
            Task::Guess if self.card.tries_left(self.seat) == Some(0) => Err(Refusal::NoTriesLeft),
            _ => Ok(()),
        }
    }

    /// The slot that `digit` would go in.
    pub fn check_digit(&self, digit: u8, cursor: Option<usize>) -> Result<usize, Notice> {
        self.check_typing()?;
        let rules = self.card.rules;
        rules.check_digit(digit, &[])?;
        let slot = cursor.or(self.draft.gap_from(0, rules.length())).ok_or(Refusal::TooLong)?;
        let mut others = self.draft;
        others.0[slot] = None;
        rules.check_digit(digit, &others.digits()).map_err(|refusal| self.discreet(refusal))?;
        if matches!(self.task, Task::Choose { .. } | Task::Reveal)
            && rules.bars_leading_zero()
            && (slot, digit) == (0, 0)
        {
            return Err(Refusal::LeadingZero.into());
        }
        Ok(slot)
    }

    /// The code that the draft would be submitted as.
    pub fn check_submit(&self) -> Result<Code, Notice> {
        self.check_typing()?;
        let (rules, digits) = (self.card.rules, self.draft.digits());
        let checked = match self.task {
            Task::Guess if self.waiting.is_some_and(|(seat, _)| seat == self.seat) => {
                Err(Refusal::StillWaiting)
            }
            Task::Guess => self.card.check_turn(self.seat).and_then(|()| {
                let guess = rules.check_guess(&digits)?;
                self.card.check(self.seat, guess).map(|()| guess)
            }),
            Task::Copy => rules.check_guess(&digits),
            _ => rules.check_secret(&digits),
        };
        checked.map_err(|refusal| self.discreet(refusal))
    }

    pub(super) fn discreet(&self, refusal: Refusal) -> Notice {
        if self.is_masked() && matches!(refusal, Refusal::Repeats(_)) {
            Notice::HiddenRepeat
        } else {
            refusal.into()
        }
    }
}
