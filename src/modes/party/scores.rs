//! A party's standings, podium and boards.

use baseball_room::party::{Action, Attendance, Phase, Reaction, Standing, View};
use baseball_rules::{Scorecard, Seat};

use super::act;
use crate::{
    i18n::{Texts, duration},
    present::Scene,
    route::Route,
    view::{Block, Column, Confirmation, Control, HistoryView, Icon, RowLayout, StandingView, StandingsView},
};

fn name(t: &Texts, player: &Standing) -> String {
    player.name.or(&t.with(t.player, &player.jersey)).to_owned()
}

/// Only namesakes show their numbers, which could be taken for ranks.
fn jersey(t: &Texts, party: &View, player: &Standing) -> Option<String> {
    let own = name(t, player);
    let is_namesake = |other: &Standing| other.jersey != player.jersey && name(t, other) == own;
    party.standings.iter().any(is_namesake).then(|| format!("#{}", player.jersey))
}

fn distinct_name(t: &Texts, party: &View, player: &Standing) -> String {
    let name = name(t, player);
    jersey(t, party, player).map_or(name.clone(), |jersey| format!("{name} {jersey}"))
}

/// The inning, and the time that it has left.
pub fn progress(t: &Texts, party: &View) -> String {
    let Some((inning, options)) = party.inning.as_ref().zip(party.options) else {
        return t.with(t.players_here, &party.standings.len());
    };
    let count = t.fill(t.inning_of, &[&inning.number, &options.innings]);
    match inning.phase {
        Phase::Live { seconds } => format!("{count} · {}", duration(seconds)),
        Phase::Countdown { .. } | Phase::Settled => count,
    }
}

pub fn champion(party: &View, t: &Texts) -> String {
    match party.standings.first().filter(|best| best.points > 0) {
        Some(best) => t.with(t.name_wins, &distinct_name(t, party, best)),
        None => t.draw.into(),
    }
}

/// Its sign, and its name.
pub fn reaction(t: &Texts, reaction: Reaction) -> (&'static str, &'static str) {
    match reaction {
        Reaction::Applause => ("👏", t.react_applause),
        Reaction::Fire => ("🔥", t.react_fire),
        Reaction::Shock => ("😱", t.react_shock),
        Reaction::Again => ("🔁", t.ask_for_another),
    }
}

pub fn table(party: &View, scene: &Scene) -> Block {
    Block::Standings(standings(party, scene, Layout::Table))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One line over a board, with little room.
    Strip,
    Table,
    /// At the end, where one inning's result would not explain the points of several.
    Totals,
}

pub fn standings(party: &View, scene: &Scene, layout: Layout) -> StandingsView {
    let (t, has_begun) = (scene.t, party.inning.is_some());
    let can_remove = party.is_host && layout == Layout::Table;
    let row = |(place, player): (usize, &Standing)| {
        let question = t.with(t.ask_remove, &distinct_name(t, party, player));
        let remove = Confirmation::new(question, t.remove, act(Action::Remove(player.jersey)));
        let remove = Control::new(t.with(t.remove_name, &distinct_name(t, party, player)), remove);
        let result = match player.solve {
            _ if layout == Layout::Totals && party.options.is_some_and(|options| options.innings > 1) => {
                String::new()
            }
            Some(solve) if layout == Layout::Strip => format!("✓ {}", t.with(t.guess_count, &solve.guesses)),
            Some(solve) => format!(
                "✓ {} · {}",
                t.with(t.guess_count, &solve.guesses),
                duration(u64::from(solve.millis) / 1000)
            ),
            None if player.is_finished => t.not_found.into(),
            None if player.tries > 0 => t.with(t.guess_count, &player.tries),
            None => String::new(),
        };
        let lamps = party.options.zip(player.score).filter(|_| !player.is_finished);
        StandingView {
            key: player.jersey.into(),
            rank: (player.points > 0).then_some(place + 1),
            name: name(t, player),
            number: jersey(t, party, player),
            is_me: player.is_me,
            tags: Vec::from_iter(match player.attendance {
                Attendance::Here => None,
                Attendance::Away => Some(t.away),
                Attendance::Left => Some(t.has_left),
                Attendance::Late => Some(t.next_inning),
            }),
            result,
            guesses: player.solve.map(|solve| solve.guesses.into()),
            lamps: Vec::from_iter(lamps.map(|(options, score)| scene.score(options.rules, score, true))),
            points: has_begun.then(|| t.with(t.points, &player.points)),
            reaction: player.reaction.map(|one| reaction(t, one)),
            action: (can_remove && !player.is_me).then(|| remove.icon(Icon::Close).id("remove")),
        }
    };
    StandingsView { rows: party.standings.iter().enumerate().map(row).collect(), row_id: "standing" }
}

/// The podium and the table, and then this player's reviews and everyone's boards.
pub fn finale(party: &View, scene: &Scene) -> Vec<Block> {
    let t = scene.t;
    let medallists = party.standings.iter().take(3).filter(|player| player.points > 0);
    let podium = medallists.map(|player| (distinct_name(t, party, player), t.with(t.points, &player.points)));
    let review = |(number, id): (usize, &String)| {
        let route = Route::Review(id.clone(), Seat::First);
        scene.world.store.recent_record(id).filter(|record| record.guesses() > 0)?;
        Some(Control::new(t.with(t.review_of, &t.with(t.inning, &number)), route))
    };
    let boards = |inning: usize| {
        let column = |player: &Standing| {
            let card: &Scorecard = player.boards.get(inning).filter(|card| !card.rows.is_empty())?;
            let history = HistoryView {
                row_id: "their-row",
                ..scene.history(card, &Default::default(), RowLayout::Narrow)
            };
            Some(Column { title: distinct_name(t, party, player), tag: None, history })
        };
        let columns = party.standings.iter().filter_map(column).collect();
        Block::Folded(t.with(t.everyones_boards, &(inning + 1)), vec![Block::Comparison(columns)])
    };
    let mut blocks = vec![
        Block::Podium(podium.collect()),
        Block::Standings(standings(party, scene, Layout::Totals)),
        Block::Buttons((1..).zip(&party.game_ids).filter_map(review).collect()),
    ];
    blocks.extend((0..party.game_ids.len()).map(boards));
    blocks
}
