//! One row's guess beside the others that could have been thrown.

use baseball_rules::{Code, Rules};
use baseball_solver::protocol::Comparison;
use yew::{Html, html};

use super::screen;
use crate::present::reasoning;
use crate::reducer::Scene;
use crate::{components, present};

/// `tried` is what the player has asked about.
pub fn view(
    scene: &Scene,
    rules: Rules,
    found: &Comparison,
    [played, best]: [Code; 2],
    tried: Option<Code>,
) -> Html {
    let t = scene.t;
    let split = |guess, whose| reasoning::split(scene, rules, &found.sample, found.candidates, guess, whose);
    let (own, better) =
        (split(played, t.coach_yours()), (best != played).then(|| split(best, t.review_better())));
    let why = better.as_ref().map(|better| {
        let [own_most, better_most] = [&own, better].map(|split| split.cells.first().copied().unwrap_or(0));
        let can_win = |guess| found.ranked.iter().any(|rated| rated.guess == guess && rated.can_win);
        let difference = if better_most < own_most {
            t.review_smaller_groups(best)
        } else if better.cells.len() > own.cells.len() {
            t.review_more_groups(best, better.cells.len(), own.cells.len())
        } else if can_win(best) && !can_win(played) {
            t.review_can_also_win(best)
        } else {
            t.review_easier_groups(best)
        };
        if can_win(best) { difference } else { t.sentences(&[&difference, t.review_cannot_be_it()]) }
    });
    let splits = html! {
        <>{ for [Some(own), better].iter().flatten().map(components::split) }if let Some(why) = why { <p data-testid="why">{ why }</p> }</>
    };
    let tried = tried
        .map(|guess| (guess, (guess != played && guess != best).then(|| split(guess, t.review_tried()))));
    screen::choices(t, found, played, splits, tried, &present::refusal(scene))
}
