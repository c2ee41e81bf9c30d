//! What to ask the solver, and what to do with its answers.
//!
//! The question follows from the model. When it changes, the old one is cancelled, so an answer is never stale.

use baseball_rules::{Clue, Code, Fact, Seat, SplitMix};
use baseball_solver::protocol::{Answer, Ask, Hint, Level, Proof, Question, Reply};

use super::{Effect, Model, Table, Task};
use crate::{route::Route, store::Play};

#[derive(Default)]
pub struct Coach {
    pub asked: Option<Question>,
    pub reply: Option<Reply>,
    pub failed: bool,
}

impl Coach {
    pub fn answer(&self) -> Option<&Answer> {
        self.reply.as_ref().map(|reply| &reply.answer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Rows,
    Fact,
    Candidates,
    BestGuess,
}

pub struct Hinting {
    /// The notes as they were when the hint was opened.
    known: Vec<Fact>,
    step: HintStep,
}

impl Model {
    /// Help is for games with no other person in them.
    pub fn can_get_help(&self, table: &Table) -> bool {
        table.task == Task::Guess && !self.route.is_online() && !self.route.is_one_device()
    }

    pub fn shown_hint(&self) -> Option<(&Hint, HintStep)> {
        let (Some(hinting), Some(Answer::Hint(hint))) = (&self.screen.hint, self.coach.answer()) else {
            return None;
        };
        Some((hint, if hint.proof.is_some() { hinting.step } else { hinting.step.max(HintStep::Candidates) }))
    }

    pub(super) fn hint_costs_a_streak(&self) -> bool {
        let Some(board) = self.board() else { return false };
        let began = board.began.map_or(self.clock.today, |(_, day)| day);
        !board.assisted && matches!(board.route, Route::Daily(_, Some(date)) if date == began)
    }

    pub(super) fn hint(&mut self) {
        let Some(table) = self.table().filter(|table| self.can_get_help(table)) else { return };
        let Some((hint, step)) = self.shown_hint() else {
            self.screen.hint = Some(Hinting { known: table.notes.facts(), step: HintStep::Rows });
            self.coach.failed = false;
            return;
        };
        let (fact, best) = (hint.proof.as_ref().map(|proof| proof.fact), hint.advice.guess);
        let next = match step {
            HintStep::Rows => {
                // Written down, it is not news to the next hint.
                self.write_notes(fact.map_or(table.notes, |fact| table.notes.with_fact(fact)));
                HintStep::Fact
            }
            HintStep::Fact => HintStep::Candidates,
            HintStep::Candidates => HintStep::BestGuess,
            HintStep::BestGuess => {
                self.dismiss();
                return self.set_draft(best.into());
            }
        };
        self.screen.hint.iter_mut().for_each(|hinting| hinting.step = next);
    }

    fn is_assisting(&self, table: &Table) -> bool {
        self.can_get_help(table) && self.store.settings().assist && !table.card.clues(table.seat).is_empty()
    }

    /// With the assist on: the first clue that a full draft could not have given.
    pub fn contradicted_by_draft(&self, table: &Table) -> Option<usize> {
        let draft =
            table.card.rules.check_guess(&table.draft.digits()).ok().filter(|_| self.is_assisting(table))?;
        table.card.clues(table.seat).iter().position(|clue| !clue.allows(draft))
    }

    /// With the assist on: the proof that a note is wrong.
    pub fn contradicted_note(&self) -> Option<&Proof> {
        if let Answer::Check(proof) = self.coach.answer()? { proof.as_ref() } else { None }
    }

    /// The assist's silence is help too, so a game is marked as soon as there is something to check.
    pub(super) fn mark_assisted(&mut self) {
        let Some(table) = self.table() else { return };
        let has_claims =
            table.draft.digits().len() == table.card.rules.length() || !table.notes.facts().is_empty();
        if (self.shown_hint().is_some() || has_claims && self.is_assisting(&table))
            && let Some(mut board) = self.board().filter(|board| !board.assisted).cloned()
        {
            board.assisted = true;
            board.began.get_or_insert((self.clock.now, self.clock.today));
            self.save_board(board);
        }
    }

    pub(super) fn consult_solver(&mut self) {
        let question = self.question();
        if self.coach.failed {
            let stand_in = question.as_ref().and_then(answer_without_solver);
            self.coach.reply = stand_in.map(|answer| Reply { answer, last: true });
            self.throw_for_rival();
        } else if question != self.coach.asked {
            self.effects.push(Effect::Solve(question.clone()));
            (self.coach.asked, self.coach.reply) = (question, None);
        }
    }

    pub(super) fn hear_solver(&mut self, reply: Option<Reply>) {
        if reply.is_none() {
            (self.coach.failed, self.coach.asked, self.screen.hint) = (true, None, None);
        }
        self.coach.reply = reply;
        self.throw_for_rival();
    }

    fn throw_for_rival(&mut self) {
        if let (Some(&Answer::Pitch(guess)), Some(mut board)) = (self.coach.answer(), self.board().cloned())
            && let Play::Game(game) = &mut board.play
            && game.guess(Seat::Second, guess).is_ok()
        {
            self.save_board(board);
        }
    }

    fn question(&self) -> Option<Question> {
        if let Some((record, seat)) = self.reviewed() {
            let rows = record.card.placed_clues(seat).map(|(place, _)| record.card.rows[place].seat);
            let theirs = rows.enumerate().filter(|&(_, by)| by != seat).map(|(clue, _)| clue).collect();
            return Some(Question {
                rules: record.card.rules,
                clues: record.card.clues(seat),
                ask: Ask::Review { theirs },
            });
        }
        let (board, table) = (self.board()?, self.table()?);
        let card = &table.card;
        let tries_left = |seat| card.tries_left(seat).map(|tries| tries as u8);
        let pitch = |level, seat| {
            (
                seat,
                Ask::Pitch {
                    level,
                    tries_left: tries_left(seat),
                    seed: board.seed() ^ card.rows.len() as u64,
                },
            )
        };
        let (seat, ask) = match &self.screen.hint {
            _ if self.route.is_referee() => pitch(Level::Ace, Seat::First),
            _ if !self.can_get_help(&table) => return None,
            _ if card.turn() == Some(Seat::Second) => pitch(self.store.settings().level, Seat::Second),
            Some(hinting) => {
                (table.seat, Ask::Hint { known: hinting.known.clone(), tries_left: tries_left(table.seat) })
            }
            None => {
                let claims = Some(table.notes.facts())
                    .filter(|claims| !claims.is_empty() && self.is_assisting(&table))?;
                (table.seat, Ask::Check { claims })
            }
        };
        Some(Question { rules: card.rules, clues: card.clues(seat), ask })
    }
}

/// When the worker has failed, the computer plays on with any number that fits the clues.
fn answer_without_solver(Question { rules, clues, ask }: &Question) -> Option<Answer> {
    let Ask::Pitch { seed, .. } = *ask else { return None };
    let start = SplitMix(seed).below(rules.secret_count() as usize) as u32;
    let fits = |&code: &Code| clues.iter().all(|clue: &Clue| clue.allows(code));
    let found = (0..rules.secret_count()).map(|offset| rules.secret_at(start + offset)).find(fits);
    Some(found.map_or_else(|| Answer::Contradiction((0..clues.len()).collect()), Answer::Pitch))
}
