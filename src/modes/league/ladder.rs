//! How far up the league the player is, worked out from the records, and the page that shows it.

use std::cmp::Ordering;

use baseball_rules::{Outcome, Seat, Series};
use baseball_solver::protocol::Opponent;

use super::{CONTEST, League};
use crate::{
    modes::{
        dodge::{self, Dodge},
        rival,
    },
    present::Scene,
    route::Route,
    store::{Store, Verdict},
    view::{Block, Control, Icon, LinkTile, PageView, Text, Tone},
};

/// The wins that take a series.
pub const WINS: u16 = 2;

pub struct Ladder {
    /// The opponents beaten, the dodging pitcher last.
    pub steps: usize,
    /// Against the next one.
    pub series: Series,
}

impl Ladder {
    pub fn of(store: &Store) -> Self {
        let mut ladder = Self { steps: 0, series: Series::default() };
        for game in store
            .ledger(rival::SHELF.kind, CONTEST.rules())
            .games
            .iter()
            .filter(|game| game.batch.terms.league)
        {
            if ladder.next().is_some_and(|next| game.batch.terms.opponent.as_deref() == Some(next.id())) {
                ladder.series = ladder.series.with(Some(match game.verdict {
                    Verdict::Won => Outcome::Won(Seat::First),
                    Verdict::Lost => Outcome::Won(Seat::Second),
                    Verdict::Draw => Outcome::Draw,
                }));
                ladder.steps += usize::from(ladder.series.wins[Seat::First] == WINS);
                if ladder.series.wins.contains(&WINS) {
                    ladder.series = Series::default();
                }
            }
        }
        ladder.steps +=
            usize::from(ladder.next().is_none() && dodge::has_been_matched(store, CONTEST.rules()));
        ladder
    }

    pub fn next(&self) -> Option<Opponent> {
        Opponent::ALL.get(self.steps).copied()
    }

    pub fn next_game(&self) -> Route {
        self.next().map_or(Dodge(CONTEST.rules()).into(), |opponent| League::Series(opponent).into())
    }
}

pub fn page(Scene { t, world, .. }: &Scene) -> PageView {
    let ladder = Ladder::of(&world.store);
    let [won, lost] = ladder.series.wins;
    let tile = |step: usize, face, name: &str, about: &str, route: Route| LinkTile {
        tag: match step.cmp(&ladder.steps) {
            Ordering::Less => Some(format!("✓ {}", t.ranks[step + 1])),
            Ordering::Equal => Some(format!("{} {won} : {lost}", t.up_next)),
            Ordering::Greater => None,
        },
        ..LinkTile::new(
            Icon::Face(face),
            name,
            about,
            if step == ladder.steps { ladder.next_game() } else { route },
        )
        .id("rung")
    };
    let rung = |(step, one): (usize, Opponent)| {
        tile(step, one.id(), t.opponent_name(one), t.opponent_about(one), League::Friendly(one).into())
    };
    let last = tile(Opponent::ALL.len(), dodge::FACE, t.dodger, t.dodger_rung, Dodge(CONTEST.rules()).into());
    let next = ladder.next().map_or(t.dodger, |opponent| t.opponent_name(opponent));
    let blocks = vec![
        Block::Scoreboard(vec![
            Block::aside(t.your_rank),
            Text { tone: Tone::Display, ..Text::plain(t.ranks[ladder.steps]) }.id("rank").into(),
            Block::text(t.league_about),
            Control::new(t.with(t.play_against, &next), ladder.next_game()).main().id("play").into(),
        ]),
        Block::Links(Opponent::ALL.into_iter().enumerate().map(rung).chain([last]).collect()),
        Block::aside(t.friendlies_about),
    ];
    PageView::of_blocks(t.league, blocks)
}
