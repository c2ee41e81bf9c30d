//! What the referee sees.

use baseball_rules::{Clue, Digits, Rules, Score, Scorecard};
use baseball_solver::protocol::{Answer, Explanation};
use yew::{Html, html};

use super::screen::ScorePad;
use super::{Edit, Transcript, screen, solver_route, suspects};
use crate::modes::common::screen::thinking;
use crate::present;
use crate::present::reasoning::{PickedStep, Walkthrough};
use crate::present::{BoardConfig, EndingConfig, NotesConfig, RowsConfig, reasoning};
use crate::reducer::{BoardScene, Highlight, Msg, Task};
use crate::routes::Route;

pub fn referee(rules: Rules, transcript: &Transcript, scene: &BoardScene) -> Html {
    let (t, cx, task, has_lines) = (scene.t, scene.cx, scene.table.task, !transcript.lines.is_empty());
    let can_be_solved = transcript.paper && !transcript.clues.is_empty() && !transcript.has_questions();
    let (findings, picked) = can_be_solved.then(|| findings(rules, transcript, scene)).unzip();
    let (used, known, hint) = picked
        .flatten()
        .map(|step| (Some(step.used), Some(step.known), Some(step.panel)))
        .unwrap_or_default();
    let guesses = 1 + transcript.clues.iter().take_while(|clue| !clue.score.wins(rules.length())).count();
    let panel = match task {
        _ if transcript.is_pasting => Some(screen::paste_form(t)),
        _ if has_lines && !transcript.entry.is_open() && task != Task::Over => {
            Some(screen::under_lines(t, transcript.has_questions()))
        }
        Task::Other if transcript.entry.guess.is_none() && suspects(cx).is_some() => {
            Some(screen::contradiction(t))
        }
        Task::Other => Some(html! {
            <ScorePad scoring={cx.scoring()} guess={transcript.guess(cx)} length={rules.length()} entry={transcript.entry}
                can_submit={transcript.picked(cx).is_ok()} keys={screen::keys(t, transcript)} />
        }),
        _ => None,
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
    let words = |score| scene.short_score(rules, score);
    let lines = has_lines.then(|| screen::pasted(t, &transcript.lines, rules.length(), words));
    let below = (has_lines || can_be_solved).then(|| html! { <>{ lines }{ findings }</> });
    screen::referee(t, present::board(scene, config), rules, transcript, below, panel)
}

/// What is known of a paper game, and what the picked step of its reasoning uses and has found.
fn findings(rules: Rules, transcript: &Transcript, scene: &BoardScene) -> (Html, Option<PickedStep>) {
    let (t, solver) = (scene.t, &scene.cx.coach.solver);
    let found = match solver.answer() {
        Some(Answer::Explanation(found)) => found,
        Some(_) => return (screen::none_fits(t, looser_rules(rules, &transcript.clues)), None),
        None => return (thinking(t), None),
    };
    let walk =
        Walkthrough::new(scene, &found.steps, transcript.picked_step, |step| Msg::own(Edit::PickStep(step)));
    let is_news = found.candidates == 1 && scene.table.task != Task::Over;
    let only = if is_news { found.sample.first().copied() } else { None };
    let (rules, Explanation { sample, candidates, advice, .. }) = (scene.table.card.rules, found);
    let next_guess = (*candidates > 1 && !solver.is_proving())
        .then(|| reasoning::split(scene, rules, sample, *candidates, advice.guess, t.coach_good_next()));
    (screen::findings(t, found, only, next_guess, &walk.steps), walk.picked)
}

/// The next looser rules under which some number fits, and the way to them.
fn looser_rules(rules: Rules, clues: &[Clue]) -> Option<(Rules, Route)> {
    let any_digits = |repeats| Rules::new(rules.length() as u8, Digits::ZeroToNine, true, repeats, None).ok();
    let mut looser = [any_digits(rules.repeats()), any_digits(true)].into_iter().flatten();
    let found = looser.find(|other| other.fitting(clues).next().is_some())?;
    Some((found, solver_route(found, clues)))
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
    let t = scene.t;
    let remark = |(place, score)| (place, t.referee_should_be(scene.short_score(rules, score)));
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
    let (t, cx) = (scene.t, scene.cx);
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
