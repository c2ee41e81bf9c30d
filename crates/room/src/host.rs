//! The authority: it seats the guest, checks every request, counts, and judges.

use baseball_rules::{Clue, Code, Dice, Format, Name, Refusal, Score, Scorecard, Seat, Series};
use serde::{Deserialize, Serialize};

use crate::audit::Opening;
use crate::protocol::{Action, Change, Seating, Setup};
use crate::wire::{Play, Request, State, next_number};

const HOST: Seat = Seat::First;
const GUEST: Seat = Seat::Second;
const DISMISSALS_KEPT: usize = 16;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Host {
    /// With every digit showing. The guest gets [`Host::published`].
    pub state: State,
    pub secret: Option<Opening>,
    last_request: u64,
    /// The end of the last guest's game. A save has it at its end, where the oldest saves have nothing.
    #[serde(skip)]
    pub parting: Option<Box<State>>,
}

impl Host {
    pub fn new(setup: Setup, name: Name) -> Self {
        let card = Scorecard::new(setup.rules, setup.format, HOST);
        let state = State { round: 1, card, names: [name, Name::default()], ..State::default() };
        Self { state, secret: None, last_request: 0, parting: None }
    }

    pub fn seating(&self) -> Seating {
        match self.state {
            State { closed: true, .. } => Seating::Closed,
            State { guest_left: true, .. } => Seating::GuestLeft,
            State { guest: None, .. } => Seating::Lobby,
            _ => Seating::Seated,
        }
    }

    pub fn published(&self) -> State {
        State { card: self.card_for(GUEST), ..self.state.clone() }
    }

    pub fn card_for(&self, seat: Seat) -> Scorecard {
        if self.state.hides_digits_now() {
            self.state.card.hiding(seat.other())
        } else {
            self.state.card.clone()
        }
    }

    /// Whether this guess of the host's would win a race in which the guest may be throwing too.
    pub fn wins_with(&self, guess: Code) -> bool {
        self.state.card.format == Format::OpenRace
            && self.secret.is_some_and(|kept| kept.secret == guess)
            && self.state.card.check_turn(HOST).is_ok()
    }

    pub fn act(&mut self, action: Action, now: u64, dice: &mut Dice) -> Result<(), Refusal> {
        if self.state.closed {
            return Err(Refusal::GameOver);
        }
        let before = self.state.clone();
        match action {
            Action::Rename(name) => self.state.names[HOST] = name,
            Action::Change(change) if self.state.guest.is_none() => self.change(change),
            Action::SetUp(setup) if self.state.guest.is_none() => self.set_up(setup),
            Action::ChooseSecret(secret) if self.state.is_duel() && self.secret.is_none() => {
                self.keep(self.state.card.rules.check_secret(secret.digits())?, dice);
            }
            Action::Guess(guess) => self.guess(HOST, guess)?,
            Action::Resign => self.resign(HOST),
            Action::Rematch => self.state.rematch[HOST] = self.state.card.is_over(),
            Action::FreeSeat => self.free_seat(),
            Action::Leave => self.state.closed = true,
            Action::React(_)
            | Action::Join(_)
            | Action::Change(_)
            | Action::SetUp(_)
            | Action::ChooseSecret(_) => {}
        }
        self.settle(&before, now, dice);
        Ok(())
    }

    /// Returns whether the request came from the seated guest and is not an old one.
    pub fn hear(&mut self, guest: &str, request: Request, now: u64, dice: &mut Dice) -> bool {
        let before = self.state.clone();
        let may_sit = !request.left && !self.state.dismissed.iter().any(|dismissed| dismissed == guest);
        if self.seating() == Seating::Lobby && may_sit {
            (self.state.guest, self.last_request) = (Some(guest.to_owned()), 0);
        }
        let is_current = self.state.guest.as_deref() == Some(guest) && request.number >= self.last_request;
        let opening =
            if is_current && request.round == self.state.round { request.play.opening } else { None };
        if is_current && request.number > self.last_request && self.seating() == Seating::Seated {
            self.last_request = request.number;
            self.state.names[GUEST] = request.name;
            if request.round == self.state.round {
                self.take(request.play);
            }
            if request.left {
                self.let_go();
            }
        }
        // It is taken even from a guest who has left, and in a room that is closed.
        if self.state.card.is_over() && self.state.is_duel() {
            self.state.openings[GUEST] = self.state.openings[GUEST].or(opening);
        }
        self.settle(&before, now, dice);
        is_current
    }

    fn take(&mut self, play: Play) {
        let state = &mut self.state;
        if state.is_duel() && state.commitments[GUEST].is_none() {
            state.commitments[GUEST] = play.commitment;
        }
        if let Some((guess, score)) = play.answer {
            self.take_answer(guess, score);
        }
        if let Some((_, guess)) = play.guess.filter(|&(tries, _)| tries == self.state.card.tries(GUEST)) {
            // The guest sees in the next state why a guess was refused, so there is nothing to send.
            let _ = self.guess(GUEST, guess);
        }
        if play.resigned {
            self.resign(GUEST);
        }
        self.state.rematch[GUEST] |= play.rematch && self.state.card.is_over();
    }

    fn take_answer(&mut self, guess: Code, score: Score) {
        if self.state.unanswered == Some(guess) && score.is_possible(guess.digits().len()) {
            self.state.unanswered = None;
            self.state.card.record(HOST, Clue { guess, score });
        }
    }

    fn guess(&mut self, seat: Seat, guess: Code) -> Result<(), Refusal> {
        let (Some(kept), true) = (self.secret, self.state.has_started()) else {
            return Err(Refusal::NotStarted);
        };
        self.card_for(seat).check(seat, guess)?;
        if seat == GUEST || !self.state.is_duel() {
            self.state.card.record(seat, Clue::judged(kept.secret, guess));
        } else if self.state.unanswered.is_some() {
            return Err(Refusal::StillWaiting);
        } else {
            self.state.unanswered = Some(guess);
        }
        Ok(())
    }

    fn resign(&mut self, seat: Seat) {
        if self.state.has_started() {
            self.state.card.resign(seat);
            self.state.unanswered = None;
        }
    }

    /// A result or a running score stays on the host's screen. With neither to show, the seat opens again at once.
    fn let_go(&mut self) {
        if self.state.card.is_over() || self.state.series != Series::default() {
            self.state.guest_left = true;
        } else {
            self.free_seat();
        }
    }

    fn free_seat(&mut self) {
        let Some(guest) = self.state.guest.clone() else { return };
        let may_be_unseen = self.state.card.is_over() && !self.state.rematch[GUEST];
        self.parting = may_be_unseen.then(|| Box::new(self.published()));
        let state = &mut self.state;
        state.dismissed.insert(0, guest);
        state.dismissed.truncate(DISMISSALS_KEPT);
        state.guest = None;
        state.guest_left = false;
        state.names[GUEST] = Name::default();
        state.series = Series::default();
        self.start_round(HOST);
    }

    fn change(&mut self, change: Change) {
        let (is_duel, card) = (self.state.is_duel(), &mut self.state.card);
        match change {
            Change::Tries(tries) => card.rules = card.rules.with_tries(Some(tries)),
            Change::StepTries(step) => card.rules = card.rules.with_tries_step(step),
            Change::TakeTurns(_) | Change::HideDigits(_) if is_duel => {}
            Change::TakeTurns(true) => card.format = Format::Race,
            Change::TakeTurns(false) => card.format = Format::OpenRace,
            Change::HideDigits(is_hidden) => self.state.hide_digits = is_hidden,
        }
    }

    fn set_up(&mut self, setup: Setup) {
        let keeps_options = !self.state.is_duel() && setup.format != Format::Duel;
        self.state.card.rules = setup.rules;
        if !keeps_options {
            self.state.card.format = setup.format;
            self.state.hide_digits = false;
        }
        self.start_round(HOST);
    }

    fn start_round(&mut self, starter: Seat) {
        let state = &mut self.state;
        state.round = state.round.wrapping_add(1);
        state.card = Scorecard::new(state.card.rules, state.card.format, starter);
        state.commitments = [None; 2];
        state.openings = [None; 2];
        state.unanswered = None;
        state.rematch = [false; 2];
        self.secret = None;
    }

    fn keep(&mut self, secret: Code, dice: &mut Dice) {
        self.secret = Opening::new(secret, dice);
        self.state.commitments[HOST] = self.secret.map(|opening| opening.commitment(HOST));
    }

    /// Does whatever follows from a change, and numbers the state if it differs from `before`.
    fn settle(&mut self, before: &State, now: u64, dice: &mut Dice) {
        if self.state.rematch == [true; 2] && self.seating() == Seating::Seated {
            self.state.series = self.state.series.with(self.state.card.outcome());
            self.start_round(self.state.card.starter.other());
        }
        if self.seating() == Seating::Seated
            && !self.state.is_duel()
            && self.secret.is_none()
            && let Some(secret) = self.state.card.rules.draw(dice)
        {
            self.keep(secret, dice);
        }
        if self.state.card.is_over() {
            self.state.openings[HOST] = self.secret;
        }
        if self.state != *before {
            self.state.number = next_number(before.number, now);
        }
    }
}
