//! What the league of version 2 had reached. It kept only its games, in which two wins took a step.

use baseball_rules::Rules;
use baseball_solver::protocol::{Dodge, Opponent};

use crate::career::kind;
use crate::store::{Store, Verdict};

const RULES: Rules = Rules::ROOKIE;

pub(super) fn steps_after(mut steps: usize, store: &Store) -> usize {
    let (mut wins, mut losses) = (0, 0);
    for game in &store.ledger(&kind::COMPUTER, RULES).games {
        let (terms, next) = (&game.batch.terms, Opponent::ALL.get(steps).map(|next| next.into_str()));
        if terms.league && next.is_some() && terms.opponent.as_deref() == next {
            wins += usize::from(game.verdict == Verdict::Won);
            losses += usize::from(game.verdict == Verdict::Lost);
            if wins == 2 || losses == 2 {
                (steps, wins, losses) = (steps + wins / 2, 0, 0);
            }
        }
    }
    if steps == Opponent::ALL.len() && has_matched_the_dodger(store, RULES) {
        steps += 1;
    }
    steps
}

/// Whether the dodging batter has been beaten, with no help, in the fewest guesses possible.
pub fn has_matched_the_dodger(store: &Store, rules: Rules) -> bool {
    let ledger = store.ledger(&kind::DODGE, rules);
    Dodge::fewest_guesses(rules).is_some_and(|fewest| {
        ledger.games.iter().any(|game| game.is_clean_win() && game.guesses <= fewest.into())
    })
}
