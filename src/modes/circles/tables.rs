//! A circle's tables: one game's, and the week's.

use baseball_rules::{
    Date,
    circle::{Circle, Finish, Fixture, Subject},
    player::PlayerId,
};

use super::{own, route_of};
use crate::{
    present::Scene,
    view::{StandingView, StandingsView},
    world::World,
};

/// Its own name, or else its first two members'.
pub fn name(Scene { t, world, .. }: &Scene, circle: &Circle) -> String {
    let others = circle.members.iter().filter(|member| !is_me(world, member.id));
    let names: Vec<String> = others.map(|member| t.name_of(&member.label.name, member.id)).collect();
    let unnamed = match names.len() {
        0 => t.my_circle.into(),
        1 | 2 => names.join(", "),
        count => format!("{} +{}", names[..2].join(", "), count - 2),
    };
    circle.label.name.or(&unnamed).into()
}

fn is_me(world: &World, player: PlayerId) -> bool {
    world.store.me().is_some_and(|me| me.id == player)
}

fn player(Scene { t, world, .. }: &Scene, circle: &Circle, id: PlayerId) -> StandingView {
    let name_of = |id| t.name_of(&circle.label_of(id).name, id);
    let has_namesake =
        circle.members.iter().any(|other| other.id != id && other.label.name == circle.label_of(id).name);
    StandingView {
        key: id.0.into_iter().fold(0, |key, byte| key << 8 | u64::from(byte)),
        name: name_of(id),
        number: (has_namesake && !circle.label_of(id).name.as_str().is_empty())
            .then(|| format!("#{}", id.jersey())),
        is_me: is_me(world, id),
        ..StandingView::default()
    }
}

/// Until this player is done with the secret, it has nothing that could help.
pub fn of_game(scene: &Scene, circle: &Circle, game: &Fixture) -> StandingsView {
    let (t, is_open) = (scene.t, own::is_done_with(&game.subject, scene.world));
    let is_puzzle = matches!(game.subject, Subject::Puzzle(..));
    let rules = route_of(&game.subject)
        .address()
        .and_then(|address| address.setup().rules)
        .filter(|_| is_open && !is_puzzle);
    let row = |(id, finish): &(PlayerId, Finish)| {
        let result = match finish.solved {
            false => t.not_found.into(),
            true if is_puzzle => format!("✓ {}", t.solved),
            true => format!("✓ {}", t.with(t.guess_count, &finish.guesses)),
        };
        let tags = [(finish.assisted, t.assisted), (finish.late, t.late)];
        StandingView {
            rank: finish.solved.then(|| game.rank(finish)),
            result: finish
                .skill
                .filter(|_| is_open)
                .map_or(result.clone(), |skill| format!("{result} · {} {skill}", t.skill)),
            guesses: finish.solved.then_some(finish.guesses.into()),
            tags: tags.into_iter().filter(|&(applies, _)| applies && is_open).map(|(_, tag)| tag).collect(),
            lamps: finish.lamps.scores().filter_map(|score| Some(scene.score(rules?, score, true))).collect(),
            ..player(scene, circle, *id)
        }
    };
    StandingsView { rows: game.results.iter().map(row).collect(), row_id: "standing" }
}

pub fn pennant(scene: &Scene, circle: &Circle, day: Date) -> StandingsView {
    let (t, table) = (scene.t, circle.pennant(day));
    let row = |&(id, points): &(PlayerId, u32)| StandingView {
        rank: (points > 0).then(|| 1 + table.iter().filter(|&&(_, other)| other > points).count()),
        result: t
            .with(t.game_count, &circle.week_of(day).filter(|game| game.result_of(id).is_some()).count()),
        points: Some(t.with(t.points, &points)),
        ..player(scene, circle, id)
    };
    StandingsView { rows: table.iter().map(row).collect(), row_id: "pennant" }
}

/// "Today: #3 of 5", or how many have played.
pub fn summary(Scene { t, world, .. }: &Scene, game: &Fixture) -> String {
    let own = world.store.me().and_then(|me| game.result_of(me.id));
    let words = match own {
        Some(finish) => t.fill(t.rank_of, &[&game.rank(finish), &game.results.len()]),
        None => t.with(t.have_played, &game.results.len()),
    };
    if game.subject.date() == Some(world.clock.today) { t.with(t.today_is, &words) } else { words }
}
