//! The pad and the keyboard: the draft, the cursor and the notes.

use super::{Key, Model, Notice, Table, Task};
use crate::store::{Draft, Notes};

impl Model {
    pub(super) fn press(&mut self, key: Key) -> Result<(), Notice> {
        let Some(table) = self.table() else { return Ok(()) };
        if self.screen.handing_over && key == Key::Submit {
            self.screen.handing_over = false;
            return Ok(());
        }
        self.check_unblocked()?;
        if self.route.is_referee()
            && let Task::Score(guess) = table.task
        {
            return self.press_for_score(key, guess);
        }
        let (length, cursor) = (table.card.rules.length(), self.screen.cursor);
        let noting = self.is_noting(&table);
        // With no slot picked, the arrows start from where the next digit would go.
        let from = cursor.or(table.draft.gap_from(0, length).filter(|_| !noting));
        match key {
            Key::Slot(slot) => {
                self.screen.cursor = Some(slot).filter(|&slot| slot < length && cursor != Some(slot))
            }
            Key::Left => self.screen.cursor = from.unwrap_or(length).checked_sub(1),
            Key::Right => {
                self.screen.cursor = Some(from.map_or(0, |slot| slot + 1)).filter(|&slot| slot < length)
            }
            Key::Digit(digit) if noting => {
                table.card.rules.check_digit(digit, &[])?;
                self.write_notes(table.notes.cycled(digit, cursor));
            }
            Key::Delete if noting => self.undo_note()?,
            Key::Digit(digit) => {
                let (slot, mut draft) = (table.check_digit(digit, cursor)?, table.draft);
                draft.0[slot] = Some(digit);
                self.screen.cursor = cursor.and(draft.gap_from(slot, length));
                self.set_draft(draft);
            }
            Key::Delete => self.delete(&table)?,
            Key::Submit => self.submit(&table, table.check_submit()?)?,
        }
        Ok(())
    }

    pub fn is_noting(&self, table: &Table) -> bool {
        self.screen.noting && table.task == Task::Guess
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), Notice> {
        let Some(table) = self.table() else { return Ok(()) };
        self.check_unblocked()?;
        table.check_typing()?;
        let code = table.card.rules.parse_guess(text).map_err(|refusal| table.discreet(refusal))?;
        (self.screen.cursor, self.screen.noting) = (None, false);
        self.set_draft(code.into());
        Ok(())
    }

    fn check_unblocked(&self) -> Result<(), Notice> {
        if self.screen.confirm.is_some() || self.screen.handing_over {
            Err(Notice::AnswerFirst)
        } else {
            Ok(())
        }
    }

    /// Clears the picked slot, or else the nearest digit before it, or else the last digit.
    fn delete(&mut self, table: &Table) -> Result<(), Notice> {
        table.check_typing()?;
        let mut draft = table.draft;
        let last_before = |end: usize| draft.0[..end].iter().rposition(Option::is_some);
        let slot =
            self.screen.cursor.and_then(|cursor| last_before(cursor + 1)).or(last_before(draft.0.len()));
        draft.0[slot.ok_or(Notice::NothingToDelete)?] = None;
        self.screen.cursor = self.screen.cursor.and(slot);
        self.set_draft(draft);
        Ok(())
    }

    pub(super) fn set_draft(&mut self, draft: Draft) {
        let Some(mut board) = self.board().cloned() else { return };
        board.draft = draft;
        board.began.get_or_insert((self.clock.now, self.clock.today));
        self.save_board(board);
    }

    pub(super) fn write_notes(&mut self, notes: Notes) {
        let (Some(table), Some(mut board)) = (self.table(), self.board().cloned()) else { return };
        board.notes[table.seat].write(notes);
        board.began.get_or_insert((self.clock.now, self.clock.today));
        self.save_board(board);
    }

    fn undo_note(&mut self) -> Result<(), Notice> {
        let (Some(table), Some(mut board)) = (self.table(), self.board().cloned()) else { return Ok(()) };
        if !board.notes[table.seat].can_undo() {
            return Err(Notice::NothingToUndo);
        }
        board.notes[table.seat].undo();
        self.save_board(board);
        Ok(())
    }
}
