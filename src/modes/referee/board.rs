//! What the referee sees.

use baseball_rules::{Rules, Score, Scorecard};
use baseball_solver::protocol::Answer;

use super::{Edit, Sheet, suspects};
use crate::{
    message::{Key, Msg},
    modes::Command,
    present::{BoardScene, teaching},
    table::Task,
    view::{
        Block, BoardView, Candidates, Choice, Confirmation, Control, Icon, Panel, RowLayout, ScorePadView,
        Secret,
    },
};

/// Makes an edit the command of the mode that is being played.
type Wrap = fn(Edit) -> Command;

pub fn dress(rules: Rules, sheet: &Sheet, wrap: Wrap, scene: &BoardScene, view: &mut BoardView) {
    let (t, task) = (scene.t, scene.table.task);
    let start_over = Control::new(t.new_game, Confirmation::new(t.ask_start_over, t.new_game, Msg::NewGame));
    let guessers = [(t.computer, false), (t.paper_game, true)];
    let guessers =
        guessers.map(|(label, paper)| (label, paper == sheet.paper, Msg::Mode(wrap(Edit::Paper(paper)))));
    view.intro = vec![
        Choice::new(t.who_guesses, guessers).unlabelled().into(),
        Block::text(if sheet.paper { t.about_paper } else { t.about_referee }),
        Block::aside(t.rules_shape(rules)),
    ];
    if !sheet.clues.is_empty() {
        view.tools.insert(1, start_over.clone().icon(Icon::Restart).shortcut("N").id("start-over"));
    }
    show_rows(rules, sheet, wrap, scene, view);
    if sheet.paper && !sheet.clues.is_empty() {
        view.below = findings(scene, view);
    }
    view.offers = Vec::from_iter(
        sheet.deleted.map(|_| Control::new(t.undelete, Msg::Mode(wrap(Edit::Undelete))).id("undelete")),
    );
    view.alert = None;
    view.caption = None;
    view.notes.take_if(|_| scene.screen.step.is_none());
    view.prompt = (task != Task::Over).then(|| prompt(sheet, scene));

    if let Some(ending) = &mut view.ending {
        let misses = sheet.clues.iter().take_while(|clue| !clue.score.wins(rules.length()));
        ending.headline = t.with(t.solved_in, &(misses.count() + 1));
    }
    let cancel = sheet.entry.is_open().then(|| Control::new(t.cancel, Msg::Key(Key::Escape)).id("cancel"));
    let tell = (!sheet.clues.is_empty())
        .then(|| Control::new(t.real_number, Msg::Mode(wrap(Edit::Disclose))).id("tell-real"));
    match &mut view.panel {
        _ if task == Task::Other && sheet.entry.guess.is_none() && suspects(scene.world).is_some() => {
            let tell = Control::new(t.tell_real, Msg::Mode(wrap(Edit::Disclose))).main().id("tell-real");
            view.panel = Panel::Blocks("contradiction", vec![tell.into(), start_over.into()]);
        }
        _ if task == Task::Other => {
            view.panel = Panel::Score(Box::new(score_pad(rules, sheet, wrap, scene, cancel.or(tell))))
        }
        Panel::Typing(typing) => typing.pad.extras = Vec::from_iter(cancel.or(tell)),
        _ => {}
    }
}

/// How many numbers fit a paper game's rows, which, why, and what to throw next.
fn findings(scene: &BoardScene, view: &mut BoardView) -> Vec<Block> {
    let t = scene.t;
    let found = match scene.world.solver.answer() {
        Some(Answer::Explanation(found)) => found,
        Some(_) => {
            return vec![Block::Candidates(Candidates {
                count: 0,
                heading: t.none_fits.into(),
                listed: String::new(),
                secret: None,
            })];
        }
        None => return Vec::from_iter((!scene.world.solver.has_failed()).then(|| Block::text(t.thinking))),
    };
    let only = found.sample.first().filter(|_| found.candidates == 1 && view.ending.is_none());
    let mut blocks = vec![Block::Candidates(Candidates {
        count: found.candidates,
        heading: t.with(t.remaining, &found.candidates),
        listed: teaching::listed(t, found),
        secret: only.map(|&code| Secret { id: Some("secret"), ..Secret::new(t.secret_was, code) }),
    })];
    blocks.extend((found.candidates > 1).then(|| teaching::split(t, found, found.advice.guess, t.good_next)));
    blocks.push(teaching::walk_through(scene, &found.steps, view));
    blocks
}

/// The rows that the real number shows to be wrong, with their true scores.
fn false_rows(sheet: &Sheet) -> Vec<(usize, Score)> {
    let Some(real) = sheet.real else { return Vec::new() };
    let wrong = sheet.clues.iter().enumerate().filter(|(_, clue)| !clue.allows(real));
    wrong.map(|(place, clue)| (place, Score::judge(real, clue.guess))).collect()
}

fn show_rows(rules: Rules, sheet: &Sheet, wrap: Wrap, scene: &BoardScene, view: &mut BoardView) {
    let t = scene.t;
    // The card has no limit on tries, but keeps the wording of its rules.
    let card = Scorecard { rules, ..scene.table.card.clone() };
    let mut history = scene.history(&card, &scene.table.names, RowLayout::Wide);
    let wrong = false_rows(sheet);
    for &(place, score) in wrong.iter().filter(|(place, _)| sheet.entry.row.is_none_or(|row| row == *place)) {
        history.point_at([place]);
        history.rows[place].remark =
            Some(t.with(t.should_be, &t.short_score(scene.style(rules), score, rules.length())));
    }
    match sheet.entry.row {
        Some(row) => history.point_at([row]),
        None if wrong.is_empty() => {
            history.point_at(suspects(scene.world).unwrap_or_default().iter().copied())
        }
        None => {}
    }
    for (place, row) in history.rows.iter_mut().enumerate() {
        row.action =
            Some(Control::new(t.with(t.correct_row, &(place + 1)), Msg::Mode(wrap(Edit::Correct(place)))));
    }
    view.history = history;
}

fn prompt(sheet: &Sheet, scene: &BoardScene) -> String {
    let (t, world) = (scene.t, scene.world);
    let wrong: Vec<usize> = false_rows(sheet).into_iter().map(|(place, _)| place).collect();
    match (scene.table.task, sheet.entry.row, sheet.real.filter(|_| !wrong.is_empty()), suspects(world)) {
        (Task::Disclose, ..) => t.type_real.into(),
        (_, Some(row), ..) => t.with(t.correct_row, &(row + 1)),
        (_, _, Some(real), _) => t.fill(t.wrong_rows, &[&real, &t.rows(&wrong)]),
        (.., Some(suspects)) => t.with(t.contradiction, &t.rows(suspects)),
        _ if world.solver.has_failed() => t.coach_failed.into(),
        (Task::Transcribe, ..) => t.type_guess.into(),
        _ if sheet.guess(world).is_none() => t.thinking.into(),
        _ => t.score_this.into(),
    }
}

fn score_pad(
    rules: Rules,
    sheet: &Sheet,
    wrap: Wrap,
    scene: &BoardScene,
    cancel: Option<Control>,
) -> ScorePadView {
    let (t, entry) = (scene.t, sheet.entry);
    let keys = |label, picked: Option<u8>, pick: fn(u8) -> Edit| {
        let key = |count: u8| (count.to_string(), picked == Some(count), Msg::Mode(wrap(pick(count))));
        Choice::new(label, (0..=rules.length() as u8).map(key))
    };
    let retype = entry.is_open().then(|| Control::new(t.retype, Msg::Mode(wrap(Edit::Retype))).id("retype"));
    let delete =
        entry.row.map(|_| Control::new(t.delete_row, Msg::Mode(wrap(Edit::DeleteRow))).id("delete-row"));
    ScorePadView {
        guess: sheet.guess(scene.world),
        strikes: keys(t.strike_label, entry.strikes, Edit::Strikes),
        balls: keys(t.ball_label, entry.balls, Edit::Balls),
        extras: [cancel, retype, delete].into_iter().flatten().collect(),
        can_submit: sheet.picked(scene.world).is_ok(),
    }
}
