//! A duel by link: three messages, and no server.

mod board;

use std::{convert::Infallible, fmt};

use baseball_rules::{
    Date, Format, Preset, Rules, Scorecard, Seat,
    link_duel::{LinkDuel, Stage},
    player::Id,
};
use serde::{Deserialize, Serialize};

use super::{Deal, Mode, Move, Offer, OpenBoard, Play, Section, Setup, Shelf, contest, path};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::{Board, Entry, Terms},
    table::{Table, Task},
    view::{BoardView, Icon, LinkTile, PageView, Title},
    world::World,
};

/// A duel that has not moved for this many days is forgotten. Its links still open it.
const KEPT_DAYS: u32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Mail {
    /// Where a first secret is chosen.
    New(Rules),
    Link(Box<LinkDuel>),
    /// A duel on this device: its serial, and its second player once there is one.
    Kept(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    duel: LinkDuel,
    seat: Seat,
    moved: Date,
}

impl Side {
    /// Several friends in one chat can take up the same secret, and each has a duel of their own.
    fn place(&self) -> Mail {
        let second = self.duel.players[Seat::Second].map(|id| id.to_string()).unwrap_or_default();
        Mail::Kept(format!("{}{second}", self.duel.serial))
    }

    fn play(self) -> Play {
        Play::Mail(self.place(), self)
    }

    /// This player's side of a link's duel, unless it is between two others.
    fn taken(duel: &LinkDuel, world: &World) -> Option<Self> {
        let (me, mut duel) = (world.store.me()?, duel.clone());
        let is_mine = |seat: &Seat| duel.players[*seat].is_some_and(|id| me.ids().contains(&id));
        let seat = match Seat::BOTH.into_iter().find(is_mine) {
            Some(seat) => seat,
            None if duel.players[Seat::Second].is_none() => {
                duel.players[Seat::Second] = Some(me.id);
                Seat::Second
            }
            // The same person, on a device where they have said so.
            None => {
                Self { duel: duel.clone(), seat: Seat::First, moved: world.clock.today }.kept(world)?.1.seat
            }
        };
        Some(Self { duel, seat, moved: world.clock.today })
    }

    fn kept(&self, world: &World) -> Option<(Board, Self)> {
        read(world.store.board(&self.place().to_string())?)
    }

    /// Stores it, together with what this device already has of it.
    fn keep(self, world: &mut World) -> Result<(), Notice> {
        let open = match self.kept(world) {
            Some((board, mut side)) => {
                side.duel.merge(&self.duel, side.seat);
                OpenBoard { board, play: Self { moved: self.moved, ..side }.play() }
            }
            None => OpenBoard::new(self.play(), world.draw_id()?),
        };
        world.store.put(Entry::Board(open.to_store()));
        let is_old =
            |(_, side): &(Board, Self)| side.moved.ordinal() + KEPT_DAYS < world.clock.today.ordinal();
        let old: Vec<_> = world.store.boards().filter_map(read).filter(is_old).collect();
        old.iter().for_each(|(board, _)| world.store.forget(&board.name));
        Ok(())
    }
}

fn read(board: &Board) -> Option<(Board, Side)> {
    match OpenBoard::of(Some(board).filter(|board| board.name.starts_with("mail/game/"))?)? {
        OpenBoard { board, play: Play::Mail(_, side) } => Some((board, side)),
        _ => None,
    }
}

impl Mode for Mail {
    type State = Side;
    type Command = Infallible;

    const SHELF: Option<Shelf> = Some(contest::PEOPLE);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        if let Some(token) = path::token_after(path, "d") {
            return Some(
                LinkDuel::from_token(token).map(|duel| Self::Link(Box::new(duel))).map_err(RouteError::Link),
            );
        }
        match path::token_after(path, "mail/game") {
            Some(key) => Some(Ok(Self::Kept(key.into()))),
            None => Some(path::rules_after(path, "mail", Preset::Classic)?.map(Self::New)),
        }
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let (t, sides) = (scene.t, scene.world.store.boards().filter_map(read));
        let mut offers = Section::Unfinished.offers(sides.filter_map(|(_, side)| board::tile(scene, &side)));
        let new = LinkTile::new(Icon::Swap, t.mail, t.mail_in_short, Self::New(Preset::Classic.rules()));
        offers.extend(Section::Friends.offers([new.id("link-duel")]));
        offers
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.mail, String::new())
    }

    fn setup(&self) -> Setup {
        match self {
            Self::New(rules) => Setup::new(self, *rules, Format::Duel),
            Self::Link(_) => Setup::default(),
            Self::Kept(_) => Setup { board: Some(self.to_string()), ..Setup::default() },
        }
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        matches!(self, Self::New(_)).then_some(Self::New(rules))
    }

    fn arrive(&self, world: &mut World) {
        let Self::Link(duel) = self else { return };
        let Some(side) = world.meet_me().ok().and_then(|_| Side::taken(duel, world)) else { return };
        if side.seat == Seat::First && side.duel.players[Seat::Second].is_some() {
            world.store.forget(&Self::Kept(duel.serial.to_string()).to_string());
        }
        // With no randomness there is no board, and the link's own page shows instead.
        let _ = side.keep(world);
    }

    fn resolve(&self, world: &World) -> Route {
        let side = if let Self::Link(duel) = self { Side::taken(duel, world) } else { None };
        side.filter(|side| side.kept(world).is_some()).map_or(self.clone(), |side| side.place()).into()
    }

    fn deal(&self, _: Deal<Side>, world: &mut World) -> Result<Option<Side>, Notice> {
        let Self::New(rules) = self else { return Ok(None) };
        let duel = LinkDuel::new(Id(world.draw_bytes()?), *rules, world.meet_me()?.id);
        Ok(Some(Side { duel, seat: Seat::First, moved: world.clock.today }))
    }

    fn accepts(&self, side: &Side) -> bool {
        side.duel.is_legal() && (*self == side.place() || *self == Self::New(side.duel.rules))
    }

    fn table(&self, side @ Side { duel, seat, .. }: &Side, world: &World) -> Option<Table> {
        let (t, seat) = (world.texts(), *seat);
        let own_name = world.store.settings().names[Seat::First].clone();
        let names = Seat::BOTH
            .map(|one| if one == seat { own_name.or(t.you).into() } else { board::friend(t, side) });
        let hunt = duel.hunt(seat);
        let alone =
            hunt.map_or(Scorecard::new(duel.rules, Format::Solo, Seat::First), |game| game.card().clone());
        let task = match duel.stage() {
            Stage::Setting(due) if due == seat => Task::Choose,
            Stage::Hunting(due) if due == seat => Task::Guess,
            Stage::Setting(_) | Stage::Hunting(_) => Task::Wait,
            Stage::Over => {
                return Some(Table {
                    late_rows: duel.late_rows(),
                    seat,
                    owner: seat,
                    terms: Terms { names: duel.names.clone(), hidden_digits: true, ..Terms::default() },
                    revealed: Seat::BOTH.map(|one| duel.hunt(one)?.revealed(Seat::First)),
                    series: Some(duel.series),
                    is_graded: true,
                    ..Table::new(duel.card(), names)
                });
            }
        };
        let revealed = [hunt.and_then(|game| game.revealed(Seat::First)); 2];
        Some(Table { task, revealed, is_judged_here: true, ..Table::new(alone, Default::default()) })
    }

    fn make(&self, side: &mut Side, the_move: Move, _: &Table, world: &mut World) -> Result<(), Notice> {
        let mut next = Side { moved: world.clock.today, ..side.clone() };
        match the_move {
            Move::Enter(code) => next.duel.enter(side.seat, code)?,
            Move::GiveUp => next.duel.resign(side.seat),
        }
        if let Self::New(_) = self {
            // The duel moves to a board of its own, and this one is free for the next.
            side.duel.serial = Id(world.draw_bytes()?);
            world.redirect = Some(next.place().into());
            return next.keep(world);
        }
        *side = next;
        Ok(())
    }

    fn advance(&self, _: &mut Side, board: &mut Board, _: &mut World) {
        board.began.take_if(|_| matches!(self, Self::New(_)));
    }

    fn dress(&self, side: &Side, scene: &BoardScene, view: &mut BoardView) {
        board::dress(side, scene, view);
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(board::page(scene, if let Self::Link(duel) = self { Some(duel) } else { None }))
    }
}

impl fmt::Display for Mail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::New(rules) => write!(f, "mail/{rules}"),
            Self::Link(duel) => write!(f, "d/{}", duel.to_token()),
            Self::Kept(key) => write!(f, "mail/game/{key}"),
        }
    }
}
