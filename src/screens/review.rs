//! A finished game, row by row, with skill and luck kept apart.

use baseball_rules::{Clue, Seat};
use baseball_solver::protocol::{Answer, Grade, Review};
use yew::Html;

use super::View;
use crate::{
    components::{
        HistoryList, code_tiles,
        markup::{aside, bar, element, figure, group, heading, list, named, paragraph, text, when, with},
        score_readout,
    },
    i18n::hundredths,
    reducer::Msg,
    store::Record,
};

/// In hundredths of a guess: a cost or luck below these is not worth a number.
const SMALL_COST: i32 = 10;
const SMALL_LUCK: i32 = 25;

pub(super) fn view(view: &View) -> Html {
    let View { model, ui, t, .. } = view;
    let Some((record, seat)) = model.reviewed() else {
        return view.page(t.review, vec![view.alert(paragraph(t.no_such_game))]);
    };
    let rules = record.card.rules;
    let secret = record.secrets[seat]
        .map(|secret| group("secret", vec![text("span", "", t.secret_was), code_tiles(secret)]))
        .unwrap_or_default();
    let title = vec![
        heading(&format!("{} · {}", t.rules_label(rules), record.date())),
        when(record.assisted, text("span", "tag", t.assisted)),
        secret,
    ];
    let without_grades = |message: &str| {
        let names = [1, 2].map(|number| t.with(t.player, &number));
        let rows = yew::html! { <HistoryList ui={ui.clone()} card={record.card.clone()} style={view.style(rules)} {names} /> };
        list(vec![with(paragraph(message), "role", "status"), rows])
    };
    let body = match model.coach.answer() {
        _ if record.card.tries(seat) == 0 => without_grades(t.nothing_to_review),
        Some(Answer::Review(review)) => graded(view, &record, seat, review),
        Some(_) => without_grades(t.cannot_review),
        None => without_grades(if model.coach.failed { t.coach_failed } else { t.thinking }),
    };
    view.page(t.review, vec![group("review-title", title), body])
}

fn graded(view: &View, record: &Record, seat: Seat, review: &Review) -> Html {
    let View { model, t, .. } = view;
    let clues = record.card.clues(seat);
    let sum = |part: fn(&Grade) -> i32| hundredths(review.grades.iter().map(part).sum::<i32>().into());
    let figures = vec![
        named("par", figure(&hundredths(review.par.into()), t.par)),
        named("skill", figure(&sum(|grade| grade.cost), t.skill)),
        named("luck", figure(&sum(|grade| grade.luck), t.luck)),
    ];
    let is_exact = review.par_is_exact && review.grades.iter().all(|grade| grade.exact);
    let is_proving = model.coach.reply.as_ref().is_some_and(|reply| !reply.last);
    let caveat =
        when(!is_exact, named("estimate", paragraph(if is_proving { t.proving } else { t.estimate_only })));

    // Each guess divides the count, so a bar's length is its number of binary digits, in quarters.
    let height = |count: u32| u128::from(count).pow(4).max(1).ilog2() as u64 + 2;
    let secrets = record.card.rules.secret_count();
    let step =
        |label: &str, count: u32| bar(label, 100 * height(count) / height(secrets), &count.to_string());
    let mut bars = vec![step("", secrets)];
    bars.extend(review.grades.iter().map(|grade| step(&(grade.clue + 1).to_string(), grade.after)));

    let mut parts = vec![
        group("card", vec![group("figures", figures), aside(t.review_key), caveat]),
        group("card", vec![heading(t.chart), element("ol", "chart", list(bars))]),
    ];
    for (place, &clue) in clues.iter().enumerate() {
        let grade = review.grades.iter().find(|grade| grade.clue == place);
        let mut card = vec![clue_line(view, record, place, clue)];
        card.extend(grade.map(|grade| remarks(view, grade, clue)));
        card.push(when(
            review.certain_after == Some(place),
            named("certain", text("p", "certain", t.certain)),
        ));
        let retry =
            named("retry", view.ui.button_with("button quiet", t.retry_from.into(), Msg::RetryFrom(place)));
        card.push(when(grade.is_some() && record.secrets[seat].is_some(), retry));
        parts.push(if grade.is_some() {
            named("grade", group("card grade", card))
        } else {
            group("card grade theirs", card)
        });
    }
    with(named("review", group("section", parts)), "data-exact", if is_exact { "true" } else { "false" })
}

fn clue_line(view: &View, record: &Record, place: usize, clue: Clue) -> Html {
    let (rules, number) = (record.card.rules, text("span", "number", &(place + 1).to_string()));
    let score = score_readout(&view.ui, view.style(rules), clue.score, rules.length(), rules.length() > 3);
    group("line", vec![number, code_tiles(clue.guess), score])
}

fn remarks(view: &View, grade: &Grade, clue: Clue) -> Html {
    let t = view.t;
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
    list(vec![
        aside(&t.fill(t.narrowed, &[&grade.before, &grade.after])),
        element("p", "", list(vec![skill.into(), when(!grade.exact, text("span", "tag", t.estimate))])),
        when(grade.before > 1, paragraph(&t.with(luck, &hundredths(grade.luck.abs().into())))),
    ])
}
