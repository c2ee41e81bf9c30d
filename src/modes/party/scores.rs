//! A party's standings, podium and boards.

use baseball_room::party::{Action, Attendance, Phase, Standing, View};
use baseball_room::protocol::Line;
use baseball_rules::{Name, Seat};

use super::screen::FinaleView;
use super::{act, names};
use crate::components::{StandingView, StandingsView};
use crate::i18n::{Texts, duration};
use crate::present::history;
use crate::reducer::{Confirmation, Scene};
use crate::rooms::reaction;
use crate::routes;

const MOST_NAMED: usize = 3;
const MOST_LEADERS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One line over a board, with little room.
    Strip,
    Table,
    /// At the end, where one inning's result would not explain the points of several.
    Totals,
}

pub fn name(t: &Texts, party: &View, jersey: u16, typed: &Name) -> String {
    names::shown(t, party.options.is_some_and(|options| options.draws_names), jersey, typed.as_str())
}

pub fn removal(t: &Texts, party: &View, player: &Standing) -> (String, Confirmation) {
    let name = distinct_name(t, party, player);
    (
        t.party_remove_name(&name),
        Confirmation::new(t.party_ask_remove(&name), t.party_remove(), act(Action::Remove(player.jersey))),
    )
}

fn jersey(t: &Texts, party: &View, player: &Standing) -> Option<String> {
    let name = |one: &Standing| name(t, party, one.jersey, &one.name);
    names::jersey_of_namesake(&name(player), player.jersey, party.standings.iter().map(name))
}

pub fn distinct_name(t: &Texts, party: &View, player: &Standing) -> String {
    let name = name(t, party, player.jersey, &player.name);
    jersey(t, party, player).map_or(name.clone(), |jersey| format!("{name} {jersey}"))
}

/// The inning, and the time that it has left.
pub fn progress(t: &Texts, party: &View) -> String {
    let Some((inning, options)) = party.inning.as_ref().zip(party.options) else {
        return t.party_players_here(
            party.standings.iter().filter(|one| one.attendance != Attendance::Left).count(),
        );
    };
    let count = t.party_inning_of(inning.number, options.innings);
    match inning.phase {
        Phase::Live { seconds: Some(seconds) } => format!("{count} · {}", duration(seconds)),
        Phase::Live { seconds: None } | Phase::Countdown { .. } | Phase::Closing | Phase::Settled => count,
    }
}

pub fn headline(t: &Texts, party: &View) -> String {
    if party.is_over() { champion(party, t) } else { progress(t, party) }
}

pub fn champion(party: &View, t: &Texts) -> String {
    match &names_of(t, party, |player| player.rank == Some(1))[..] {
        [] => t.ending_draw().into(),
        [winner] => t.ending_name_wins(winner),
        winners => t.party_shared_win(in_short(t, winners)),
    }
}

/// Whom the inning waits for, in words.
pub fn awaited(party: &View, t: &Texts) -> Option<String> {
    let names = names_of(t, party, |player| player.is_awaited);
    let here =
        party.standings.iter().filter(|one| one.is_awaited && one.attendance == Attendance::Here).count();
    match party.inning.as_ref()?.phase {
        Phase::Live { .. } if !names.is_empty() && party.is_class() => {
            Some(if here > 0 { t.class_still_thinking(here) } else { t.class_waiting_for_absent().into() })
        }
        Phase::Live { .. } if !names.is_empty() => Some(t.party_waiting_for(in_short(t, &names))),
        Phase::Live { .. } | Phase::Closing if party.line != Line::Open => Some(t.party_offline().into()),
        Phase::Live { .. } | Phase::Closing if party.host_is_here => Some(t.party_counting().into()),
        Phase::Live { .. } | Phase::Closing => Some(t.party_host_must_confirm().into()),
        Phase::Countdown { .. } | Phase::Settled => None,
    }
}

fn names_of(t: &Texts, party: &View, is_wanted: impl Fn(&Standing) -> bool) -> Vec<String> {
    party
        .standings
        .iter()
        .filter(|player| is_wanted(player))
        .map(|player| distinct_name(t, party, player))
        .collect()
}

fn in_short(t: &Texts, names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((named, more @ [_, ..])) => t.party_and_others(named.join(t.board_between_items()), more.len()),
        _ => names.join(t.board_between_items()),
    }
}

fn result(t: &Texts, party: &View, player: &Standing, layout: Layout) -> String {
    match player.solve {
        _ if layout == Layout::Totals && party.options.is_some_and(|options| options.innings > 1) => {
            String::new()
        }
        // Beside those who solved it, a word for the others would say who failed.
        _ if !player.is_me && !party.is_projector && party.is_class() => String::new(),
        Some(solve) if layout == Layout::Strip => format!("✓ {}", t.records_guess_count(solve.guesses)),
        Some(solve) => format!(
            "✓ {} · {}",
            t.records_guess_count(solve.guesses),
            duration(u64::from(solve.millis) / 1000)
        ),
        None if player.is_finished && party.is_class() => t.class_done().into(),
        None if player.is_finished => t.challenge_not_found().into(),
        None if player.tries > 0 => t.records_guess_count(player.tries),
        None => String::new(),
    }
}

pub fn standings(party: &View, scene: &Scene, layout: Layout) -> StandingsView {
    let t = scene.t;
    let row = |player: &Standing| StandingView {
        key: player.jersey.into(),
        rank: player.rank,
        name: name(t, party, player.jersey, &player.name),
        number: jersey(t, party, player),
        is_me: player.is_me,
        tags: match player.attendance {
            _ if player.is_late => vec![t.party_too_late()],
            Attendance::Here => Vec::new(),
            Attendance::Away => vec![t.room_away()],
            Attendance::Left => vec![t.party_has_left()],
            Attendance::Late if party.is_last_inning() => vec![t.party_watching()],
            Attendance::Late => vec![t.party_next_inning()],
        },
        result: result(t, party, player, layout),
        guesses: player.solve.map(|solve| solve.guesses.into()),
        scores: match (party.options, player.score) {
            (Some(options), Some(score)) if !player.is_finished => {
                vec![scene.short_score(options.rules, score)]
            }
            _ => Vec::new(),
        },
        points: party.inning.is_some().then_some(player.points),
        reaction: player.reaction.map(|one| reaction(t, one)),
        removal: (party.is_host && layout == Layout::Table && !party.is_over() && !player.is_me)
            .then(|| removal(t, party, player)),
    };
    // In a class, a pupil is on others' screens only for doing well.
    let is_shown = |&(place, player): &(usize, &Standing)| {
        !party.is_class()
            || party.inning.is_none()
            || player.is_me
            || player.rank.is_some_and(|rank| rank <= MOST_LEADERS)
            || place < MOST_LEADERS && player.solve.is_some()
    };
    StandingsView {
        rows: party.standings.iter().enumerate().filter(is_shown).map(|(_, player)| row(player)).collect(),
        row_id: "standing",
    }
}

pub fn finale(party: &View, scene: &Scene) -> FinaleView {
    let t = scene.t;
    let step = |rank: usize| {
        let points = party.standings.iter().find(|player| player.rank == Some(rank))?.points;
        Some((
            rank,
            in_short(t, &names_of(t, party, |player| player.rank == Some(rank))),
            t.party_points(points),
        ))
    };
    // A class sees nobody's failed board, and no skill score.
    let is_open = party.options.is_some_and(|options| options.host_plays && options.kind.grade().is_none());
    let has_guesses = |id: &str| scene.store.recent_record(id).is_some_and(|record| record.guesses() > 0);
    let reviewed = (1..).zip(&party.game_ids).filter(|(_, id)| is_open && has_guesses(id));
    let boards = |inning: usize| {
        let column = |player: &Standing| {
            let card = player.boards.get(inning).filter(|card| !card.rows.is_empty())?;
            Some(history::column(scene, distinct_name(t, party, player), card, "their-row"))
        };
        party.standings.iter().filter_map(column).collect()
    };
    FinaleView {
        podium: (1..=3).filter_map(step).collect(),
        totals: standings(party, scene, Layout::Totals),
        reviews: reviewed.map(|(inning, id)| (inning, routes::review(id, Seat::First))).collect(),
        boards: if is_open { (0..party.game_ids.len()).map(boards).collect() } else { Vec::new() },
    }
}
