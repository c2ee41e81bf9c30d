//! Am I getting better? The rating, its trend, and the commonest mistake.

use baseball_rules::Date;

use crate::{
    message::Msg,
    modes::puzzle::lesson,
    present::Scene,
    reducer::Span,
    store::{Mistake, Record, Summary},
    view::{Block, Choice, Control, Figure},
};

/// Each game moves the rating a tenth of the way to its skill score. The first ten are simply averaged.
const MEMORY: usize = 10;
const POINTS: usize = 12;
/// Mistakes are counted over this many of the latest games.
const RECENT_GAMES: usize = 30;

/// The day and the rating after each game that has a skill score and had no help.
fn history(games: &[Summary]) -> Vec<(u32, f64)> {
    let graded = games
        .iter()
        .filter(|game| !game.assisted)
        .filter_map(|game| Some((game.played_on(), f64::from(game.skill?))));
    let step = |rating: &mut f64, (count, (day, skill)): (usize, (u32, f64))| {
        *rating += (skill - *rating) / count.min(MEMORY) as f64;
        Some((day, *rating))
    };
    (1..).zip(graded).scan(0.0, step).collect()
}

/// The last rating of each of the latest games, weeks, months or years that had one.
fn trend(Scene { t, .. }: &Scene, history: &[(u32, f64)], span: Span) -> Vec<(String, u8)> {
    let (mut points, mut left) = (Vec::new(), history);
    while let Some(&(day, rating)) = left.last().filter(|_| points.len() < POINTS) {
        let date = Date::from_ordinal(day).unwrap_or_default();
        let (label, start) = match span {
            Span::Games => (t.with(t.game_number, &left.len()), None),
            Span::Weeks => {
                (t.month_and_day(Date::from_ordinal(7 * date.week()).unwrap_or(date)), Some(7 * date.week()))
            }
            Span::Months => (t.month_and_year(date), Some(date.first_of_month().ordinal())),
            Span::Years => (date.year().to_string(), Date::new(date.year(), 1, 1).map(Date::ordinal)),
        };
        points.insert(0, (label, rating.round() as u8));
        let earlier = start.map_or(Some(left.len() - 1), |start| {
            left.iter().rposition(|&(day, _)| day < start).map(|last| last + 1)
        });
        left = &left[..earlier.unwrap_or(0)];
    }
    points
}

pub fn card(scene: &Scene) -> Block {
    let (t, history) = (scene.t, history(&scene.world.store.timeline()));
    let mut blocks = vec![Block::Heading(t.getting_better.into())];
    let Some(&(_, rating)) = history.last() else {
        blocks.push(Block::text(t.no_rating));
        return Block::Card(blocks);
    };
    let usual = if trend(scene, &history, Span::Weeks).len() > 2 { Span::Weeks } else { Span::Games };
    let span = scene.browsing.span.unwrap_or(usual);
    let points = trend(scene, &history, span);
    let change = points.first().map_or(0, |&(_, first)| rating.round() as i32 - i32::from(first));

    let spans = [
        (t.by_games, Span::Games),
        (t.by_weeks, Span::Weeks),
        (t.by_months, Span::Months),
        (t.by_years, Span::Years),
    ];
    blocks.extend([
        Block::Figures(vec![
            Figure::new(rating.round() as u8, t.skill_rating).id("skill-rating"),
            Figure::new(format!("{change:+}"), t.change).id("change"),
            Figure::new(history.len(), t.by_games),
        ]),
        Block::Trend(points),
        Choice::new(t.span, spans.map(|(label, one)| (label, one == span, Msg::ShowSpan(one))))
            .unlabelled()
            .into(),
        Block::aside(t.rating_about),
    ]);
    blocks.extend(commonest_mistake(scene));
    Block::Card(blocks)
}

fn commonest_mistake(Scene { t, world, .. }: &Scene) -> Option<Block> {
    let mut games: Vec<&Record> = world.store.records().filter(|game| game.skill.is_some()).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.sequence));
    games.truncate(RECENT_GAMES);
    let count =
        |kind: Mistake| games.iter().flat_map(|game| &game.mistakes).filter(|&&one| one == kind).count();
    let (times, kind) =
        Mistake::ALL.into_iter().map(|kind| (count(kind), kind)).max_by_key(|&(times, _)| times)?;
    let words = match kind {
        Mistake::DeadDigit => t.mistake_dead_digit,
        Mistake::Count => t.mistake_count,
        Mistake::Place => t.mistake_place,
        Mistake::LastStep => t.mistake_last_step,
    };
    let train = Control::new(t.train_it, lesson::training_for(kind)).id("train");
    (times > 0).then(|| Block::Advice(t.fill(t.commonest_mistake, &[&words, &times, &games.len()]), train))
}
