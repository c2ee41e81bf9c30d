//! The page of puzzles, and a page of them to print.

use baseball_rules::Code;
use baseball_solver::protocol::Puzzle;
use yew::prelude::*;

use crate::components::{
    Button, ColumnView, Look, PageFrame, ParkView, TileView, column, problem, tile_list,
};
use crate::i18n::{Scoring, Texts};
use crate::reducer::Msg;
use crate::routes;
use crate::routes::Route;

/// `own` is the player's grade. Each grade leads to its next puzzle.
pub fn hub(t: &Texts, own: u8, next: Route, rush: TileView, grades: Vec<(u8, Route)>) -> Html {
    html! {
        <PageFrame title={t.puzzle_puzzles()} park={ParkView::default()}>
            <div class="scoreboard intro">
                <h2>{ t.puzzle_grade(own) }</h2>
                <p class="aside">{ t.puzzle_about() }</p>
                <Button id="next-puzzle" label={t.app_play_ball()} look={Look::Main} action={next} />
            </div>
            { tile_list(&[rush]) }
            <nav class="card" aria-label={t.puzzle_pick_a_grade()}>
                <h2>{ t.puzzle_pick_a_grade() }</h2>
                <div class="grades">
                    for (grade, route) in grades {
                        <a class="button" href={route.href()} aria-label={t.puzzle_grade(grade)} aria-current={(grade == own).then_some("true")}>{ grade }</a>
                    }
                </div>
            </nav>
        </PageFrame>
    }
}

/// For a position from a game that is no longer kept.
pub fn gone(t: &Texts) -> Html {
    html! {
        <PageFrame title={t.puzzle_name()}>
            { problem(t.review_no_such_game()) }
            <Button label={t.puzzle_puzzles()} look={Look::Main} action={routes::puzzles()} />
        </PageFrame>
    }
}

/// Each puzzle has its number, its rows and its answer. There are none until the solver has made them.
pub fn printout(
    t: &Texts,
    scoring: Scoring,
    grade: u8,
    next: Route,
    puzzles: Vec<(ColumnView, Code)>,
) -> Html {
    let rules = Puzzle::rules(grade);
    let task = t.puzzle_printout_task(rules.length());
    html! {
        <PageFrame title={format!("{} · {}", t.puzzle_printout(), t.puzzle_grade(grade))}>
            if puzzles.is_empty() {
                <p>{ t.coach_thinking() }</p>
            } else {
                <div class="buttons">
                    for other in Puzzle::GRADES.filter(|&other| other != grade) { <Button label={t.puzzle_grade(other)} action={routes::printout(other, 1)} /> }
                    <Button label={t.puzzle_next_printout()} action={next} />
                    <Button id="print" label={t.puzzle_print()} look={Look::Main} action={Msg::Print} />
                </div>
                <p>{ t.sentences(&[&task, &t.rules_in_words(rules), &t.puzzle_printout_key(scoring)]) }</p>
                <div class="printout">{ for puzzles.iter().map(|(rows, _)| column(rows)) }</div>
                <div class="card answers" data-testid="answers">
                    <h2>{ t.puzzle_answers(grade) }</h2>
                    <ol>for (rows, answer) in &puzzles { <li>{ format!("{}: {answer}", rows.title) }</li> }</ol>
                </div>
            }
        </PageFrame>
    }
}
