//! What every stage adds to its board: the park, the goals, and the way on.

use baseball_solver::protocol::Dodge;
use yew::Html;

use super::screen::{self, Outcome, StageView};
use crate::career::season::{self, Park, Play, Stage, Twist};
use crate::components::{BoardView, EndingView, ParkView, StatusView};
use crate::present::characters;
use crate::reducer::BoardScene;

/// `stars` is `None` until the try has been graded.
pub fn of(
    stage: Stage,
    scene: &BoardScene,
    board: BoardView,
    stars: Option<usize>,
    is_passed: bool,
) -> StageView {
    let (t, store, plan) = (scene.texts(), &scene.cx.store, stage.park.plan());

    let ending = board.ending.map(|ending| {
        let is_forgiven = is_passed && !ending.is_win;
        let earned = ending.earned.filter(|_| scene.new_feats().is_some());
        let detail = if is_forgiven { Some(t.season_passed_anyway().into()) } else { ending.detail };
        EndingView { earned, detail, is_win: is_passed, ..ending }
    });
    let outcome = match (is_passed, stars) {
        (true, _) => Outcome::Passed(stage.following(store).new_try()),
        (false, Some(_)) => Outcome::Failed,
        (false, None) => Outcome::Ungraded,
    };

    StageView {
        goals: stage.goals().map(|goal| goal.in_words(t)),
        stars,
        outcome,
        wear: None,
        board: BoardView {
            park: ParkView {
                batter: characters::of(plan.opponent),
                scenery: Some(plan.scenery),
                ..board.park
            },
            status: StatusView {
                is_learnt: stage.play().lesson().is_some_and(|lesson| lesson.is_learnt(store)),
                ..board.status
            },
            ending,
            ..board
        },
    }
}

/// A first season's opponent brings a new rank, and a park to wear.
pub fn with_promotion(mut view: StageView, park: Park, scene: &BoardScene) -> StageView {
    let (t, scenery) = (scene.texts(), Some(park.plan().scenery));
    if let Some(ending) = view.board.ending.as_mut().filter(|_| park.seasons_before() == 0) {
        ending.earned = Some(t.season_promoted(season::rank(t, park.number())));
        view.wear = (scene.settings.scenery != scenery).then(|| scene.setting(|new| new.scenery = scenery));
    }
    view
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
