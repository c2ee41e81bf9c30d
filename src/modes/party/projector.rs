//! What a projector shows of an inning that has ended. It shows nobody failing.

use baseball_room::party::{Phase, Task, View};
use baseball_rules::save::Closer;
use yew::Html;

use super::{scores, screen};
use crate::components::{readout, split};
use crate::modes::common::position;
use crate::present::{history, reasoning};
use crate::reducer::Scene;

pub fn results(party: &View, scene: &Scene) -> Option<Html> {
    let inning = party.inning.as_ref().filter(|inning| inning.phase == Phase::Settled)?;
    let players = party.standings.iter().filter(|player| !player.missed.contains(&(inning.number - 1)));
    let right = players.clone().filter(|player| matches!(player.results.last(), Some(Some(_)))).count();
    let solution = match &inning.exercise {
        Some(task) => Some(walk(task, inning.steps_shown, scene)),
        None => inning.secret.map(|secret| readout::the_secret(scene.t, secret)),
    };
    let leaders = scores::standings(party, scene, scores::Layout::Totals);
    Some(screen::results(scene.t, scene.t.class_had_it_right(right, players.count()), solution, leaders))
}

/// The solution, up to the step that is `shown`.
fn walk(task: &Task, shown: usize, scene: &Scene) -> Html {
    let (t, card) = (scene.t, history::solo_card(task.rules, task.given.iter().copied()));
    let rows = history::wide(scene, &card, &Default::default());
    if let Some(pitches @ 2..) = task.pitches {
        let words = match shown {
            0 => t.class_walk_start().into(),
            1 => t.class_walk_numbers(t.list(&task.numbers)),
            _ => (if pitches == 2 { t.save_tells_apart() } else { t.save_leaves_savable() }).into(),
        };
        let sure = if shown >= 2 {
            Closer::new(task.rules).sure_pitches(&task.numbers, pitches).next()
        } else {
            None
        };
        let groups = sure.map(|pitch| split(&reasoning::groups(scene, task.rules, &task.numbers, pitch)));
        return screen::walk(t, rows, words, groups, shown, 2);
    }
    let steps = position::solution(scene.cx);
    let Some(step) = shown.checked_sub(1).and_then(|place| steps.get(place)) else {
        return screen::walk(t, rows, t.class_walk_start().into(), None, shown, steps.len());
    };
    let answer = task.numbers.first().filter(|_| shown == steps.len());
    let answer = answer.map(|&secret| readout::the_secret(t, secret));
    let rows = history::lit(rows, &reasoning::highlight(step));
    screen::walk(t, rows, t.reason(step, scene.cx.scoring()), answer, shown, steps.len())
}
