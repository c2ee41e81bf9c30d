//! The page of all that there is to solve.

use baseball_rules::Date;
use baseball_solver::protocol;

use super::{Puzzle, lesson, missed_in, rating, rush::Rush};
use crate::{
    modes::Address,
    present::Scene,
    route::Route,
    store::Record,
    view::{Block, Control, Figure, Icon, LinkTile, PageView},
};

/// From Sunday on: the week starts easy, and gets harder.
const GRADE_BY_WEEKDAY: [u8; 7] = [5, 1, 2, 2, 3, 3, 4];

/// The puzzle of a day has the date as its number.
fn of_day(day: Date) -> Puzzle {
    let number = u64::from(day.year() * 10_000 + day.month() * 100 + day.day());
    Puzzle::Numbered(GRADE_BY_WEEKDAY[day.weekday() as usize], number)
}

/// The positions in the player's recent games that they have yet to come back to, newest first.
pub fn missed(Scene { t, world, .. }: &Scene) -> Vec<LinkTile> {
    let mut games: Vec<&Record> = world.store.records().collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.sequence));
    let tile = |game: &Record| {
        let route = missed_in(game)?;
        let is_open = matches!(route.address()?, Address::Puzzle(puzzle) if puzzle.result(world).is_none());
        let detail = format!("{} · {}", t.rules_name(game.card.rules), t.month_and_day(game.day));
        is_open.then(|| LinkTile::new(Icon::Restart, t.one_you_missed, &detail, route).id("missed"))
    };
    games.into_iter().filter_map(tile).collect()
}

pub fn page(scene: &Scene) -> PageView {
    let Scene { t, world, .. } = scene;
    let (rating, today) = (rating::of(world), of_day(world.clock.today));
    let next = Control::new(t.next_puzzle, Route::from(rating.next_puzzle(world))).main().id("next-puzzle");
    let figures =
        vec![Figure::new(rating.points, t.rating).id("rating"), Figure::new(rating.grade(), t.your_grade)];

    let tag = today.result(world).map(|is_solved| (if is_solved { t.solved } else { t.not_found }).into());
    let today = LinkTile {
        tag,
        ..LinkTile::new(Icon::Calendar, t.puzzle_of_the_day, t.puzzle_of_the_day_about, today)
    };
    let ways = [today.id("puzzle-of-the-day"), Rush::tile(scene)]
        .into_iter()
        .chain(missed(scene).into_iter().take(3));
    let grade = |(grade, about): (u8, &str)| {
        LinkTile::new(Icon::Bulb, &t.with(t.grade, &grade), about, rating::first_unplayed(world, grade))
    };
    let sheet = LinkTile::new(Icon::Clipboard, t.sheet, t.sheet_about, Puzzle::Sheet(1, 1)).id("sheet");
    let blocks = vec![
        Block::Card(vec![Block::text(t.puzzles_about), Block::Figures(figures), next.into()]),
        Block::Links(ways.collect()),
        Block::Heading(t.by_grade.into()),
        Block::Links(protocol::Puzzle::GRADES.zip(t.grades_about).map(grade).chain([sheet]).collect()),
        Block::Heading(t.lessons.into()),
        Block::Links(lesson::tiles(scene)),
    ];
    PageView::of_blocks(t.puzzles, blocks)
}
