//! The line above the draft, which says what the player most needs to know just now.

use baseball_room::protocol::Stage;
use baseball_rules::Format;

use super::BoardView;
use crate::{
    reducer::Task,
    route::{Mode, Route},
    screens::{comparison, room::line_trouble},
};

impl BoardView<'_> {
    pub(super) fn prompt(&self) -> Option<String> {
        let Self { model, t, table, .. } = self;
        if model.screen.confirm.is_some() || model.screen.handing_over {
            return None;
        }
        let trouble = self.room().and_then(|(room, _)| line_trouble(self.view, room));
        let away =
            self.away().filter(|_| table.task != Task::Over).map(|seat| t.with(t.is_away, &self.names[seat]));
        let failure = (model.coach.failed && !self.model.route.is_referee()).then(|| t.coach_failed.into());
        trouble.or(self.assist()).or(self.noting()).or(away).or(failure).or(self.next_step())
    }

    fn noting(&self) -> Option<String> {
        let Self { model, t, .. } = self;
        let words =
            model.screen.cursor.map_or(t.noting_digits.into(), |slot| t.with(t.noting_slot, &(slot + 1)));
        model.is_noting(&self.table).then_some(words)
    }

    fn assist(&self) -> Option<String> {
        let Self { model, t, table, .. } = self;
        let draft =
            model.contradicted_by_draft(table).map(|clue| t.with(t.draft_contradicts, &t.rows(&[clue])));
        draft.or(model.contradicted_note().map(|proof| match proof.clues.as_slice() {
            [] => t.fact(proof.fact),
            clues => t.fill(t.note_contradicts, &[&t.rows(clues), &t.fact(proof.fact)]),
        }))
    }

    fn next_step(&self) -> Option<String> {
        let Self { model, t, table, names, .. } = self;
        Some(match table.task {
            Task::Over => return None,
            _ if self.model.route.is_referee() => self.referee_prompt(),
            Task::Choose { masked: true } => t.with(t.choose_secret_of, &names[table.seat]),
            Task::Choose { .. } if model.route.mode() == Some(Mode::Compose) => return None,
            Task::Choose { .. } => t.choose_secret.into(),
            Task::Wait if self.stage() == Some(Stage::Lobby) => t.waiting_for_guest.into(),
            Task::Wait => t.with(t.waiting_for_secret, &names[table.seat.other()]),
            _ if table.has_two_seats() => self.turn()?,
            _ => {
                let Route::Challenge(challenge) = &model.route else { return None };
                let sender = challenge.sender.as_ref();
                sender.map_or(t.with(t.challenged_by, &t.friend), |sender| {
                    comparison::result(self.view, sender, t.friend)
                })
            }
        })
    }

    fn turn(&self) -> Option<String> {
        let Self { model, t, table, names, .. } = self;
        if table.card.tries_left(table.seat) == Some(0) {
            return Some(t.no_tries_left.into());
        }
        let turn = table.card.turn()?;
        let mut words = match turn {
            _ if table.card.format == Format::Duel && table.card.solved(turn.other()) => {
                t.with(t.last_guess, &names[turn])
            }
            _ if turn == table.owner && !model.route.is_one_device() => t.your_turn.into(),
            _ => t.with(t.turn_of, &names[turn]),
        };
        if let Some(secret) = self.room().and_then(|(_, round)| round.own_secret) {
            words.extend([" · ", &t.with(t.my_secret, &secret)]);
        }
        Some(words)
    }
}
