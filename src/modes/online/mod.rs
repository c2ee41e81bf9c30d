//! Two people on two devices. The game itself is in the room, and this shows it.

mod board;
mod gate;
mod lobby;

use std::{convert::Infallible, fmt};

use baseball_room::{
    Invitation,
    protocol::{self, Action, Line, Round, Stage},
};
use baseball_rules::{Format, Preset, Rules, Scorecard, Seat};
use serde::{Deserialize, Serialize};

use super::{Contest, Deal, Mode, Move, Offer, Section, Setup, Shelf, Who, contest, path};
use crate::{
    i18n::Texts,
    message::{Msg, Notice, RoomMsg},
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::{Board, Terms, decode},
    table::{Table, Task},
    view::{BoardView, Icon, PageView, Title},
    world::{
        World,
        room::{self, Entrance},
    },
};

const INVITE_PATH: &str = "join";

#[derive(Clone, Debug, PartialEq)]
pub enum Online {
    Host(Contest),
    /// With an invite's token.
    Guest(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct InRoom {
    /// The game as it was last seen, for the home screen.
    seen: Option<Sighting>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sighting {
    seat: Seat,
    stage: Stage,
    round: Round,
}

fn sighting(world: &World) -> Option<Sighting> {
    let (room, round) = world.room.round()?;
    Some(Sighting { seat: room.seat, stage: room.stage, round: round.clone() })
}

fn is_a(contest: Contest, card: &Scorecard) -> bool {
    matches!(contest, Contest::Duel(_)) == (card.format == Format::Duel)
}

/// The route of a game that this player was invited to and is in the middle of.
fn under_way_as_guest(world: &World, fits: impl Fn(&Scorecard) -> bool) -> Option<Route> {
    let is_under_way = |board: &&Board| {
        let seen = decode::<InRoom>(&board.state).ok().and_then(|state| state.seen);
        seen.is_some_and(|Sighting { stage, round, .. }| {
            stage == Stage::Seated && !round.card.is_over() && fits(&round.card)
        })
    };
    let invited = world.store.boards().filter(|board| path::after(&board.route, INVITE_PATH).is_some());
    invited.filter(is_under_way).find_map(|board| board.route.parse().ok())
}

fn act(action: Action) -> Msg {
    Msg::Room(RoomMsg::Act(action))
}

impl Mode for Online {
    type State = InRoom;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(contest::PEOPLE);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        match path::token_after(path, INVITE_PATH) {
            Some(token) => Some(Ok(Self::Guest(token.to_owned()))),
            None => Some(Contest::parse(path::after(path, "online")?, Preset::Showdown)?.map(Self::Host)),
        }
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        let who = Who { id: "online", icon: Icon::Globe, name: t.online, about: t.online_about };
        let route = |contest| {
            under_way_as_guest(scene.world, |card| is_a(contest, card)).unwrap_or(Self::Host(contest).into())
        };
        Section::Versus(who).offers(Contest::tiles(t, route))
    }

    fn title(&self, t: &Texts) -> Title {
        match self {
            Self::Host(contest) => contest.title(t),
            Self::Guest(_) => Title::new(t.online, String::new()),
        }
    }

    fn setup(&self) -> Setup {
        match self {
            Self::Host(contest) => {
                let format = if let Contest::Race(_) = contest { Format::OpenRace } else { Format::Duel };
                let setup = protocol::Setup { rules: contest.rules(), format };
                let room = Some(Entrance::Host(setup));
                Setup { room, ..Setup::new(self, setup.rules, format) }
            }
            Self::Guest(token) => Setup {
                board: Some(self.to_string()),
                room: Some(Entrance::Guest(token.clone())),
                ..Setup::default()
            },
        }
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        if let Self::Host(contest) = self { Some(Self::Host(contest.with_rules(rules))) } else { None }
    }

    /// Every link to one room leads to the same seat in it, so a host who opens their own goes back to hosting.
    fn resolve(&self, world: &World) -> Route {
        let known = match self {
            Self::Host(contest) => {
                under_way_as_guest(world, |card| card.rules == contest.rules() && is_a(*contest, card))
            }
            Self::Guest(token) => Invitation::read(token).ok().and_then(|invitation| {
                world.store.rooms().find(|room| room.invite == invitation.bare)?.route.parse().ok()
            }),
        };
        known.unwrap_or_else(|| self.clone().into())
    }

    fn deal(&self, _: Deal<InRoom>, _: &mut World) -> Result<Option<InRoom>, Notice> {
        Ok(Some(InRoom::default()))
    }

    fn accepts(&self, state: &InRoom) -> bool {
        state.seen.as_ref().is_none_or(|seen| seen.round.card.is_legal())
    }

    fn table(&self, state: &InRoom, world: &World) -> Option<Table> {
        let is_live = world.room.is_at(&self.to_string());
        let room = if is_live { sighting(world) } else { state.seen.clone() }?;
        let (t, round) = (world.texts(), &room.round);
        let task = match room.stage {
            _ if round.card.is_over() => Task::Over,
            // An invite is shown only while it could be answered.
            Stage::Lobby if is_live && world.room.line() != Some(Line::Open) => return None,
            Stage::Lobby | Stage::Seated
                if round.card.format == Format::Duel && round.own_secret.is_none() =>
            {
                Task::Choose
            }
            Stage::Seated if round.started => Task::Guess,
            Stage::Lobby | Stage::Seated => Task::Wait,
            _ => return None,
        };
        let names = Seat::BOTH
            .map(|seat| round.names[seat].or(if seat == room.seat { t.you } else { t.opponent }).into());
        Some(Table {
            task,
            seat: room.seat,
            owner: room.seat,
            terms: Terms {
                names: round.names.clone(),
                online: true,
                hidden_digits: round.hide_digits,
                ..Terms::default()
            },
            revealed: round.revealed,
            own_secret: round.own_secret,
            waiting: round.waiting,
            is_graded: true,
            series: Some(round.series),
            ..Table::new(round.card.clone(), names)
        })
    }

    fn make(&self, _: &mut InRoom, the_move: Move, table: &Table, world: &mut World) -> Result<(), Notice> {
        let action = match the_move {
            Move::Enter(secret) if table.task == Task::Choose => Action::ChooseSecret(secret),
            Move::Enter(guess) => Action::Guess(guess),
            Move::GiveUp => Action::Resign,
        };
        room::act(world, action);
        Ok(())
    }

    fn advance(&self, state: &mut InRoom, _: &mut Board, world: &mut World) {
        if world.room.view.is_some() {
            state.seen = sighting(world);
        }
    }

    fn dress(&self, _: &InRoom, scene: &BoardScene, view: &mut BoardView) {
        if let Some((room, round)) = scene.world.room.round() {
            board::dress(room, round, scene, view);
        }
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(gate::page(self, scene))
    }
}

impl fmt::Display for Online {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Host(contest) => write!(f, "online/{contest}"),
            Self::Guest(token) => write!(f, "{INVITE_PATH}/{token}"),
        }
    }
}
