//! The page of puzzles, and the printout to print.

use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{
    Button, ColumnView, FigureView, Look, PageFrame, TileView, column, figures, problem, tile_grid,
};
use crate::i18n::{Scoring, Texts};
use crate::modes::puzzle::printout::Print;
use crate::reducer::{Msg, Route};
use crate::routes;

pub struct HubView {
    pub rating: i32,
    pub next: Route,
    pub families: [FamilyView; 2],
    pub skills: Vec<TileView>,
}

/// The puzzles, or the saves.
pub struct FamilyView {
    pub name: &'static str,
    pub about: &'static str,
    /// Each with whether it is the player's own.
    pub grades: Vec<(u8, bool, Route)>,
    /// Today's, and what got away in a game.
    pub ways: Vec<TileView>,
}

pub fn hub(t: &Texts, view: HubView) -> Html {
    html! {
        <PageFrame title={t.puzzle_puzzles()}>
            <div class="scoreboard intro">
                { figures(&[FigureView::new(view.rating, t.puzzle_rating()).id("rating")]) }
                <Button id="next-puzzle" label={t.app_play_ball()} look={Look::Main} action={view.next} />
            </div>
            for family in &view.families {
                <h2>{ family.name }</h2>
                <p class="aside">{ family.about }</p>
                <div class="grades">
                    for (grade, is_own, route) in &family.grades {
                        <a class="button" href={route.href()} aria-label={format!("{} {}", family.name, t.puzzle_grade(grade))}
                            aria-current={is_own.then_some("true")}>{ *grade }</a>
                    }
                </div>
                { tile_grid(&family.ways) }
            }
            <h2>{ t.puzzle_by_skill() }</h2>
            { tile_grid(&view.skills) }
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

pub fn awaited_printout(t: &Texts, grade: u8, has_failed: bool) -> Html {
    html! { <PageFrame title={printout_title(t, grade)}><p>{ if has_failed { t.board_coach_failed() } else { t.coach_thinking() } }</p></PageFrame> }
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
