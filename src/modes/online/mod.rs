//! Two people on two devices. The game itself is in the room, and this shows it.

mod gate;
mod screen;
mod view;

use std::convert::Infallible;

use baseball_room::protocol::{Action, Line, Round, Seating, View};
use baseball_room::{Invitation, protocol};
use baseball_rules::{Format, Preset, Scorecard, Seat};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::common::contest::Contest;
use crate::career::kind;
use crate::reducer::room::{Entrance, RoomMsg};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Move, Moves, Msg, Notice, Scene, Setup, Table,
    Task, Title, path, room,
};
use crate::routes;
use crate::routes::Route;
use crate::store::{Board, Terms, decode};

const HOST_PREFIX: &str = "online/";
const GUEST_STEM: &str = "join";

pub fn open(path: &str) -> Option<Destination> {
    if let Some(token) = path::token_after(path, GUEST_STEM) {
        return Some(Destination::game(Online::Guest(token.into())));
    }
    let contest = Contest::parse(path.strip_prefix(HOST_PREFIX)?, Preset::Showdown.rules())?;
    Some(Destination::of(contest, |contest| Destination::game(Online::Host(contest))))
}

enum Online {
    Host(Contest),
    /// With an invite's token.
    Guest(String),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct InRoom {
    /// The game as it was last seen, for the home screen.
    seen: Option<Sighting>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sighting {
    seat: Seat,
    #[serde(rename = "stage")]
    seating: Seating,
    round: Round,
}

fn sighting(cx: &Context) -> Option<Sighting> {
    let (room, round) = cx.room.live.round()?;
    Some(Sighting { seat: room.seat, seating: room.seating, round: round.clone() })
}

fn is_a(contest: Contest, card: &Scorecard) -> bool {
    matches!(contest, Contest::Duel(_)) == (card.format == Format::Duel)
}

/// The route of a game that this player was invited to and is in the middle of.
fn under_way_as_guest(cx: &Context, fits: impl Fn(&Scorecard) -> bool) -> Option<Route> {
    let is_under_way = |board: &&Board| {
        let seen = decode::<InRoom>(&board.state).and_then(|state| state.seen);
        seen.is_some_and(|Sighting { seating, round, .. }| {
            seating == Seating::Seated && !round.card.is_over() && fits(&round.card)
        })
    };
    let mut invited = cx.store.boards().filter(|board| path::after(&board.route, GUEST_STEM).is_some());
    invited.find(is_under_way).map(|board| Route::new(&board.route))
}

fn act(action: Action) -> Msg {
    Msg::Room(RoomMsg::Act(action))
}

fn room_setup(contest: Contest) -> protocol::Setup {
    let format = if let Contest::Race(_) = contest { Format::OpenRace } else { Format::Duel };
    protocol::Setup { rules: contest.rules(), format }
}

impl Online {
    fn route(&self) -> Route {
        match self {
            Self::Host(contest) => contest.route(HOST_PREFIX),
            Self::Guest(token) => routes::room_invite(token),
        }
    }

    fn live<'a>(&self, cx: &'a Context) -> Option<(&'a View, &'a Round)> {
        let room = &cx.room.live;
        if room.is_at(&self.route()) { room.round() } else { None }
    }
}

impl GameMode for Online {
    type State = InRoom;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        let setup = match *self {
            Self::Host(contest) => Setup { format: room_setup(contest).format, ..contest.setup(HOST_PREFIX) },
            Self::Guest(_) => Setup::at(self.route()),
        };
        Setup { kind: Some(kind::PERSON), is_in_room: true, ..setup }
    }

    fn title(&self, cx: &Context) -> Title {
        match self {
            Self::Host(contest) => contest.title(cx.texts()),
            Self::Guest(_) => Title::new(cx.texts().online_name(), ""),
        }
    }

    /// Every link to one room leads to the same seat in it, so a host who opens their own goes back to hosting.
    fn redirect(&self, cx: &Context) -> Option<Destination> {
        let known = match self {
            Self::Host(contest) => {
                under_way_as_guest(cx, |card| card.rules == contest.rules() && is_a(*contest, card))?
            }
            Self::Guest(token) => {
                let invitation = Invitation::read(token).ok()?;
                Route::new(&cx.store.rooms().find(|room| room.invite == invitation.room_name())?.route)
            }
        };
        (known != self.route()).then_some(Destination::Elsewhere(known))
    }

    fn on_open(&self, cx: &mut Context) {
        let entrance = match self {
            Self::Host(contest) => Entrance::Host(room_setup(*contest)),
            Self::Guest(token) => Entrance::Guest(token.clone()),
        };
        room::enter(cx, &self.route(), entrance);
    }

    fn game_in_room(&self, cx: &Context) -> Option<String> {
        self.live(cx).map(|(_, round)| round.id.clone())
    }

    fn deal(&self, _: Deal<InRoom>, _: &mut Context) -> Result<Option<InRoom>, Notice> {
        Ok(Some(InRoom::default()))
    }

    fn accepts(&self, state: &InRoom) -> bool {
        state.seen.as_ref().is_none_or(|seen| seen.round.card.is_legal())
    }

    fn table(&self, state: &InRoom, cx: &Context) -> Option<Table> {
        let (t, room) = (cx.texts(), &cx.room.live);
        let is_live = room.is_at(&self.route());
        let Sighting { seat, seating, round } = if is_live { sighting(cx) } else { state.seen.clone() }?;
        let task = match seating {
            _ if round.card.is_over() => Task::Over,
            // An invite is shown only while it could be answered.
            Seating::Lobby if is_live && room.line() != Some(Line::Open) => return None,
            Seating::Seated if round.card.format == Format::Duel && round.own_secret.is_none() => {
                Task::Choose
            }
            Seating::Seated if round.started => Task::Guess,
            Seating::Lobby | Seating::Seated => Task::Wait,
            _ => return None,
        };
        let names = Seat::BOTH.map(|one| {
            round.names[one].or(if one == seat { t.turns_you() } else { t.versus_opponent() }).into()
        });
        Some(Table {
            task,
            seat,
            owner: seat,
            terms: Terms {
                names: round.names,
                online: true,
                hidden_digits: round.hide_digits,
                ..Terms::default()
            },
            revealed: round.revealed,
            own_secret: round.own_secret,
            waiting: round.waiting,
            is_graded: true,
            series: Some(round.series),
            names,
            ..Table::new(round.card)
        })
    }

    fn advance(&self, state: &mut InRoom, _: &mut Board, cx: &mut Context) {
        if cx.room.live.pair.is_some() {
            state.seen = sighting(cx);
        }
    }

    fn view(&self, _: &InRoom, scene: &BoardScene) -> Html {
        match self.live(scene.cx) {
            Some((room, round)) => view::online(room, round, scene),
            None => gate::view(self, scene),
        }
    }

    fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        Some(gate::view(self, scene))
    }
}

impl Moves for InRoom {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        let action = match the_move {
            Move::Enter(secret) if table.task == Task::Choose => Action::ChooseSecret(secret),
            Move::Enter(guess) => Action::Guess(guess),
            Move::GiveUp => Action::Resign,
        };
        room::send(cx, RoomMsg::Act(action))
    }
}
