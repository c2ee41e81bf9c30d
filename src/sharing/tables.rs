//! A circle's name, and its table of one game.

use baseball_rules::circle::{Circle, Finish, Fixture, Subject};
use baseball_rules::player::PlayerId;

use super::own_results;
use crate::components::{StandingView, StandingsView};
use crate::reducer::Scene;

/// Its own name, or else those of two friends who have played lately.
pub fn name(scene: &Scene, circle: &Circle) -> String {
    let t = scene.t;
    let members = circle.present(scene.today).members;

    let others = members.iter().filter(|member| !is_me(scene, circle, member.id));
    let names: Vec<String> = others.map(|member| t.name_of(&member.label.name, member.id)).collect();
    let unnamed = match names.len() {
        0 => t.circles_my_circle().into(),
        1 | 2 => names.join(", "),
        count => format!("{} +{}", names[..2].join(", "), count - 2),
    };
    circle.label.name.or(&unnamed).into()
}

pub fn is_me(scene: &Scene, circle: &Circle, player: PlayerId) -> bool {
    scene.store.me().is_some_and(|me| me.ids().into_iter().any(|id| circle.player(id) == player))
}

pub fn player(scene: &Scene, circle: &Circle, id: PlayerId) -> StandingView {
    let name = &circle.label_of(id).name;
    let has_namesake = circle.members.iter().any(|other| other.id != id && other.label.name == *name);
    StandingView {
        key: id.0.into_iter().fold(0, |key, byte| key << 8 | u64::from(byte)),
        name: scene.t.name_of(name, id),
        number: (has_namesake && !name.as_str().is_empty()).then(|| format!("#{}", id.jersey())),
        is_me: is_me(scene, circle, id),
        ..StandingView::default()
    }
}

/// Until this player is done with the secret, it has nothing that could help.
pub fn of_game(scene: &Scene, circle: &Circle, game: &Fixture) -> StandingsView {
    let (t, is_done) = (scene.t, own_results::is_done_with(&game.subject, scene.cx));
    let is_puzzle = matches!(game.subject, Subject::Puzzle(..));
    let rules = own_results::game_of(&game.subject, scene.cx).and_then(|game| game.setup.rules);
    let row = |(id, finish): &(PlayerId, Finish)| {
        let mut row = StandingView {
            rank: finish.solved.then(|| game.rank(finish)),
            result: match finish.solved {
                false => t.challenge_not_found().into(),
                true if is_puzzle => format!("✓ {}", t.puzzle_solved()),
                true => format!("✓ {}", t.records_guess_count(finish.guesses)),
            },
            guesses: finish.solved.then_some(finish.guesses.into()),
            ..player(scene, circle, *id)
        };
        if is_done {
            row.tags =
                [finish.assisted.then_some(t.board_assisted()), finish.late.then_some(t.circles_late())]
                    .into_iter()
                    .flatten()
                    .collect();
        }
        if is_done
            && !is_puzzle
            && let Some(rules) = rules
        {
            row.scores = finish.lamps.scores().map(|score| scene.short_score(rules, score)).collect();
        }
        row
    };
    StandingsView { rows: game.results.iter().map(row).collect(), row_id: "standing" }
}

/// "Today: #3 of 5", or how many have played.
pub fn summary(scene: &Scene, circle: &Circle, game: &Fixture) -> String {
    let (t, cx) = (scene.t, scene.cx);
    let words = match cx.store.me().and_then(|me| game.result_of(circle.player(me.id))) {
        Some(finish) => t.circles_rank_of(game.rank(finish), game.results.len()),
        None => t.circles_have_played(game.results.len()),
    };
    if game.subject.date() == Some(cx.clock.today) { t.circles_today_is(words) } else { words }
}
