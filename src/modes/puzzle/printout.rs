//! A page of puzzles to print, with the answers on a second one.

use baseball_solver::protocol::{self, Answer, Question};
use yew::Html;

use super::screen::{self, PrintoutView};
use crate::components::ColumnView;
use crate::modes::common::position;
use crate::present::history;
use crate::reducer::{Context, Notice, Page, Request, Scene};
use crate::routes::{self, Route};

const PER_PRINTOUT: usize = 12;

/// A grade's puzzles, from a number on.
pub struct Printout {
    pub grade: u8,
    pub first: u64,
}

#[derive(Clone, PartialEq)]
pub struct Print;

impl Printout {
    pub fn route(&self) -> Route {
        routes::printout(self.grade, self.first)
    }

    fn numbers(&self) -> impl Iterator<Item = u64> {
        (self.first..=u64::MAX).take(PER_PRINTOUT)
    }
}

impl Page for Printout {
    type Msg = Print;

    fn handle(&mut self, _: Print, cx: &mut Context) -> Result<(), Notice> {
        cx.request(Request::Print);
        Ok(())
    }

    fn question(&self, _: &Context) -> Option<Question> {
        Some(position::ask_for_puzzles(self.grade, self.numbers().collect()))
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, rules, solver) = (scene.texts(), protocol::Puzzle::rules(self.grade), &scene.cx.coach.solver);
        let Some(Answer::Puzzles(puzzles)) = solver.answer() else {
            return screen::awaited_printout(t, self.grade);
        };
        let column = |(number, puzzle): (u64, &protocol::Puzzle)| {
            let card = history::solo_card(rules, puzzle.clues.iter().copied());
            ColumnView {
                title: format!("#{number}"),
                tag: None,
                history: history::narrow(scene, &card, "row"),
            }
        };
        let others = protocol::Puzzle::GRADES.filter(|&grade| grade != self.grade);
        let view = PrintoutView {
            scoring: scene.cx.scoring(),
            grade: self.grade,
            rules,
            other_grades: others.map(|grade| (grade, Self { grade, first: 1 }.route())).collect(),
            next: Self { first: self.first.saturating_add(PER_PRINTOUT as u64), ..*self }.route(),
            puzzles: self.numbers().zip(puzzles).map(column).collect(),
            answers: self
                .numbers()
                .zip(puzzles)
                .map(|(number, puzzle)| format!("#{number}: {}", puzzle.secret))
                .collect(),
        };
        screen::printout(t, view)
    }
}
