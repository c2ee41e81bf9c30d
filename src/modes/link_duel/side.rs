//! One player's side of a duel, as this device keeps it.

use baseball_rules::link_duel::LinkDuel;
use baseball_rules::{Date, Seat};
use serde::{Deserialize, Serialize};

use super::view::Replay;
use super::{Duel, KEPT_STEM};
use crate::reducer::{Context, GameMode, Notice, path};
use crate::routes::Route;
use crate::sharing::challenges;
use crate::store::{Board, decode};

/// A finished duel loses its board after this many days. Its links still open it.
const KEPT_DAYS: u32 = 60;

#[derive(Serialize, Deserialize)]
pub struct Side {
    pub duel: LinkDuel,
    pub seat: Seat,
    moved: Date,
    #[serde(skip)]
    pub replay: Replay,
}

impl Side {
    pub fn new(duel: LinkDuel, seat: Seat, cx: &Context) -> Self {
        Self { duel, seat, moved: cx.clock.today, replay: Replay::default() }
    }

    /// Several friends in one chat can take up the same secret, and each has a duel of their own.
    pub(super) fn place(&self) -> Duel {
        let second = self.duel.players[Seat::Second].map(|id| id.to_string()).unwrap_or_default();
        Duel(format!("{}{second}", self.duel.serial))
    }

    /// This player's side of a link's duel, unless it is between two others.
    pub fn taken(duel: &LinkDuel, cx: &Context) -> Option<Self> {
        let (me, mut side) = (cx.store.me()?, Self::new(duel.clone(), Seat::First, cx));
        let is_mine = |seat: &Seat| duel.players[*seat].is_some_and(|id| me.ids().contains(&id));
        side.seat = match Seat::BOTH.into_iter().find(is_mine) {
            Some(seat) => seat,
            None if duel.unclaimed_challenge().is_some_and(|sent| challenges::is_own(&sent, &cx.store)) => {
                side.duel.players[Seat::First] = Some(me.id);
                Seat::First
            }
            None if duel.players[Seat::Second].is_none() => {
                side.duel.players[Seat::Second] = Some(me.id);
                Seat::Second
            }
            // The same person, on a device where they have said so.
            None => side.kept(cx)?.1.seat,
        };
        Some(side)
    }

    /// It is a first link that anyone could take up, or one that this player has yet to answer with a number.
    pub fn is_only_offered(&self) -> bool {
        self.seat == Seat::Second
            && self.duel.hunt(Seat::First).is_none()
            && self.duel.series == Default::default()
    }

    pub fn all(cx: &Context) -> impl Iterator<Item = (&Board, Self)> {
        cx.store.boards().filter_map(Self::on)
    }

    fn on(board: &Board) -> Option<(&Board, Self)> {
        let place = Duel(path::after(&board.name, KEPT_STEM)?.into());
        Some((board, decode(&board.state).filter(|side| place.accepts(side))?))
    }

    fn kept<'a>(&self, cx: &'a Context) -> Option<(&'a Board, Self)> {
        Self::on(cx.store.board(self.place().route().path())?)
    }

    /// Stores it, together with what this device already has of it, and returns its route.
    pub fn keep(self, cx: &mut Context) -> Result<Route, Notice> {
        match self.kept(cx) {
            Some((board, mut side)) => {
                side.duel.merge(&self.duel, side.seat);
                cx.store_board(board.clone(), &Self { moved: self.moved, ..side });
            }
            None => cx.store_game(&self.place(), &self)?,
        }
        let is_old = |(board, side): &(&Board, Self)| {
            board.recorded && side.moved.ordinal() + KEPT_DAYS < cx.clock.today.ordinal()
        };
        let old: Vec<_> =
            Self::all(cx).filter(is_old).map(|(board, side)| (board.name.clone(), side.finished())).collect();
        for (name, duel) in old {
            cx.store.edit_me(|me| duel.into_iter().for_each(|duel| me.note_duel(duel)));
            cx.store.forget_board(&name);
        }
        Ok(self.place().route())
    }
}
