//! A page of puzzles to print, with the answers on a second one.

use std::convert::Infallible;

use baseball_solver::protocol;
use baseball_solver::protocol::{Answer, Question};
use yew::Html;

use super::screen;
use crate::modes::common::position;
use crate::present::history;
use crate::reducer::{Context, Page, Scene};
use crate::routes;

const PER_PRINTOUT: usize = 12;

/// A grade's puzzles, from a number on.
pub struct Printout {
    pub grade: u8,
    pub first: u64,
}

impl Page for Printout {
    type Msg = Infallible;

    fn question(&self, _: &Context) -> Option<Question> {
        Some(position::ask_for_puzzles(self.grade, (self.first..=u64::MAX).take(PER_PRINTOUT).collect()))
    }

    fn view(&self, scene: &Scene) -> Html {
        let made =
            if let Some(Answer::Puzzles(made)) = scene.cx.coach.solver.answer() { &made[..] } else { &[] };
        let puzzle = |(number, protocol::Puzzle { clues, secret }): (u64, &_)| {
            let card = history::solo_card(protocol::Puzzle::rules(self.grade), clues.iter().copied());
            (history::column(scene, format!("#{number}"), &card, "row"), *secret)
        };
        let next = routes::printout(self.grade, self.first.saturating_add(PER_PRINTOUT as u64));
        screen::printout(
            scene.t,
            scene.cx.scoring(),
            self.grade,
            next,
            (self.first..=u64::MAX).zip(made).map(puzzle).collect(),
        )
    }
}
