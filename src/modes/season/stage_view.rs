//! What every stage adds to its board: the park, the goals, and the way on.

use baseball_solver::protocol::Dodge;
use yew::Html;

use super::screen::{self, Outcome, StageView};
use crate::career::season::{self, Play, Stage, Twist};
use crate::present::{self, BoardConfig, characters};
use crate::reducer::BoardScene;

pub struct TryResult {
    /// `None` until the try has been graded.
    pub stars: Option<usize>,
    pub is_passed: bool,
    /// It beat a first season's opponent, which brings a new rank and a park to wear.
    pub is_promotion: bool,
}

/// `config` has what the stage's game says of its board.
pub fn of(stage: Stage, scene: &BoardScene, mut config: BoardConfig, result: TryResult) -> StageView {
    let (t, store, plan) = (scene.texts(), &scene.cx.store, stage.park.plan());
    (config.batter, config.scenery) = (Some(characters::of(plan.opponent)), Some(plan.scenery));
    config.is_learnt = stage.play().lesson().is_some_and(|lesson| lesson.is_learnt(store));
    (config.ending.is_win, config.ending.hides_bests) = (Some(result.is_passed), true);
    config.ending.stars = result.stars;
    config.ending.award =
        result.is_promotion.then(|| t.season_promoted(season::rank(t, stage.park.number())));
    let can_wear = result.is_promotion && scene.settings.scenery != config.scenery;
    StageView {
        goals: stage.goals().map(|goal| goal.in_words(t)),
        stars: result.stars,
        outcome: match (result.is_passed, result.stars) {
            (true, _) => Outcome::Passed(stage.following(store).new_try()),
            (false, Some(_)) => Outcome::Failed,
            (false, None) => Outcome::Ungraded,
        },
        wear: can_wear.then(|| scene.setting(|new| new.scenery = config.scenery)),
        board: present::board(scene, config),
    }
}

/// What is said before a whole game's first row.
pub fn intro(stage: Stage, scene: &BoardScene) -> Html {
    let (t, rules, opponent) = (scene.texts(), scene.table.card.rules, stage.park.plan().opponent);
    let (batter, terms) = (t.batter(opponent), t.rules_in_full(rules));
    match stage.play() {
        Play::Boss(_) if opponent.is_some() => {
            screen::intro(batter.name.into(), batter.weakness, [t.season_duel_about().into(), terms])
        }
        Play::Boss(_) => {
            let task = t.season_chase_about(Dodge::fewest_guesses(rules).unwrap_or_default());
            screen::intro(batter.name.into(), batter.weakness, [task, terms])
        }
        play => {
            let about = if matches!(play, Play::Game(_, Twist::Hard)) {
                t.rules_hard_about()
            } else {
                t.season_game_about()
            };
            screen::intro(t.board_goal(rules.length()), about, [t.season_slip_about().into(), terms])
        }
    }
}
