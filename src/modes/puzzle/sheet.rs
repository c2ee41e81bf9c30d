//! A page of puzzles to print, with the answers on a second one.

use baseball_rules::{Format, Scorecard, Seat};
use baseball_solver::protocol::{self, Answer, Question};

use super::{Puzzle, position};
use crate::{
    message::Msg,
    present::Scene,
    route::Route,
    view::{Block, Column, Control, PageView, RowLayout},
};

const PER_SHEET: usize = 12;

fn numbers(first: u64) -> impl Iterator<Item = u64> {
    (first..=u64::MAX).take(PER_SHEET)
}

pub fn order(grade: u8, first: u64) -> Question {
    position::order(grade, numbers(first).collect())
}

pub fn page(scene: &Scene, grade: u8, first: u64) -> PageView {
    let (t, rules, solver) = (scene.t, protocol::Puzzle::rules(grade), &scene.world.solver);
    let title = format!("{} · {}", t.sheet, t.with(t.grade, &grade));
    let Some(Answer::Puzzles(puzzles)) = solver.answer() else {
        return PageView::of_blocks(
            title,
            vec![Block::text(if solver.has_failed() { t.coach_failed } else { t.thinking })],
        );
    };
    let column = |(number, puzzle): (u64, &protocol::Puzzle)| {
        let mut card = Scorecard::new(rules, Format::Solo, Seat::First);
        puzzle.clues.iter().for_each(|&clue| card.record(Seat::First, clue));
        Column {
            title: format!("#{number}"),
            tag: None,
            history: scene.history(&card, &Default::default(), RowLayout::Narrow),
        }
    };
    let answer = |(number, puzzle): (u64, &protocol::Puzzle)| format!("#{number}: {}", puzzle.secret);
    let others = protocol::Puzzle::GRADES.filter(|&other| other != grade);
    let mut controls: Vec<Control> = others
        .map(|other| Control::new(t.with(t.grade, &other), Route::from(Puzzle::Sheet(other, 1))))
        .collect();
    controls.push(Control::new(
        t.next_sheet,
        Route::from(Puzzle::Sheet(grade, first.saturating_add(PER_SHEET as u64))),
    ));
    controls.push(Control::new(t.print, Msg::Print).main().id("print"));
    let blocks = vec![
        Block::Buttons(controls),
        Block::text(
            [t.with(t.sheet_task, &rules.length()), t.rules_in_words(rules), t.sheet_key.into()].join(" "),
        ),
        Block::Sheet(
            numbers(first).zip(puzzles).map(column).collect(),
            numbers(first).zip(puzzles).map(answer).collect(),
        ),
    ];
    PageView::of_blocks(title, blocks)
}
