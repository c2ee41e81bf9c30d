//! What the referee sees.

use baseball_rules::{Rules, Score, Scorecard};
use baseball_solver::protocol::Answer;

use super::screen::{Findings, PanelView, RefereeView, ScorePadView, Scorer};
use super::{Edit, Referee, Transcript, suspects};
use crate::components::{BoardView, EndingView, HistoryView, NotesView};
use crate::present::history::{self, Highlight};
use crate::present::reasoning::{self, Walkthrough};
use crate::present::{self};
use crate::reducer::{BoardScene, Msg, Route, Task};
use crate::store::Notes;

/// The rows of the well-known riddle of a lock.
const EXAMPLE: &str = "solve/3of0-9/682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B";

pub fn referee(
    &Referee { rules, ref given }: &Referee,
    transcript: &Transcript,
    scene: &BoardScene,
) -> RefereeView {
    let (t, board, task) = (scene.texts(), present::board(scene), scene.table.task);
    let (findings, picked) = if transcript.paper && !transcript.clues.is_empty() {
        findings(transcript, scene)
    } else {
        (None, None)
    };
    let (used, known) = picked.unzip();
    let guesses = 1 + transcript.clues.iter().take_while(|clue| !clue.score.wins(rules.length())).count();
    let panel = match task {
        _ if transcript.is_pasting => PanelView::Paste,
        Task::Other if transcript.entry.guess.is_none() && suspects(scene.cx).is_some() => {
            PanelView::Contradiction
        }
        Task::Other => PanelView::Score(ScorePadView {
            labels: [t.referee_strikes(scene.cx.scoring()), t.referee_balls(scene.cx.scoring())],
            guess: transcript.guess(scene.cx),
            length: rules.length(),
            entry: transcript.entry,
            can_submit: transcript.picked(scene.cx).is_ok(),
        }),
        _ => PanelView::Pad,
    };
    RefereeView {
        board: BoardView {
            history: used
                .unwrap_or_else(|| doubted_rows(transcript, scene))
                .on(rows(rules, transcript, scene)),
            caption: None,
            notes: known.map(|notes| NotesView {
                notes,
                digits: rules.digits().range(),
                length: rules.length(),
                is_editable: false,
                is_wanted: true,
            }),
            alert: None,
            prompt: (task != Task::Over).then(|| prompt(transcript, scene)),
            ending: board.ending.map(|ending| EndingView { headline: t.ending_solved_in(guesses), ..ending }),
            ..board
        },
        rules,
        scorer: if given.is_some() {
            Scorer::Solver { example: Route::new(EXAMPLE) }
        } else {
            Scorer::Referee
        },
        has_rows: !transcript.clues.is_empty(),
        can_cancel: transcript.entry.is_open(),
        can_undelete: transcript.deleted.is_some(),
        findings,
        panel,
    }
}

/// What is known of a paper game, and what the picked step of its reasoning uses and has found.
fn findings(transcript: &Transcript, scene: &BoardScene) -> (Option<Findings>, Option<(Highlight, Notes)>) {
    let (t, solver) = (scene.texts(), &scene.cx.solver);
    let found = match solver.answer() {
        Some(Answer::Explanation(found)) => found,
        Some(_) => return (Some(Findings::NoneFits), None),
        None => return ((!solver.has_failed()).then_some(Findings::Awaited), None),
    };
    let walk =
        Walkthrough::new(scene, &found.steps, transcript.picked_step, |step| Msg::own(Edit::PickStep(step)));
    let is_news = found.candidates == 1 && scene.table.task != Task::Over;
    let findings = Findings::Candidates {
        count: found.candidates,
        listed: reasoning::listed(t, found),
        only: if is_news { found.sample.first().copied() } else { None },
        next_guess: (found.candidates > 1 && !solver.is_proving()).then(|| {
            reasoning::split(
                scene,
                scene.table.card.rules,
                &found.sample,
                found.candidates,
                found.advice.guess,
                t.coach_good_next(),
            )
        }),
        steps: walk.steps,
    };
    (Some(findings), walk.picked)
}

/// The rows that the real number shows to be wrong, with their true scores.
fn false_rows(transcript: &Transcript) -> Vec<(usize, Score)> {
    let Some(real) = transcript.real else { return Vec::new() };
    let wrong = transcript.clues.iter().enumerate().filter(|(_, clue)| !clue.allows(real));
    wrong.map(|(place, clue)| (place, Score::judge(real, clue.guess))).collect()
}

/// The row being corrected, or else those that are wrong, or else those that could be.
fn doubted_rows(transcript: &Transcript, scene: &BoardScene) -> Highlight {
    let wrong = false_rows(transcript);
    match transcript.entry.row {
        Some(row) => Highlight::rows([row]),
        None if wrong.is_empty() => Highlight::rows(suspects(scene.cx).unwrap_or_default().iter().copied()),
        None => Highlight::rows(wrong.into_iter().map(|(place, _)| place)),
    }
}

fn rows(rules: Rules, transcript: &Transcript, scene: &BoardScene) -> HistoryView {
    let t = scene.texts();
    // The card has no limit on tries, but keeps the wording of its rules.
    let card = Scorecard { rules, ..scene.table.card.clone() };
    let mut history = history::wide(scene, &card, &scene.table.names);
    for (place, row) in history.rows.iter_mut().enumerate() {
        row.on_tap = Some((Msg::own(Edit::Correct(place)), t.referee_correct_row(place + 1)));
    }
    for (place, score) in false_rows(transcript) {
        if transcript.entry.row.is_none_or(|row| row == place) {
            history.rows[place].remark =
                Some(t.referee_should_be(history::score(scene, rules, score, true).words));
        }
    }
    history
}

fn prompt(transcript: &Transcript, scene: &BoardScene) -> String {
    let (t, cx) = (scene.texts(), scene.cx);
    let wrong: Vec<usize> = false_rows(transcript).into_iter().map(|(place, _)| place).collect();
    match (scene.table.task, transcript.entry.row, transcript.real, suspects(cx)) {
        (Task::Disclose, ..) => t.referee_type_real().into(),
        (_, Some(row), ..) => t.referee_correct_row(row + 1),
        (_, _, Some(real), _) if !wrong.is_empty() => t.referee_wrong_rows(real, t.rows(&wrong)),
        (.., Some(suspects)) => t.referee_contradiction(t.rows(suspects)),
        (Task::Transcribe, _, Some(real), _) => t.referee_real_fits(real),
        (Task::Transcribe, ..) if let Some(skipped) = &transcript.pasted => {
            if skipped.is_empty() {
                t.referee_check_rows().into()
            } else {
                t.referee_lines_skipped(t.list(&skipped[..skipped.len().min(5)]))
            }
        }
        _ if cx.solver.has_failed() => t.board_coach_failed().into(),
        (Task::Transcribe, ..) => t.referee_type_guess().into(),
        (_, _, Some(real), _) if transcript.entry.guess.is_none() => {
            t.sentences(&[&t.referee_real_fits(real), t.referee_score_this()])
        }
        _ if transcript.guess(cx).is_none() => t.coach_thinking().into(),
        _ => t.referee_score_this().into(),
    }
}
