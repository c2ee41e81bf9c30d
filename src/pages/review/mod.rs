//! A finished game: its largest lesson, each row beside what could have been thrown, and the coach's own game.

mod choices;
mod habits;
mod screen;
mod view;

use baseball_rules::{Code, Seat};
use baseball_solver::protocol::{Answer, Ask, Grade, Opponent, Question, Report};
use screen::GradedView;
use yew::Html;

use crate::i18n::Texts;
use crate::present::history;
use crate::reducer::coach::grading;
use crate::reducer::records::finished_game;
use crate::reducer::{Context, Destination, Handled, Notice, Page, Scene, path};
use crate::store::Terms;

pub fn open(path: &str) -> Option<Destination> {
    let rest = path::after(path, "review")?;
    let (id, seat) = rest.split_once('/').unwrap_or((rest, ""));
    let opens_on_coach = seat == "coach";
    let seat = if seat == "1" { Seat::Second } else { Seat::First };
    Some(Destination::page(Review { id: id.into(), seat, opens_on_coach, ..Review::default() }))
}

#[derive(Default)]
struct Review {
    id: String,
    /// Whose guesses are graded.
    seat: Seat,
    /// The coach's own game stands first.
    opens_on_coach: bool,
    picked: Option<usize>,
    /// Once it is final. The solver then compares the picked row's guesses.
    report: Option<Report>,
    tried: Option<Code>,
}

impl Review {
    /// The picked row's grade, unless that row is an opponent's.
    fn grade<'a>(&self, report: &'a Report) -> Option<&'a Grade> {
        let grades = &report.review.grades;
        grades.iter().find(|grade| grade.clue == self.picked_row(report))
    }

    fn picked_row(&self, report: &Report) -> usize {
        let grades = &report.review.grades;
        let first =
            grades.get(report.costliest.unwrap_or(1)).or(grades.first()).map_or(0, |grade| grade.clue);
        self.picked.unwrap_or(first).min(grades.last().map_or(0, |grade| grade.clue))
    }
}

#[derive(Clone, PartialEq)]
enum ReviewMsg {
    PickRow(usize),
    Try(String),
}

impl Page for Review {
    type Msg = ReviewMsg;

    fn handle(&mut self, msg: ReviewMsg, cx: &mut Context) -> Handled {
        match msg {
            ReviewMsg::PickRow(row) => (self.picked, self.tried) = (Some(row), None),
            ReviewMsg::Try(text) => {
                let rules = finished_game(cx, &self.id).unwrap_or_default().card.rules;
                self.tried = Some(
                    rules.parse_guess(&text).map_err(|why| Notice::says(cx.texts().refusal(why, rules)))?,
                );
            }
        }
        Ok(())
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let mut question = grading::report_on(&finished_game(cx, &self.id)?, self.seat);
        let Some(report) = &self.report else { return Some(question) };
        let grade = self.grade(report)?;
        let played = question.clues.split_off(grade.clue.min(question.clues.len())).first()?.guess;
        Some(Question {
            ask: Ask::Compare([grade.best, played].into_iter().chain(self.tried).collect()),
            ..question
        })
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.report.is_none()
            && let Some(Answer::Report(report)) =
                self.question(cx).and_then(|question| cx.coach.solver.final_answer_to(&question))
        {
            self.report = Some(report.clone());
        }
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, solver, seat) = (scene.t, &scene.cx.coach.solver, self.seat);
        let Some(record) = &finished_game(scene.cx, &self.id) else { return screen::missing(t) };
        let card = record.seen_by(seat);
        let rows = history::wide(scene, &card, &Seat::BOTH.map(|other| name(t, &record.terms, other, seat)));
        let estimate = if let Some(Answer::Report(report)) = solver.answer() { Some(report) } else { None };
        let findings = match self.report.as_ref().or(estimate) {
            _ if card.tries(seat) == 0 => screen::ungraded(t.review_nothing_to_review(), rows),
            Some(report) => {
                let game = view::Reviewed { scene, record, seat, clues: card.clues(seat), report };
                let choices = self.grade(report).zip(solver.answer()).and_then(|(grade, answer)| {
                    let Answer::Comparison(found) = answer else { return None };
                    let guesses = [game.clues.get(grade.clue)?.guess, grade.best];
                    Some(choices::view(scene, card.rules, found, guesses, self.tried))
                });
                let view = game.view(&card, &rows, self.picked_row(report));
                screen::graded(t, GradedView { choices, opens_on_coach: self.opens_on_coach, ..view })
            }
            None if solver.answer().is_some() => screen::ungraded(t.review_cannot_review(), rows),
            None => screen::ungraded(t.coach_thinking(), rows),
        };
        screen::review(t, record, seat, findings)
    }
}

fn name(t: &Texts, terms: &Terms, seat: Seat, reviewed: Seat) -> String {
    let unnamed = match terms.opponent.as_deref().map(Opponent::with_id) {
        Some(_) if seat == Seat::First => t.turns_you(),
        Some(opponent) => opponent.map_or(t.turns_computer(), |opponent| t.batter(Some(opponent)).name),
        None if terms.online && seat == reviewed => t.turns_you(),
        None if terms.online => t.versus_opponent(),
        None => &t.player_in(seat),
    };
    terms.names[seat].or(unnamed).into()
}
