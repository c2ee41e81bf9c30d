//! The guest asks, and follows the host's state. It trusts that state no further than it must.

use baseball_rules::{Code, Dice, Name, Refusal, Row, Score, Seat};
use serde::{Deserialize, Serialize};

use crate::audit::Opening;
use crate::protocol::{Action, Seating};
use crate::wire::{Play, Request, State, next_number};

const HOST: Seat = Seat::First;
const GUEST: Seat = Seat::Second;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    /// Drawn on Join. The seat is held under it.
    pub id: Option<String>,
    pub request: Request,
    /// The newest state heard since Join.
    pub state: Option<State>,
    pub secret: Option<Opening>,
    /// The row at which the host's latest guess was scored. One row never gets two answers.
    answered_row: Option<usize>,
    /// The host rewrote something that this guest had already seen.
    pub tampered: bool,
    /// Somebody else had the seat.
    turned_away: bool,
}

impl Guest {
    pub fn seating(&self) -> Seating {
        let Some(id) = &self.id else { return Seating::Invited };
        match &self.state {
            Some(state) if state.closed => Seating::Closed,
            _ if self.turned_away => Seating::Full,
            _ if self.request.left => Seating::GuestLeft,
            Some(state) if state.dismissed.contains(id) => Seating::Dismissed,
            _ if self.seated_state().is_some() => Seating::Seated,
            _ => Seating::Knocking,
        }
    }

    pub fn seated_state(&self) -> Option<&State> {
        self.state.as_ref().filter(|state| state.guest.is_some() && state.guest == self.id)
    }

    pub fn is_turned_away_by(&self, state: &State) -> bool {
        let is_unknown = |id: &String| state.guest.as_ref() != Some(id) && !state.dismissed.contains(id);
        state.guest.is_some() && self.id.as_ref().is_some_and(is_unknown)
    }

    pub fn act(&mut self, action: Action, now: u64, dice: &mut Dice) -> Result<(), Refusal> {
        let before = self.request.clone();
        let seating = self.seating();
        let seated = if seating == Seating::Seated { self.seated_state() } else { None };
        match (action, seated) {
            (Action::Join(name), None) if seating != Seating::Knocking => self.join(name, dice),
            (Action::Rename(name), _) => self.request.name = name,
            (Action::Leave, _) => self.request.left = true,
            (Action::Guess(guess), Some(state)) => {
                self.request.play.guess = Some(self.checked_guess(state, guess)?)
            }
            (Action::Guess(_), None) => return Err(Refusal::NotStarted),
            (Action::ChooseSecret(secret), Some(state)) if state.is_duel() && self.secret.is_none() => {
                self.secret = Opening::new(state.card.rules.check_secret(secret.digits())?, dice);
                self.request.play.commitment = self.secret.map(|opening| opening.commitment(GUEST));
            }
            (Action::Resign, Some(state)) => self.request.play.resigned = state.has_started(),
            (Action::Rematch, Some(state)) => {
                self.request.play.rematch = state.card.is_over() || self.request.play.resigned
            }
            _ => {}
        }
        // A guest who walks out may never hear the end, so the secret goes with the word that they have.
        if self.request.left || self.request.play.resigned {
            self.request.play.opening = self.secret;
        }
        self.number_request(&before, now);
        Ok(())
    }

    /// Follows a state unless a newer one is known. Fails with the reason if it refuses the waiting guess.
    pub fn hear(&mut self, state: State, now: u64) -> Result<(), Refusal> {
        if self.state.as_ref().is_some_and(|known| known.number >= state.number) || !state.card.is_legal() {
            return Ok(());
        }
        let is_dismissal = self.id.as_ref().is_some_and(|id| state.dismissed.contains(id));
        let ended = self.state.as_mut().filter(|known| known.guest == self.id && known.card.is_over());
        if is_dismissal && let Some(ended) = ended {
            // The result stays on the screen.
            ended.dismissed = state.dismissed;
            return Ok(());
        }
        let before = self.request.clone();
        if state.round != self.request.round {
            self.request.round = state.round;
            self.request.play = Play::default();
            self.secret = None;
            self.answered_row = None;
            self.tampered = false;
        } else if let Some(known) = self.seated_state() {
            self.tampered |= !continues(known, &state);
        }
        let mut fate = Ok(());
        if state.guest == self.id {
            self.answer(&state);
            fate = self.settle_guess(&state);
            let play = &mut self.request.play;
            if state.card.is_over() {
                play.opening = play.opening.or(self.secret);
            }
        } else if self.is_turned_away_by(&state) {
            // Withdrawn, or the retained request would take the seat whenever it came free.
            (self.turned_away, self.request.left) = (true, true);
        }
        self.state = Some(state);
        self.number_request(&before, now);
        fate
    }

    fn join(&mut self, name: Name, dice: &mut Dice) {
        *self = Self {
            id: dice.id(),
            request: Request { name, number: 1, ..Request::default() },
            ..Self::default()
        };
    }

    fn checked_guess(&self, state: &State, guess: Code) -> Result<(usize, Code), Refusal> {
        if !state.has_started() {
            return Err(Refusal::NotStarted);
        }
        state.card.check(GUEST, guess)?;
        match self.request.play {
            Play { guess: Some(_), .. } => Err(Refusal::StillWaiting),
            Play { resigned: true, .. } => Err(Refusal::GameOver),
            _ => Ok((state.card.tries(GUEST), guess)),
        }
    }

    /// Scores the host's guess in a duel, if it is the host's turn, and checks the scores put in its mouth.
    fn answer(&mut self, state: &State) {
        let Some(Opening { secret, .. }) = self.secret else { return };
        let is_honest = |row: &Row| {
            row.seat == GUEST || row.guess.map(|guess| Score::judge(secret, guess)) == Some(row.score)
        };
        self.tampered |= !state.card.rows.iter().all(is_honest);
        let row = Some(state.card.rows.len());
        let legal =
            state.unanswered.filter(|&guess| state.has_started() && state.card.check(HOST, guess).is_ok());
        if row > self.answered_row
            && let Some(guess) = legal
        {
            (self.answered_row, self.request.play.answer) = (row, Some((guess, Score::judge(secret, guess))));
        }
    }

    /// A waiting guess has either been counted, or become impossible, or is still on its way.
    fn settle_guess(&mut self, state: &State) -> Result<(), Refusal> {
        let Some((tries, guess)) = self.request.play.guess.take() else { return Ok(()) };
        if state.card.tries(GUEST) <= tries {
            state.card.check(GUEST, guess)?;
            self.request.play.guess = Some((tries, guess));
        }
        Ok(())
    }

    fn number_request(&mut self, before: &Request, now: u64) {
        if self.request != *before {
            self.request.number = next_number(before.number, now);
        }
    }
}

/// Whether `next` only adds to `known`, within one round.
fn continues(known: &State, next: &State) -> bool {
    let same_row = |(old, new): (&Row, &Row)| *old == Row { guess: old.guess.and(new.guess), ..*new };
    let (old, new) = (&known.card, &next.card);
    (old.rules, old.format, old.starter) == (new.rules, new.format, new.starter)
        && old.rows.len() <= new.rows.len()
        && old.rows.iter().zip(&new.rows).all(same_row)
        && known.commitments.iter().zip(&next.commitments).all(|(old, new)| old.is_none() || old == new)
}
