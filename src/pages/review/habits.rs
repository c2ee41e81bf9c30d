//! What a player did in row after row, and where to train it.

use baseball_rules::Clue;
use baseball_solver::protocol::Report;

use crate::i18n::Texts;
use crate::reducer::coach::grading;
use crate::routes;
use crate::routes::Route;
use crate::store::Mistake;

/// Doing a thing so many times in a game makes it a habit.
const TIMES: usize = 2;

/// The habit in words, and its lesson or its puzzles.
pub fn strongest(t: &Texts, clues: &[Clue], report: &Report) -> Option<(String, Option<Route>)> {
    let changes_one_digit = |place: usize| {
        let pairs = clues[place].guess.digits().iter().zip(clues[place - 1].guess.digits());
        pairs.filter(|(now, before)| now != before).count() == 1
    };
    // With three numbers left or more, a pitch with several new digits tells them apart sooner.
    let creeping = report.review.grades.iter().filter(|grade| {
        grade.clue > 0 && grade.before >= 3 && grade.cost > 0 && changes_one_digit(grade.clue)
    });
    let creeps = creeping.count();

    let mistakes = grading::mistakes(clues, report);
    let times = |kind: Mistake| mistakes.iter().filter(|&&one| one == kind).count();
    let mistake = Mistake::ALL.into_iter().max_by_key(|&kind| times(kind))?;
    if creeps >= TIMES.max(times(mistake)) {
        return Some((t.review_habit_one_digit(creeps), Some(routes::lesson_on_probes())));
    }
    (times(mistake) >= TIMES)
        .then(|| (t.review_habit(t.mistake(mistake), times(mistake)), Some(routes::lesson_on(mistake))))
}

/// What would help next a player whose every pitch fitted the rows.
pub fn for_the_careful(t: &Texts, clues: &[Clue]) -> Option<(String, Option<Route>)> {
    let fits = |place: usize| clues[..place].iter().all(|row| row.allows(clues[place].guess));
    (clues.len() > 2 && (0..clues.len()).all(fits))
        .then(|| (t.mistake_none_try_probes().into(), Some(routes::lesson_on_probes())))
}
