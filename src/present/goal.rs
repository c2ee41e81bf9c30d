//! What a board says before its first row.

use baseball_rules::{Code, Rules, Score};

use super::history;
use crate::components::{ExampleView, GoalView};
use crate::reducer::Scene;

pub fn plain(scene: &Scene, rules: Rules) -> GoalView {
    let t = scene.t;
    let key = scene.scoring(rules).key();
    GoalView { length: rules.length(), rules: t.rules_in_words(rules), example: None, key }
}

pub fn with_example(scene: &Scene, rules: Rules) -> GoalView {
    GoalView { example: Some(example(scene, rules)), key: None, ..plain(scene, rules) }
}

/// One guess, in the wording that is on screen.
pub fn example(scene: &Scene, rules: Rules) -> ExampleView {
    let (t, scoring, length) = (scene.t, scene.scoring(rules), rules.length());
    // Legal under every rule set, and at every length a strike and a ball.
    let [secret, guess] =
        [[3, 5, 6, 1, 2, 4], [3, 6, 4, 2, 5, 1]].map(|digits| Code::from_fn(length, |slot| digits[slot]));
    ExampleView {
        secret: history::digits_against(secret, guess),
        guess: history::digits_against(guess, secret),
        score: history::score(scene, rules, Score::judge(secret, guess), false),
        legend: [t.score_explain_strike(scoring), t.score_explain_ball(scoring), scoring.explain_nothing()],
    }
}
