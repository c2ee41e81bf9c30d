//! What the referee sees.

use baseball_rules::{Digits, Rules, Score, Scorecard};
use baseball_solver::protocol::Answer;

use super::screen::{Findings, PanelView, RefereeView, ScorePadView, Scorer};
use super::{Edit, Referee, Transcript, pasted, solver_route, suspects};
use crate::present::reasoning::{self, PickedStep, Walkthrough};
use crate::present::{
    BoardConfig, EndingConfig, NotesConfig, RowsConfig, history, {self},
};
use crate::reducer::{BoardScene, Highlight, Msg, Task};
use crate::routes::Route;

/// The rows of the well-known riddle of a lock.
const EXAMPLE: &str = "solve/3of0-9/682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B";

pub fn referee(
    &Referee { rules, ref given }: &Referee,
    transcript: &Transcript,
    scene: &BoardScene,
) -> RefereeView {
    let (t, task) = (scene.texts(), scene.table.task);
    let (findings, picked) =
        if transcript.paper && !transcript.clues.is_empty() && !transcript.has_questions() {
            findings(rules, transcript, scene)
        } else {
            (None, None)
        };
    let (used, known, hint) =
        picked.map_or((None, None, None), |step| (Some(step.used), Some(step.known), Some(step.panel)));
    let guesses = 1 + transcript.clues.iter().take_while(|clue| !clue.score.wins(rules.length())).count();
    let panel = match task {
        _ if transcript.is_pasting => PanelView::Paste,
        _ if !transcript.lines.is_empty() && !transcript.entry.is_open() && task != Task::Over => {
            PanelView::Pasted { has_questions: transcript.has_questions() }
        }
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
    let config = BoardConfig {
        rows: rows(rules, transcript, scene, used),
        notes: known.map_or(NotesConfig::Hidden, NotesConfig::Findings),
        is_quiet: true,
        hint,
        prompt: (task != Task::Over).then(|| prompt(transcript, scene)),
        ending: EndingConfig { headline: Some(t.ending_solved_in(guesses)), ..EndingConfig::default() },
        ..BoardConfig::default()
    };
    RefereeView {
        board: present::board(scene, config),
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
        pasted: (!transcript.lines.is_empty()).then(|| pasted::lines(scene, rules, &transcript.lines)),
        panel,
    }
}

/// What is known of a paper game, and what the picked step of its reasoning uses and has found.
fn findings(
    rules: Rules,
    transcript: &Transcript,
    scene: &BoardScene,
) -> (Option<Findings>, Option<PickedStep>) {
    let (t, solver) = (scene.texts(), &scene.cx.coach.solver);
    let found = match solver.answer() {
        Some(Answer::Explanation(found)) => found,
        Some(_) => return (Some(Findings::NoneFits(looser_rules(rules, transcript, scene))), None),
        None => return (Some(Findings::Awaited), None),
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

/// The next looser rules under which some number fits, as a label and a route.
fn looser_rules(
    rules: Rules,
    Transcript { clues, .. }: &Transcript,
    scene: &BoardScene,
) -> Option<(String, Route)> {
    let any_digits = |repeats| Rules::new(rules.length() as u8, Digits::ZeroToNine, true, repeats, None).ok();
    let mut looser = [any_digits(rules.repeats()), any_digits(true)].into_iter().flatten();
    let found = looser.find(|other| other.fitting(clues).next().is_some())?;
    Some((scene.texts().referee_try_rules(scene.texts().rules_shape(found)), solver_route(found, clues)))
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

/// `used` is what the picked step of the reasoning is about.
fn rows(rules: Rules, transcript: &Transcript, scene: &BoardScene, used: Option<Highlight>) -> RowsConfig {
    let t = scene.texts();
    let remark =
        |(place, score)| (place, t.referee_should_be(history::score(scene, rules, score, true).words));
    let is_remarked = |&(place, _): &(usize, Score)| transcript.entry.row.is_none_or(|row| row == place);
    let tap = |place| (Msg::own(Edit::Correct(place)), t.referee_correct_row(place + 1));
    RowsConfig {
        // The card has no limit on tries, but keeps the wording of its rules.
        card: Some(Scorecard { rules, ..scene.table.card.clone() }),
        are_plain: true,
        highlight: used.or_else(|| Some(doubted_rows(transcript, scene))),
        remarks: false_rows(transcript).into_iter().filter(is_remarked).map(remark).collect(),
        taps: (0..transcript.clues.len()).map(tap).collect(),
    }
}

fn prompt(transcript: &Transcript, scene: &BoardScene) -> String {
    let (t, cx) = (scene.texts(), scene.cx);
    let wrong: Vec<usize> = false_rows(transcript).into_iter().map(|(place, _)| place).collect();
    match (scene.table.task, transcript.entry.row, transcript.real, suspects(cx)) {
        _ if transcript.has_questions() => t.referee_answer_the_lines().into(),
        (Task::Disclose, ..) => t.referee_type_real().into(),
        (_, Some(row), ..) => t.referee_correct_row(row + 1),
        (_, _, Some(real), _) if !wrong.is_empty() => t.referee_wrong_rows(real, t.rows(&wrong)),
        (.., Some(suspects)) if transcript.entry.guess.is_none() => t.referee_contradiction(t.rows(suspects)),
        (Task::Transcribe, _, Some(real), _) => t.referee_real_fits(real),
        (Task::Transcribe, ..) if !transcript.lines.is_empty() => t.referee_check_rows().into(),

        (Task::Transcribe, ..) => t.referee_type_guess().into(),
        (_, _, Some(real), _) if transcript.entry.guess.is_none() => {
            t.sentences(&[&t.referee_real_fits(real), t.referee_score_this()])
        }
        _ if transcript.guess(cx).is_none() => t.coach_thinking().into(),
        _ => t.referee_score_this().into(),
    }
}
