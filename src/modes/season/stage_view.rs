//! What every stage adds to its board: the park and its batter, the goals, and the way on.

use yew::Html;

use super::screen::{self, StageView};
use crate::career::season::{self, Showing, Stage};
use crate::present::{self, BoardConfig, characters, goal};
use crate::reducer::{BoardScene, Task};

/// `config` has what the stage's game says of its board.
pub fn of(
    stage: Stage,
    scene: &BoardScene,
    mut config: BoardConfig,
    showing: Showing,
    is_promotion: bool,
) -> StageView {
    let (t, store, plan) = (scene.t, scene.store, stage.park.plan());
    let (is_over, stars) = (scene.table.task == Task::Over, showing.stars(stage.goals()));
    let is_won = is_over && !showing.is_lost;
    let line = characters::line(scene, plan.opponent, None);
    config.speech = config.speech.or((!is_over).then_some(line));
    config.ending.quote = config.ending.quote.or(Some(line));
    (config.batter, config.scenery) = (Some(characters::of(plan.opponent)), Some(plan.scenery));
    config.is_learnt = stage.play().lesson().is_some_and(|lesson| lesson.is_learnt(store));
    (config.ending.is_win, config.ending.hides_bests, config.ending.stars) =
        (Some(is_won), true, Some(stars));
    let has_new_rank = is_promotion && stage.park.seasons_before() == 0;
    config.ending.award = has_new_rank.then(|| t.season_promoted(season::rank(t, stage.park.number())));
    let can_wear = has_new_rank && scene.settings.scenery != config.scenery;
    StageView {
        goals: stage.goals().map(|goal| (goal.in_words(t), showing.has_missed(goal))),
        stars,
        next: is_won.then(|| stage.following(store).new_try()),
        wear: can_wear.then(|| scene.settings.with(|new| new.scenery = config.scenery).into()),
        board: present::board(scene, config),
    }
}

/// What is said before a whole game's first row. The very first shows what strikes and balls are.
pub fn intro(stage: Stage, scene: &BoardScene) -> Html {
    let (t, rules) = (scene.t, scene.table.card.rules);
    let batter = t.batter(stage.park.plan().opponent);
    let how = if stage.place() == 0 { goal::with_example(scene, rules) } else { goal::plain(scene, rules) };
    screen::intro(t, stage.is_boss().then_some((batter.name, batter.rule)), &how, t.rules_in_full(rules))
}
