//! A finished game, row by row, with skill and luck kept apart.

use baseball_rules::{Clue, Seat};
use baseball_solver::protocol::{Answer, Grade, Review};

use super::Scene;
use crate::{
    i18n::{Texts, hundredths},
    message::Msg,
    modes::retry,
    store::Record,
    view::{
        Bar, Block, Control, Figure, GradeView, Look, PageBody, PageView, ReviewView, RowLayout, RowView,
        Secret, Text, Tone,
    },
};

/// In hundredths of a guess: a cost or luck below these is not worth a number.
const SMALL_COST: i32 = 10;
const SMALL_LUCK: i32 = 25;

pub fn page(scene: &Scene, reviewed: Option<&(Record, Seat)>) -> PageView {
    let (t, solver) = (scene.t, &scene.world.solver);
    let Some(&(ref record, seat)) = reviewed else {
        return PageView::of_blocks(t.review, vec![Block::problem(t.no_such_game)]);
    };
    let card = &record.card;
    let names = Seat::BOTH.map(|seat| record.terms.names[seat].or(&t.player_in(seat)).to_owned());
    let history = scene.history(card, &names, RowLayout::Wide);
    let mut view = ReviewView {
        heading: format!("{} · {}", t.rules_label(card.rules), record.day),
        tag: record.assisted.then_some(t.assisted),
        secret: record.secrets[seat].map(|secret| Secret::new(t.secret_was, secret)),
        is_exact: None,
        overview: Vec::new(),
        grades: Vec::new(),
    };
    let review = match solver.answer() {
        _ if card.tries(seat) == 0 => Err(t.nothing_to_review),
        Some(Answer::Review(review)) => Ok(review),
        Some(_) => Err(t.cannot_review),
        None => Err(if solver.has_failed() { t.coach_failed } else { t.thinking }),
    };
    match review {
        Ok(review) => {
            let is_exact = review.par_is_exact && review.grades.iter().all(|grade| grade.exact);
            let grade = |(number, (place, clue)): (usize, (usize, Clue))| GradeView {
                row: RowView {
                    number: number + 1,
                    score: scene.score(
                        card.rules,
                        clue.score,
                        card.rules.length() > 3 || history.rows[place].seat.is_some(),
                    ),
                    ..history.rows[place].clone()
                },
                remarks: remarks(t, review, record, seat, number, clue),
            };
            view.is_exact = Some(is_exact);
            view.overview = overview(scene, record, review, is_exact);
            view.grades = card.placed_clues(seat).enumerate().map(grade).collect();
        }
        Err(why) => {
            view.overview =
                vec![Text { tone: Tone::Live, ..Text::plain(why) }.into(), Block::History(history)]
        }
    }
    PageView { title: t.review.into(), body: PageBody::Review(Box::new(view)) }
}

fn overview(Scene { t, world, .. }: &Scene, record: &Record, review: &Review, is_exact: bool) -> Vec<Block> {
    let sum = |part: fn(&Grade) -> i32| hundredths(review.grades.iter().map(part).sum::<i32>().into());
    let figures = vec![
        Figure::new(hundredths(review.par.into()), t.par).id("par"),
        Figure::new(sum(|grade| grade.cost), t.skill).id("skill"),
        Figure::new(sum(|grade| grade.luck), t.luck).id("luck"),
    ];
    let mut summary = vec![Block::Figures(figures), Block::aside(t.review_key)];
    if !is_exact {
        let caveat = if world.solver.is_proving() { t.proving } else { t.estimate_only };
        summary.push(Text::plain(caveat).id("estimate").into());
    }

    // Each guess divides the count, so a bar's length is its number of binary digits, in quarters.
    let length = |count: u32| u64::from(u128::from(count).pow(4).max(1).ilog2()) + 2;
    let secrets = record.card.rules.secret_count();
    let bar = |label: String, count: u32| Bar {
        label,
        percent: 100 * length(count) / length(secrets),
        value: count,
    };
    let mut bars = vec![bar(String::new(), secrets)];
    bars.extend(review.grades.iter().map(|grade| bar((grade.clue + 1).to_string(), grade.after)));
    vec![Block::Card(summary), Block::Card(vec![Block::Heading(t.chart.into()), Block::Chart(bars)])]
}

fn remarks(
    t: &Texts,
    review: &Review,
    record: &Record,
    seat: Seat,
    number: usize,
    clue: Clue,
) -> Option<Vec<Block>> {
    let grade = review.grades.iter().find(|grade| grade.clue == number)?;
    let skill = match grade {
        _ if grade.best == clue.guess => (if grade.exact { t.was_best } else { t.was_good }).into(),
        Grade { wins_lost: 1.., .. } => t.fill(t.was_risky, &[&grade.best, &grade.wins_lost]),
        Grade { cost: ..SMALL_COST, .. } => t.with(t.was_close, &grade.best),
        _ => t.fill(t.was_costly, &[&grade.best, &hundredths(grade.cost.into())]),
    };
    let luck = match grade.luck {
        luck if luck.abs() < SMALL_LUCK => t.was_usual,
        1.. => t.was_lucky,
        _ => t.was_unlucky,
    };
    let retry = retry::before_clue(record, seat, number)
        .map(|play| Control::new(t.retry_from, Msg::Start(Box::new(play))));
    let blocks = [
        Some(Block::aside(t.fill(t.narrowed, &[&grade.before, &grade.after]))),
        Some(Block::text(if grade.exact { skill } else { format!("{skill} ({})", t.estimate) })),
        (grade.before > 1).then(|| Block::text(t.with(luck, &hundredths(grade.luck.abs().into())))),
        (review.certain_after == Some(number)).then(|| Text::plain(t.certain).id("certain").into()),
        retry.map(|retry| Control { look: Look::Quiet, ..retry }.id("retry").into()),
    ];
    Some(blocks.into_iter().flatten().collect())
}
