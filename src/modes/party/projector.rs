//! The view model of a projector. It shows nobody failing.

use baseball_room::party::{Action, Attendance, Inning, Phase, Standing, Task, View};
use baseball_rules::Clue;
use baseball_rules::save::Closer;
use baseball_solver::protocol::Answer;

use super::screen::{Projected, ProjectorView, PupilView, SidelinesView, WalkView};
use super::{act, scores};
use crate::present::{history, reasoning};
use crate::reducer::Scene;

const MOST_DOTS: usize = 8;

pub fn view(party: &View, sidelines: SidelinesView, scene: &Scene) -> ProjectorView {
    let t = scene.texts();
    let pupil = |player: &Standing| PupilView {
        key: player.jersey,
        name: scores::distinct_name(t, party, player),
        is_done: party.inning.is_some() && player.is_finished,
        is_away: matches!(player.attendance, Attendance::Away | Attendance::Left),
        pace: match player.attendance {
            _ if party.inning.is_some() && player.is_finished => t.class_done().into(),
            Attendance::Away | Attendance::Left => t.room_away().into(),
            Attendance::Here | Attendance::Late => "●".repeat(player.tries.min(MOST_DOTS)),
        },
        removal: party.is_host.then(|| scores::removal(t, party, player)),
    };
    let mut by_jersey: Vec<&Standing> = party.standings.iter().collect();
    by_jersey.sort_by_key(|player| player.jersey);
    let pupils = by_jersey.into_iter().map(pupil).collect();
    let (headline, projected) = match &party.inning {
        None => (scores::progress(t, party), Projected::Joining(pupils)),
        Some(Inning { phase: Phase::Countdown { seconds }, .. }) => {
            (scores::progress(t, party), Projected::Countdown(*seconds))
        }
        Some(inning) if inning.phase == Phase::Settled => {
            let players =
                party.standings.iter().filter(|player| !player.missed.contains(&(inning.number - 1)));
            let right =
                players.clone().filter(|player| matches!(player.results.last(), Some(Some(_)))).count();
            let results = Projected::Results {
                tally: t.class_had_it_right(right, players.count()),
                secret: if inning.exercise.is_none() { inning.secret } else { None },
                walk: inning.exercise.as_ref().map(|task| Box::new(walk(task, inning.steps_shown, scene))),
                leaders: scores::standings(party, scene, scores::Layout::Totals),
            };
            (if party.is_over() { scores::champion(party, t) } else { scores::progress(t, party) }, results)
        }
        Some(_) => (scores::progress(t, party), Projected::Playing(pupils)),
    };
    ProjectorView { headline, scene: projected, sidelines }
}

fn walk(task: &Task, shown: usize, scene: &Scene) -> WalkView {
    let t = scene.texts();
    let rows = |clues: &[Clue]| {
        history::wide(scene, &history::solo_card(task.rules, clues.iter().copied()), &Default::default())
    };
    let mut walk = WalkView {
        rows: rows(&task.given),
        words: String::new(),
        split: None,
        answer: None,
        back: None,
        on: None,
        end: None,
    };
    let count = if let Some(pitches @ 2..) = task.pitches {
        let sure = Closer::new(task.rules).sure_pitches(&task.numbers, pitches).next();
        walk.words = match shown {
            0 => t.class_walk_start().into(),
            1 => t.class_walk_numbers(t.list(&task.numbers)),
            _ => (if pitches == 2 { t.save_tells_apart() } else { t.save_leaves_savable() }).into(),
        };
        if shown >= 2 {
            walk.split = sure.map(|pitch| reasoning::groups(scene, task.rules, &task.numbers, pitch));
        }
        2
    } else {
        let steps = if let Some(Answer::Explanation(found)) = scene.cx.coach.solver.answer() {
            &found.steps[..]
        } else {
            &[]
        };
        let step = shown.checked_sub(1).and_then(|place| steps.get(place));
        walk.words = step.map_or(t.class_walk_start().into(), |step| t.reason(step, scene.cx.scoring()));
        if let Some(step) = step {
            walk.rows = history::lit(walk.rows, &reasoning::highlight(step));
        }
        if step.is_some() && shown == steps.len() {
            walk.answer = task.numbers.first().copied();
        }
        steps.len()
    };
    let go = |to: usize| act(Action::ShowSteps(to));
    WalkView {
        back: shown.checked_sub(1).map(go),
        on: (shown < count).then(|| go(shown + 1)),
        end: (shown + 1 < count).then(|| go(count)),
        ..walk
    }
}
