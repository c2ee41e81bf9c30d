//! A save, as it is played: the batter answers each pitch with its worst score, and escapes from one that is not sure.

use baseball_rules::save::{Closer, Save};
use baseball_rules::{Clue, Code, Refusal, Rules, Seat};
use baseball_solver::protocol::{Answer, Ask, Question, save_rules};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::exercise::{Exercise, ExerciseMsg};
use crate::present::saves::SaveScene;
use crate::present::{BoardConfig, history, saves};
use crate::reducer::{BoardScene, Context, Handled, Key, Move, Moves, Msg, Table, Task};
use crate::store::{Board, Record};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Closing {
    save: Save,
    /// All that fit its rows. Empty until the solver has made it.
    numbers: Vec<Code>,
    thrown: Vec<Clue>,
    is_lost: bool,
    /// The step of the hints for this pitch, from 1, and whether it is on screen.
    hints: usize,
    shows_hint: bool,
}

impl Closing {
    fn of(rules: Rules, save: Save) -> Self {
        Self { numbers: save.numbers(rules), save, ..Self::default() }
    }

    fn left(&self) -> Vec<Code> {
        self.numbers
            .iter()
            .copied()
            .filter(|&code| self.thrown.iter().all(|clue| clue.allows(code)))
            .collect()
    }
}

impl Exercise for Closing {
    fn given(rules: Rules, clues: Vec<Clue>) -> Self {
        Self::of(rules, Save { clues, pitches: 2 })
    }

    fn ask_for(grade: u8, number: u64) -> Question {
        Question::with_no_rows(save_rules(grade), Ask::Saves { grade, numbers: vec![number] })
    }

    fn is_made(&self) -> bool {
        !self.numbers.is_empty()
    }

    fn receive(&mut self, rules: Rules, cx: &Context) -> bool {
        let (false, Some(Answer::Saves(made))) = (self.is_made(), cx.coach.solver.answer()) else {
            return false;
        };
        let Some(save) = made.first() else { return false };
        *self = Self {
            thrown: std::mem::take(&mut self.thrown),
            is_lost: self.is_lost,
            ..Self::of(rules, save.clone())
        };
        true
    }

    fn replay(&mut self, record: &Record) {
        self.thrown = record.card.clues(Seat::First);
        self.is_lost = !record.card.solved(Seat::First);
    }

    fn is_legal(&self, rules: Rules) -> bool {
        let guesses = self.save.clues.iter().chain(&self.thrown).map(|clue| clue.guess);
        let is_small = self.numbers.len() <= Save::MOST_CANDIDATES && self.save.pitches <= Save::MOST_PITCHES;
        let is_playable = !self.left().is_empty() && self.thrown.len() <= self.save.pitches.into();
        is_small
            && (!self.is_made() || is_playable)
            && guesses.chain(self.numbers.clone()).all(|code| rules.check_guess(code.digits()).is_ok())
    }

    fn table(&self, rules: Rules) -> Table {
        let mut card = history::solo_card(rules, self.thrown.iter().copied());
        if self.is_lost {
            card.resign(Seat::First);
        }
        let table = Table::new(card);
        Table {
            task: if self.is_made() { table.task } else { Task::Wait },
            revealed: [if table.task == Task::Over { self.left().first().copied() } else { None }; 2],
            ..table
        }
    }

    fn handle(&mut self, msg: ExerciseMsg, board: &mut Board, _: &Context) {
        let is_playing = self.is_made() && !self.is_lost && !self.is_solved();
        match msg {
            ExerciseMsg::NextHint if is_playing => {
                self.hints = saves::HINTS
                    .min(self.hints.saturating_add(usize::from(self.shows_hint || self.hints == 0)));
                (self.shows_hint, board.assisted) = (true, true);
            }
            ExerciseMsg::PreviousHint => self.hints = self.hints.saturating_sub(1),
            ExerciseMsg::TryAgain if self.is_lost => (self.thrown, self.is_lost) = (Vec::new(), false),
            _ => {}
        }
    }

    fn is_solved(&self) -> bool {
        self.thrown.last().is_some_and(|clue| clue.score.wins(clue.guess.digits().len()))
    }

    fn view(&self, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
        let save = SaveScene { scene, save: &self.save, numbers: &self.numbers, thrown: &self.thrown };
        let (config, below) = save.view();
        let hint = (self.shows_hint && self.hints > 0 && scene.table.task != Task::Over).then(|| {
            super::screen::hint(scene.t, save.hint(self.hints), self.hints > 1, self.hints < saves::HINTS)
        });
        let hint_key = Some(Msg::own(ExerciseMsg::NextHint));
        (BoardConfig { hint, hint_key, ..config }, below)
    }
}

impl Moves for Closing {
    fn apply_move(&mut self, the_move: Move, table: &Table, _: &mut Context) -> Handled {
        (self.hints, self.shows_hint) = (0, false);
        match the_move {
            Move::Enter(guess) if self.save.clues.iter().any(|clue| clue.guess == guess) => {
                return Err(Refusal::AlreadyGuessed.into());
            }
            Move::Enter(guess) => {
                let (closer, left) = (Closer::new(table.card.rules), self.left());
                let pitches = self.save.pitches.saturating_sub(self.thrown.len() as u8);
                self.thrown.extend(
                    closer.answer(&left, guess, pitches).map(|group| Clue { guess, score: group.score }),
                );
                self.is_lost = !closer.is_sure(&left, guess, pitches);
            }
            Move::GiveUp => self.is_lost = true,
        }
        Ok(())
    }

    fn press(&mut self, _: Key, _: &Context) -> Handled {
        self.shows_hint = false;
        Ok(())
    }
}
