//! The page of all that there is to solve.

use std::convert::Infallible;

use baseball_rules::Date;
use baseball_solver::protocol;
use yew::Html;

use super::{
    Puzzle, lesson, rush,
    screen::{self, HubView},
    sheet::Sheet,
};
use crate::{
    career::puzzles::{self, PuzzleRating},
    components::{Icon, TileView},
    reducer::{Page, Scene},
    store::Record,
};

/// From Sunday on: the week starts easy, and gets harder.
const GRADE_BY_WEEKDAY: [u8; 7] = [5, 1, 2, 2, 3, 3, 4];

/// The puzzle of a day has the date as its number.
pub(super) fn of_day(day: Date) -> Puzzle {
    let number = u64::from(day.year() * 10_000 + day.month() * 100 + day.day());
    Puzzle::Numbered(GRADE_BY_WEEKDAY[day.weekday() as usize], number)
}

/// The positions in the player's recent games that they have yet to come back to, newest first.
pub fn missed(scene: &Scene) -> impl Iterator<Item = TileView> {
    let t = scene.texts();
    let tile = move |game: &Record| {
        let puzzle = Puzzle::Missed(game.card.rules.with_tries(None), game.id.clone());
        let detail = format!("{} · {}", t.rules_name(game.card.rules), t.month_and_day(game.day));
        puzzle.result(scene.cx).is_none().then(|| {
            TileView::new(Icon::RESTART, t.puzzle.one_you_missed, &detail, puzzle.route()).id("missed")
        })
    };
    scene.cx.store.newest_records().into_iter().filter(|game| game.missed_after.is_some()).filter_map(tile)
}

pub struct Hub;

impl Page for Hub {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, store, today) = (scene.texts(), &scene.cx.store, of_day(scene.cx.clock.today));
        let today = TileView {
            tag: today
                .result(scene.cx)
                .map(|is_solved| (if is_solved { t.puzzle.solved } else { t.challenge.not_found }).into()),
            ..TileView::new(Icon::CALENDAR, t.puzzle.of_the_day, t.puzzle.of_the_day_about, today.route())
        };
        let grade = |(grade, about): (u8, &str)| {
            TileView::new(
                Icon::BULB,
                &t.puzzle.grade.with(grade),
                about,
                puzzles::first_unplayed(store, grade),
            )
        };
        let sheet = TileView::new(
            Icon::CLIPBOARD,
            t.puzzle.sheet,
            t.puzzle.sheet_about,
            Sheet { grade: 1, first: 1 }.route(),
        )
        .id("sheet");
        let rating = PuzzleRating::of(store);
        let view = HubView {
            rating: rating.points,
            grade: rating.grade(),
            next: rating.next_puzzle(store),
            ways: [today.id("puzzle-of-the-day"), rush::tile(scene)]
                .into_iter()
                .chain(missed(scene).take(3))
                .collect(),
            grades: protocol::Puzzle::GRADES.zip(t.puzzle.grades_about).map(grade).chain([sheet]).collect(),
            lessons: lesson::tiles(scene),
        };
        screen::hub(t, view)
    }
}
