//! The page of all that there is to solve.

use std::convert::Infallible;

use baseball_rules::Date;
use baseball_solver::protocol;
use yew::Html;

use super::printout::Printout;
use super::rated::{Problem, Source};
use super::screen::{self, FamilyView, HubView};
use super::{lesson, rush};
use crate::career::puzzles::{self, Family, PuzzleRating};
use crate::components::{Icon, TileView};
use crate::reducer::{Page, Scene};
use crate::store::Record;

/// From Sunday on: the week starts easy, and gets harder.
const GRADE_BY_WEEKDAY: [u8; 7] = [5, 1, 2, 2, 3, 3, 4];
const MOST_MISSED: usize = 2;

/// That of a day has the date as its number.
pub fn of_day(family: Family, day: Date) -> Problem {
    let number = u64::from(day.year() * 10_000 + day.month() * 100 + day.day());
    Problem { family, source: Source::Numbered(GRADE_BY_WEEKDAY[day.weekday() as usize], number) }
}

/// The positions in the player's recent games that they have yet to come back to, newest first.
fn missed(scene: &Scene, family: Family) -> impl Iterator<Item = TileView> {
    let t = scene.texts();
    let title = if family == Family::Save { t.save_one_you_blew() } else { t.puzzle_one_you_missed() };
    let tile = move |game: &Record| {
        let problem = Problem { family, source: Source::Game(game.card.rules, game.id.clone()) };
        let detail = format!("{} · {}", t.rules_name(game.card.rules), t.month_and_day(game.day));
        problem
            .result(scene.cx)
            .is_none()
            .then(|| TileView::new(Icon::RESTART, title, &detail, problem.route()).id("missed"))
    };
    scene
        .cx
        .store
        .newest_records()
        .into_iter()
        .filter(move |game| family.rows_in(game).is_some())
        .filter_map(tile)
        .take(MOST_MISSED)
}

fn family_view(scene: &Scene, family: Family, rating: &PuzzleRating) -> FamilyView {
    let (t, store, today) = (scene.texts(), &scene.cx.store, of_day(family, scene.cx.clock.today));
    let [name, of_the_day] = family.names(t);
    let tag = today
        .result(scene.cx)
        .map(|is_solved| (if is_solved { t.puzzle_solved() } else { t.challenge_not_found() }).into());
    let today =
        TileView { tag, ..TileView::new(Icon::CALENDAR, of_the_day, "", today.route()).id("of-the-day") };
    FamilyView {
        name,
        about: if family == Family::Save { t.save_about() } else { t.puzzle_puzzles_about() },
        grades: protocol::Puzzle::GRADES
            .map(|grade| (grade, grade == rating.grade(), puzzles::first_unplayed(store, family, grade)))
            .collect(),
        ways: [today].into_iter().chain(missed(scene, family)).collect(),
    }
}

pub struct Hub;

impl Page for Hub {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, rating) = (scene.texts(), PuzzleRating::of(&scene.cx.store));
        let [mut puzzles, saves] =
            [Family::Puzzle, Family::Save].map(|family| family_view(scene, family, &rating));
        let printout =
            TileView::new(Icon::CLIPBOARD, t.puzzle_printout(), "", Printout { grade: 1, first: 1 }.route())
                .id("sheet");
        puzzles.ways.extend([rush::tile(scene), printout]);
        let view = HubView {
            rating: rating.points,
            next: rating.next(&scene.cx.store, Family::Puzzle),
            families: [puzzles, saves],
            skills: lesson::tiles(scene),
        };
        screen::hub(t, view)
    }
}
