//! Moves that count: guesses, secrets, giving up, and the record of the result.

use baseball_room::protocol::Action;
use baseball_rules::{Code, Seat};

use super::{Confirm, Effect, Model, Notice, Table, Task};
use crate::{
    route::{Mode, Route},
    store::{Board, Draft, Kind, Play, Record},
};

impl Model {
    /// `code` has passed [`Table::check_submit`].
    pub(super) fn submit(&mut self, table: &Table, code: Code) -> Result<(), Notice> {
        let Some(mut board) = self.board().cloned() else { return Ok(()) };
        match (&mut board.play, table.task) {
            (Play::Game(game), Task::Guess) => {
                game.guess(table.seat, code)?;
                let has_notes = !board.notes[table.seat.other()].current().is_empty();
                self.screen.handing_over = self.route.is_one_device() && has_notes && !game.card().is_over();
            }
            (Play::Game(game), _) => game.choose(table.seat, code)?,
            (Play::Online, Task::Guess) => self.act(Action::Guess(code)),
            (Play::Online, _) => self.act(Action::ChooseSecret(code)),
            (Play::Compose(secret), _) => *secret = Some(code),
            (Play::Referee(_) | Play::Paper(_), task) => self.screen.scoring.take_number(task, code),
        }
        board.draft = Draft::default();
        let screen = &mut self.screen;
        (screen.cursor, screen.noting, screen.peeking, screen.hint) = Default::default();
        self.save_board(board);
        Ok(())
    }

    /// Fills the draft, so that the player can see the secret before taking it.
    pub(super) fn draw_secret(&mut self) -> Result<(), Notice> {
        if let Some(table) = self.table().filter(|table| matches!(table.task, Task::Choose { .. })) {
            let secret = self.draw(table.card.rules)?;
            self.set_draft(secret.into());
        }
        Ok(())
    }

    pub(super) fn ask(&mut self, confirm: Confirm) {
        self.screen.confirm = Some(confirm);
        self.effects.push(Effect::Focus);
    }

    pub(super) fn confirm(&mut self) {
        match self.screen.confirm.take() {
            Some(Confirm::GiveUp) if self.route.is_online() => self.act(Action::Resign),
            Some(Confirm::GiveUp) => self.give_up(),
            Some(Confirm::Hint) => self.hint(),
            Some(Confirm::StartOver) => self.screen.notice = self.new_game().err(),
            Some(Confirm::Leave) => self.act(Action::Leave),
            Some(Confirm::FreeSeat) => self.act(Action::FreeSeat),
            None => {}
        }
    }

    fn give_up(&mut self) {
        let (Some(table), Some(mut board)) = (self.table(), self.board().cloned()) else { return };
        if let (Play::Game(game), Task::Guess) = (&mut board.play, table.task) {
            game.resign(table.seat);
            self.screen = Default::default();
            self.save_board(board);
        }
    }

    /// The record is written before the board is marked, so a result is never lost between the two.
    pub(super) fn record_if_over(&mut self) {
        let Some(mut board) = self.board().filter(|board| !board.recorded).cloned() else { return };
        let (Some(kind), Some(table)) = (kind_of(&self.route), self.table()) else { return };
        if table.task != Task::Over {
            return;
        }
        let Some(device) = self.device() else { return };
        self.store.add_record(Record { device, kind, ..self.describe(&board, table) });
        self.effects.push(Effect::KeepStorage);
        (board.recorded, self.screen.confirm) = (true, None);
        self.save_board(board);
    }

    fn describe(&self, board: &Board, table: Table) -> Record {
        let (began_at, began) = board.began.unwrap_or((self.clock.now, self.clock.today));
        Record {
            id: board.id.clone(),
            device: String::new(),
            order: 0,
            kind: Kind::Solo,
            card: table.card,
            seat: table.owner,
            secrets: table.revealed,
            assisted: board.assisted,
            began,
            ended: self.clock.now,
            // A clock that was set back must not make a best time.
            millis: self.clock.now.abs_diff(began_at),
        }
    }

    /// The game that the review route names: a record, or a finished board that has none.
    pub fn reviewed(&self) -> Option<(Record, Seat)> {
        let Route::Review(id, seat) = &self.route else { return None };
        let from_board = || {
            let board = self.store.boards().find(|board| board.id == *id)?;
            Some(self.describe(board, self.table_of(board).filter(|table| table.card.is_over())?))
        };
        Some((self.store.record(id).cloned().or_else(from_board)?, *seat))
    }
}

/// Where a route's games are counted, if anywhere.
fn kind_of(route: &Route) -> Option<Kind> {
    match route {
        Route::Play(Mode::Solo, _) => Some(Kind::Solo),
        Route::Daily(..) => Some(Kind::Daily),
        Route::Challenge(_) => Some(Kind::Challenge),
        _ if route.is_rival() => Some(Kind::Rival),
        _ => (route.is_online() || route.is_one_device()).then_some(Kind::Person),
    }
}
