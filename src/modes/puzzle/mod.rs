//! Puzzles and saves, and the lessons, the rush and the printed sheets that are made of them.

mod lesson;
mod printout;
mod problem;
mod rush;
mod screen;

use baseball_solver::protocol;
use problem::{Problem, Source};
use yew::Html;

use crate::career::puzzles;
use crate::career::puzzles::Family;
use crate::reducer::{Context, Destination, RouteError, Scene, path};

pub fn open(path: &str) -> Option<Destination> {
    let stemmed = [Family::Puzzle, Family::Save]
        .into_iter()
        .find_map(|family| Some((family, path::after(path, family.into_str())?)));
    let Some((family, rest)) = stemmed else { return lesson::open(path).or_else(|| rush::open(path)) };
    let play = |source| Problem { family, source }.destination();
    Some(match (path::after(rest, "sheet"), path::after(rest, "missed")) {
        _ if rest.is_empty() => Destination::screen(hub),
        (Some(from), _) => Destination::of(grade_and_number(from), |(grade, first)| {
            Destination::page(printout::Printout { grade, first })
        }),
        (_, Some(game)) => {
            let (rules, id) = game.split_once('/').unwrap_or((game, ""));
            Destination::of(rules.parse().map_err(|_| RouteError::unknown_rules()), |rules| {
                play(Source::Game(rules, id.into()))
            })
        }
        _ => Destination::of(grade_and_number(rest), |(grade, number)| play(Source::Numbered(grade, number))),
    })
}

fn hub(scene: &Scene) -> Html {
    let grades = protocol::Puzzle::GRADES.map(|grade| (grade, puzzles::next(scene.store, grade)));
    let own = puzzles::grade(scene.store);
    screen::hub(scene.t, own, puzzles::next(scene.store, own), rush::tile(scene), grades.collect())
}

/// Writes down the lessons and the rush's best that version 2 first kept only on their boards.
pub fn note_old_earnings(cx: &mut Context) {
    lesson::note_stored_boards(cx);
    rush::note_stored_board(cx);
}

/// Reads `GRADE/N`, or a grade alone as its first.
fn grade_and_number(path: &str) -> Result<(u8, u64), RouteError> {
    let (grade, number) = path.split_once('/').unwrap_or((path, "1"));
    match (grade.parse().ok().filter(|grade| protocol::Puzzle::GRADES.contains(grade)), number.parse()) {
        (None, _) => Err(RouteError::quoting(grade, |t, piece| t.puzzle_bad_grade(piece))),
        (_, Ok(0) | Err(_)) => Err(RouteError::quoting(number, |t, piece| t.puzzle_bad_number(piece))),
        (Some(grade), Ok(number)) => Ok((grade, number)),
    }
}
