//! One row's guess beside the others that could have been thrown.

use baseball_rules::{Code, Rules};
use baseball_solver::protocol::{Comparison, Rated};

use super::screen::{ChoicesView, RankedView};
use crate::i18n::hundredths;
use crate::present::{self, reasoning};
use crate::reducer::Scene;

pub struct Guesses {
    pub played: Code,
    pub best: Code,
    /// What the player has asked about.
    pub tried: Option<Code>,
}

pub fn view(
    scene: &Scene,
    rules: Rules,
    found: &Comparison,
    Guesses { played, best, tried }: Guesses,
) -> ChoicesView {
    let t = scene.texts();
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
    let ranked = |rated: &Rated| RankedView {
        guess: rated.guess,
        mean: hundredths(rated.mean.into()),
        tag: (rated.guess == played)
            .then_some(t.coach_yours())
            .or((!rated.can_win).then_some(t.review_cannot_win())),
        is_tried: tried == Some(rated.guess),
    };
    ChoicesView {
        splits: [Some(own), better].into_iter().flatten().collect(),
        why,
        heading: if found.is_exact { t.review_ranking() } else { t.review_ranking_estimated() },
        ranked: found.ranked.iter().map(ranked).collect(),
        tried: tried
            .filter(|guess| ![played, best].contains(guess))
            .map(|guess| split(guess, t.review_tried())),
        refusal: present::refusal(scene),
    }
}
