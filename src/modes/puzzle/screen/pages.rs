//! The page of puzzles, and the printout to print.

use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{
    Button, ColumnView, Look, PageFrame, ParkView, TileView, column, problem, tile_list,
};
use crate::i18n::{Scoring, Texts};
use crate::modes::puzzle::printout::Print;
use crate::reducer::Msg;
use crate::routes;
use crate::routes::Route;

pub struct HubView {
    /// The player's own.
    pub grade: u8,
    pub next: Route,
    pub rush: TileView,
    pub grades: Vec<(u8, Route)>,
}

pub fn hub(t: &Texts, view: HubView) -> Html {
    html! {
        <PageFrame title={t.puzzle_puzzles()} park={ParkView::default()}>
            <div class="scoreboard intro">
                <h2>{ t.puzzle_grade(view.grade) }</h2>
                <p class="aside">{ t.puzzle_about() }</p>
                <Button id="next-puzzle" label={t.app_play_ball()} look={Look::Main} action={view.next} />
            </div>
            { tile_list(&[view.rush]) }
            <nav class="card" aria-label={t.puzzle_pick_a_grade()}>
                <h2>{ t.puzzle_pick_a_grade() }</h2>
                <div class="grades">
                    for (grade, route) in view.grades {
                        <a class="button" href={route.href()} aria-label={t.puzzle_grade(grade)} aria-current={(grade == view.grade).then_some("true")}>{ grade }</a>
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

pub struct PrintoutView {
    pub scoring: Scoring,
    pub grade: u8,
    pub rules: Rules,
    pub other_grades: Vec<(u8, Route)>,
    pub next: Route,
    pub puzzles: Vec<ColumnView>,
    pub answers: Vec<String>,
}

fn printout_title(t: &Texts, grade: u8) -> String {
    format!("{} · {}", t.puzzle_printout(), t.puzzle_grade(grade))
}

pub fn awaited_printout(t: &Texts, grade: u8) -> Html {
    html! { <PageFrame title={printout_title(t, grade)}><p>{ t.coach_thinking() }</p></PageFrame> }
}

pub fn printout(t: &Texts, view: PrintoutView) -> Html {
    let task = t.puzzle_printout_task(view.rules.length());
    html! {
        <PageFrame title={printout_title(t, view.grade)}>
            <div class="buttons">
                for (grade, route) in view.other_grades { <Button label={t.puzzle_grade(grade)} action={route} /> }
                <Button label={t.puzzle_next_printout()} action={view.next} />
                <Button id="print" label={t.puzzle_print()} look={Look::Main} action={Msg::own(Print)} />
            </div>
            <p>{ t.sentences(&[&task, &t.rules_in_words(view.rules), &t.puzzle_printout_key(view.scoring)]) }</p>
            <div class="printout">{ for view.puzzles.iter().map(column) }</div>
            <div class="card answers" data-testid="answers">
                <h2>{ t.puzzle_answers(view.grade) }</h2>
                <ol>for answer in view.answers { <li>{ answer }</li> }</ol>
            </div>
        </PageFrame>
    }
}
