//! A party's standings, podium and boards.

use baseball_room::party::{Action, Attendance, Phase, Standing, View};
use baseball_rules::Seat;

use super::{
    act,
    screen::{FinaleView, reaction},
};
use crate::{
    components::{ColumnView, StandingView, StandingsView},
    i18n::{Texts, duration},
    present::history,
    reducer::{Confirmation, Scene},
    routes,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One line over a board, with little room.
    Strip,
    Table,
    /// At the end, where one inning's result would not explain the points of several.
    Totals,
}

fn name(t: &Texts, player: &Standing) -> String {
    player.name.or(&t.versus.player.with(player.jersey)).to_owned()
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
        return t.party.players_here.with(party.standings.len());
    };
    let count = t.party.inning_of.with(inning.number, options.innings);
    match inning.phase {
        Phase::Live { seconds } => format!("{count} · {}", duration(seconds)),
        Phase::Countdown { .. } | Phase::Settled => count,
    }
}

pub fn champion(party: &View, t: &Texts) -> String {
    match party.standings.first() {
        Some(best) if best.points > 0 => t.ending.name_wins.with(distinct_name(t, party, best)),
        _ => t.ending.draw.into(),
    }
}

fn result(t: &Texts, party: &View, player: &Standing, layout: Layout) -> String {
    match player.solve {
        _ if layout == Layout::Totals && party.options.is_some_and(|options| options.innings > 1) => {
            String::new()
        }
        Some(solve) if layout == Layout::Strip => format!("✓ {}", t.records.guess_count.with(solve.guesses)),
        Some(solve) => format!(
            "✓ {} · {}",
            t.records.guess_count.with(solve.guesses),
            duration(u64::from(solve.millis) / 1000)
        ),
        None if player.is_finished => t.challenge.not_found.into(),
        None if player.tries > 0 => t.records.guess_count.with(player.tries),
        None => String::new(),
    }
}

pub fn standings(party: &View, scene: &Scene, layout: Layout) -> StandingsView {
    let t = scene.texts();
    let removal = |player: &Standing| {
        let name = distinct_name(t, party, player);
        (
            t.party.remove_name.with(&name),
            Confirmation::new(
                t.party.ask_remove.with(&name),
                t.party.remove,
                act(Action::Remove(player.jersey)),
            ),
        )
    };
    let row = |(place, player): (usize, &Standing)| StandingView {
        key: player.jersey.into(),
        rank: (player.points > 0).then_some(place + 1),
        name: name(t, player),
        number: jersey(t, party, player),
        is_me: player.is_me,
        tags: match player.attendance {
            Attendance::Here => Vec::new(),
            Attendance::Away => vec![t.room.away],
            Attendance::Left => vec![t.party.has_left],
            Attendance::Late => vec![t.party.next_inning],
        },
        result: result(t, party, player, layout),
        guesses: player.solve.map(|solve| solve.guesses.into()),
        lamps: match (party.options, player.score) {
            (Some(options), Some(score)) if !player.is_finished => {
                vec![history::score(scene, options.rules, score, true)]
            }
            _ => Vec::new(),
        },
        points: party.inning.is_some().then(|| t.party.points.with(player.points)),
        reaction: player.reaction.map(|one| reaction(t, one)),
        removal: (party.is_host && layout == Layout::Table && !player.is_me).then(|| removal(player)),
    };
    StandingsView { rows: party.standings.iter().enumerate().map(row).collect(), row_id: "standing" }
}

pub fn finale(party: &View, scene: &Scene) -> FinaleView {
    let t = scene.texts();
    let medallists = party.standings.iter().take(3).filter(|player| player.points > 0);
    let has_guesses = |id: &str| scene.cx.store.recent_record(id).is_some_and(|record| record.guesses() > 0);
    let reviewed = (1..).zip(&party.game_ids).filter(|(_, id)| has_guesses(id));
    let boards = |inning: usize| {
        let column = |player: &Standing| {
            let card = player.boards.get(inning).filter(|card| !card.rows.is_empty())?;
            let history = history::narrow(scene, card, "their-row");
            Some(ColumnView { title: distinct_name(t, party, player), tag: None, history })
        };
        party.standings.iter().filter_map(column).collect()
    };
    FinaleView {
        podium: medallists
            .map(|player| (distinct_name(t, party, player), t.party.points.with(player.points)))
            .collect(),
        totals: standings(party, scene, Layout::Totals),
        reviews: reviewed.map(|(inning, id)| (inning, routes::review(id, Seat::First))).collect(),
        boards: (0..party.game_ids.len()).map(boards).collect(),
    }
}
