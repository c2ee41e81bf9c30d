//! Where an ending leads a new player.

use baseball_rules::Seat;
use yew::{Html, html};

use crate::career::{kind, season};
use crate::components::{Button, Look};
use crate::reducer::BoardScene;
use crate::routes;
use crate::routes::Route;
use crate::store::{Mistake, Verdict};

/// With fewer wins than this, a loss leads to a lesson.
const BEGINNERS_WINS: u32 = 3;

/// The main button, where that is not the mode's own.
pub fn for_beginner(scene: &BoardScene) -> Option<Html> {
    let (t, cx, verdict) = (scene.t, scene.cx, scene.table.verdict()?);
    let [solo_wins, daily_wins] = [kind::SOLO, kind::DAILY].map(|kind| cx.store.total(&kind).won);
    let button =
        |id, label: &'static str, action: Route| html! { <Button {id} {label} look={Look::Main} {action} /> };
    if verdict == Verdict::Won {
        let leads_on = solo_wins == 1 && !season::has_begun(&cx.store);
        return leads_on.then(|| button("next-stage", t.season_start(), routes::next_stage()));
    }
    if solo_wins + daily_wins >= BEGINNERS_WINS {
        return None;
    }
    let mistake = commonest_mistake(scene)?;
    let label = match mistake {
        Mistake::DeadDigit => t.ending_learn_misses(),
        Mistake::Count => t.ending_learn_counts(),
        Mistake::Place | Mistake::LastStep => t.ending_learn_places(),
    };
    Some(button("next-step", label, routes::lesson_on(mistake)))
}

/// `None` for a game too short to tell. It needs no solver, so the button never changes under a thumb.
fn commonest_mistake(scene: &BoardScene) -> Option<Mistake> {
    let clues = scene.table.card.clues(Seat::First);
    let slips = clues.iter().enumerate().flat_map(|(place, thrown)| {
        let ignored = clues[..place].iter().filter(|clue| !clue.allows(thrown.guess));
        ignored.map(|&clue| Mistake::against(thrown.guess, clue))
    });
    let slips: Vec<Mistake> = slips.collect();
    // Throwing digits that are out is the first thing to unlearn.
    if slips.contains(&Mistake::DeadDigit) {
        return Some(Mistake::DeadDigit);
    }
    let times = |kind: &Mistake| slips.iter().filter(|&slip| slip == kind).count();
    if clues.len() > 1 { [Mistake::Place, Mistake::Count].into_iter().max_by_key(times) } else { None }
}
