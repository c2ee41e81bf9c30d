//! Reports on finished games: for a review, and in the background for the skill in a record.

use baseball_rules::{Clue, Format, Scorecard, Seat};
use baseball_solver::protocol::{Answer, Ask, Circumstances, Label, Matchup, Question, Report};

use crate::reducer::Context;
use crate::store::{Mistake, Record};

pub fn report_on(record: &Record, seat: Seat) -> Question {
    let card = record.seen_by(seat);
    let throwers = card.placed_clues(seat).map(|(place, _)| card.rows[place].seat);
    let own_rows =
        (0..card.rows.len()).filter(|&place| card.rows[place].seat == seat && !record.terms.hidden_digits);
    let before = |place: usize| {
        Matchup::of(&Scorecard { rows: card.rows[..place].to_vec(), resigned: None, ..card }, seat)
    };
    let game = Circumstances {
        theirs: throwers.enumerate().filter(|&(_, by)| by != seat).map(|(clue, _)| clue).collect(),
        matchups: own_rows.filter_map(before).collect(),
        is_open_race: card.format == Format::OpenRace && !record.terms.hidden_digits,
        is_hard: record.terms.hard,
        secret: record.secrets[seat],
    };
    Question { rules: card.rules, clues: card.clues(seat), ask: Ask::Report(game) }
}

/// `clues` are those that the report is on.
pub fn mistakes(clues: &[Clue], report: &Report) -> Vec<Mistake> {
    let graded = report.review.grades.iter().zip(&report.labels);
    graded
        .filter_map(|(grade, label)| match *label {
            Label::Wasted { ignored } => {
                Some(Mistake::of(clues.get(grade.clue)?.guess, *clues.get(ignored)?, grade.before))
            }
            Label::Best | Label::Good | Label::Weak | Label::Probe => None,
        })
        .collect()
}

fn ungraded(cx: &Context) -> Option<&Record> {
    cx.coach.ungraded.iter().rev().find_map(|id| cx.store.recent_record(id))
}

/// One guess alone, or the few before a player gives up, say little of their skill.
fn shows_skill(record: &Record) -> bool {
    record.guesses() > 1 && record.card.resigned != Some(record.seat)
}

/// Queues the games whose reports never came: the page was closed, or they were imported.
pub(super) fn catch_up(cx: &mut Context) {
    for record in cx.store.newest_records() {
        if record.skill.is_none() && shows_skill(record) && !cx.coach.ungraded.contains(&record.id) {
            cx.coach.ungraded.insert(0, record.id.clone());
        }
    }
}

pub(super) fn question(cx: &Context) -> Option<Question> {
    ungraded(cx).map(|record| report_on(record, record.seat))
}

/// Writes the report on the newest game into its record, once the solver has made it.
pub(super) fn note_skill(cx: &mut Context) {
    let Some(mut record) = ungraded(cx).cloned() else { return };
    let (id, solver) = (record.id.clone(), &cx.coach.solver);
    match solver.final_answer_to(&report_on(&record, record.seat)) {
        Some(Answer::Report(report)) => {
            record.skill = shows_skill(&record).then_some(report.skill);
            record.coach_pitches = (!report.coach.is_empty()).then_some(report.coach.len());
            record.missed_after = report.missed_after;
            record.blown_after = report.blown_after;
            record.mistakes = mistakes(&record.seen_by(record.seat).clues(record.seat), report);
            cx.store.update_record(record);
        }
        Some(_) => {}

        None => return,
    }
    cx.coach.ungraded.retain(|other| *other != id);
}
