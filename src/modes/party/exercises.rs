//! Innings that are puzzles or saves: what the host asks the solver, and what they put on a board.

use baseball_room::party::{Kind, Phase, Task, View};
use baseball_rules::Seat;
use baseball_rules::save::Save;
use baseball_solver::protocol::{self, Answer, Ask, Question};
use yew::Html;

use crate::i18n::Texts;
use crate::modes::common::position::Position;
use crate::present::BoardConfig;
use crate::present::saves::SaveScene;
use crate::reducer::{BoardScene, Context};
use crate::store::Board;

/// The host asks for all of a game's tasks at once, and a projector for the solution of a puzzle that has ended.
pub fn question(party: &View) -> Option<Question> {
    let options = party.options?;
    if party.wants_tasks {
        let number = |inning| Board::seed(&format!("{} {} {inning}", party.code, party.game));
        let (grade, numbers) = (options.kind.grade()?, (0..options.innings).map(number).collect());
        let ask = if options.kind == Kind::Saves(grade) {
            Ask::Saves { grade, numbers }
        } else {
            Ask::Puzzles { grade, numbers }
        };
        return Some(Question::with_no_rows(protocol::Puzzle::rules(1), ask));
    }
    let inning =
        party.inning.as_ref().filter(|inning| party.is_projector && inning.phase == Phase::Settled)?;
    let puzzle = inning.exercise.as_ref().filter(|task| task.pitches == Some(1))?;
    Some(Question { rules: puzzle.rules, clues: puzzle.given.clone(), ask: Ask::Explain })
}

/// What the host's Start must bring. `None` until the solver has made it.
pub fn tasks(party: &View, cx: &Context) -> Option<Vec<Task>> {
    if !party.wants_tasks {
        return Some(Vec::new());
    }
    let grade = party.options?.kind.grade()?;
    let task = |rules, save: Save| Task {
        rules,
        numbers: save.numbers(rules),
        pitches: Some(save.pitches),
        given: save.clues,
    };
    match cx.coach.solver.final_answer_to(&question(party)?)? {
        Answer::Saves(saves) => {
            Some(saves.iter().map(|save| task(protocol::save_rules(grade), save.clone())).collect())
        }
        Answer::Puzzles(puzzles) => {
            let rules = protocol::Puzzle::rules(grade);
            let task = |one: &protocol::Puzzle| Task {
                given: one.clues.clone(),
                pitches: Some(1),
                ..Task::secret(rules, one.secret)
            };
            Some(puzzles.iter().map(task).collect())
        }
        _ => None,
    }
}

/// A player's board, and what stands under its rows.
pub fn config(task: &Task, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
    let thrown = scene.table.card.clues(Seat::First);
    if let Some(pitches @ 2..) = task.pitches {
        let save = Save { clues: task.given.clone(), pitches };
        return SaveScene { scene, save: &save, numbers: &task.numbers, thrown: &thrown }.view();
    }
    let (clues, secret) = (task.given.clone(), task.numbers.first().copied());
    let throw = thrown.first().map(|clue| clue.guess);
    (Position { clues, secret, throw, ..Position::default() }.plain_config(scene), None)
}

/// What it takes to solve an inning of this kind, as sheets store it.
pub fn technique(kind: Kind) -> &'static str {
    match kind {
        Kind::SameSecret | Kind::OwnSecrets => "whole-game",
        Kind::Puzzles(..=1) => "one-row",
        Kind::Puzzles(2) => "two-rows",
        Kind::Puzzles(3..) => "suppose",
        Kind::Saves(_) => "sure-pitch",
    }
}

pub fn technique_in_words<'a>(t: &Texts, technique: &'a str) -> &'a str {
    match technique {
        "whole-game" => t.class_needs_whole_game(),
        "one-row" => t.class_needs_one_row(),
        "two-rows" => t.class_needs_two_rows(),
        "suppose" => t.class_needs_supposing(),
        "sure-pitch" => t.class_needs_sure_pitch(),
        words => words,
    }
}
