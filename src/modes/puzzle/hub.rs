//! The page of puzzles.

use baseball_solver::protocol::Puzzle;
use yew::Html;

use super::rush;
use super::screen::{self, HubView};
use crate::career::puzzles;
use crate::reducer::Scene;

pub fn view(scene: &Scene) -> Html {
    let (store, grade) = (&scene.cx.store, puzzles::grade(&scene.cx.store));
    let view = HubView {
        grade,
        next: puzzles::next(store, grade),
        rush: rush::tile(scene),
        grades: Puzzle::GRADES.map(|grade| (grade, puzzles::next(store, grade))).collect(),
    };
    screen::hub(scene.texts(), view)
}
