//! Two to forty people play, inning by inning. The game itself is in the room, and this shows it.

mod exercises;
mod gate;
mod names;
mod projector;
mod scores;
mod screen;
mod sheet;
mod view;

use std::convert::Infallible;

use baseball_room::party::{Action, Admission, Invitation, Phase, View};
use baseball_rules::{Format, Rules};
use baseball_solver::protocol::Question;
use serde::{Deserialize, Serialize};
pub use sheet::keep_sheet;
use yew::Html;

use crate::career::kind;
use crate::reducer::room::{Entrance, RoomMsg};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Move, Moves, Msg, Notice, Scene, Setup, Table,
    Task, Title, Unfinished, path, records, room,
};
use crate::routes;
use crate::routes::Route;
use crate::store::{Board, SavedRoom};

const HOST_STEM: &str = "party";
const GUEST_STEM: &str = "p";
/// A party that has been quiet for this long is no longer offered on the home screen.
const LISTED_MS: u64 = 12 * 60 * 60 * 1000;

pub fn open(path: &str) -> Option<Destination> {
    if path == routes::class_sheets().path() {
        return Some(Destination::page(sheet::SheetPage::default()));
    }
    if path == routes::projector().path() {
        return Some(Destination::depends(|cx| {
            cx.room.is_for_a_projector = true;
            Destination::Elsewhere(routes::hosted_room(&cx.store, HOST_STEM).unwrap_or_else(usual))
        }));
    }
    Some(match path::token_after(path, GUEST_STEM) {
        Some(token) => Destination::of(Invitation::from_token(token), |invitation| {
            Destination::game(Party::Guest(invitation, routes::party_invite(token)))
        }),
        None => Destination::of(path::rules_after(path, HOST_STEM, Rules::ROOKIE)?, |rules| {
            Destination::game(Party::Host(rules))
        }),
    })
}

/// The parties that the player is in.
pub fn unfinished(scene: &Scene) -> Vec<Unfinished> {
    let (t, cx) = (scene.t, scene.cx);
    let is_running = |room: &&SavedRoom| {
        let is_party = [HOST_STEM, GUEST_STEM].iter().any(|stem| path::after(&room.route, stem).is_some());
        is_party && room.has_place && cx.clock.now.abs_diff(room.touched) < LISTED_MS
    };
    let tile = |room: &SavedRoom| {
        let route = Route::new(&room.route);
        let view = view_at(cx, &route);
        let progress = view.map_or(t.app_in_progress().into(), |view| scores::progress(t, view));
        let waits_for_player = view.is_some() && cx.room.live.is_calling();
        Unfinished {
            route,
            title: format!("{} · {}", t.party_name(), room.invite),
            progress,
            waits_for_player,
        }
    };
    cx.store.rooms().filter(is_running).map(tile).collect()
}

enum Party {
    Host(Rules),
    /// With the route that it came by, under which its room is stored.
    Guest(Invitation, Route),
}

/// The room keeps all there is.
#[derive(Serialize, Deserialize)]
struct InParty {}

fn usual() -> Route {
    routes::party(Rules::ROOKIE)
}

fn act(action: Action) -> Msg {
    Msg::Room(RoomMsg::ActInParty(action))
}

/// `None` unless the live room is the party at `route`.
fn view_at<'a>(cx: &'a Context, route: &Route) -> Option<&'a View> {
    let room = &cx.room.live;
    if room.is_at(route) { room.party.as_ref() } else { None }
}

impl Party {
    fn route(&self) -> Route {
        match self {
            Self::Host(rules) => routes::party(*rules),
            Self::Guest(_, route) => route.clone(),
        }
    }

    fn live<'a>(&self, cx: &'a Context) -> Option<&'a View> {
        view_at(cx, &self.route())
    }

    /// A player who drops out in one inning and is back in the next never saw their board end.
    fn record_previous(&self, cx: &mut Context) {
        let past =
            self.live(cx).and_then(|party| party.previous.clone()).filter(|past| !past.card.rows.is_empty());
        let board = cx.store.board(self.route().path()).filter(|board| !board.recorded).cloned();
        if let Some((past, board)) = past.zip(board).filter(|(past, board)| past.game_id == board.id) {
            let table = Table {
                revealed: [Some(past.secret); 2],
                millis: Some(past.millis.into()),
                ..Table::new(past.card)
            };
            records::keep_unseen(&board, table, kind::PARTY, cx);
        }
    }
}

impl GameMode for Party {
    type State = InParty;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        let setup = match *self {
            Self::Host(rules) => Setup::under(HOST_STEM, rules, Format::Solo),
            Self::Guest(..) => Setup::at(self.route()),
        };
        Setup { kind: Some(kind::PARTY), is_in_room: true, ..setup }
    }

    fn title(&self, cx: &Context) -> Title {
        Title::new(cx.texts().party_name(), "")
    }

    /// Every link and code of one party leads to the same place in it.
    fn redirect(&self, cx: &Context) -> Option<Destination> {
        let Self::Guest(invitation, _) = self else { return None };
        let known =
            Route::new(&cx.store.rooms().find(|room| room.invite == invitation.code.to_string())?.route);
        (known != self.route()).then_some(Destination::Elsewhere(known))
    }

    fn on_open(&self, cx: &mut Context) {
        let entrance =
            if let Self::Host(rules) = *self { Entrance::PartyHost(rules) } else { Entrance::PartyGuest };
        room::enter(cx, &self.route(), entrance);
    }

    fn game_in_room(&self, cx: &Context) -> Option<String> {
        let party = self.live(cx)?;
        party.inning.as_ref()?.card.as_ref().and(party.game_ids.last().cloned())
    }

    fn deal(&self, _: Deal<InParty>, cx: &mut Context) -> Result<Option<InParty>, Notice> {
        self.record_previous(cx);
        Ok(Some(InParty {}))
    }

    fn accepts(&self, _: &InParty) -> bool {
        true
    }

    fn table(&self, _: &InParty, cx: &Context) -> Option<Table> {
        let party =
            self.live(cx).filter(|party| matches!(party.admission, Admission::Inside | Admission::Closed))?;
        let inning = party.inning.as_ref()?;
        let table = Table::new(inning.card.clone()?);
        Some(Table {
            task: if matches!(inning.phase, Phase::Countdown { .. }) { Task::Wait } else { table.task },
            revealed: [inning.secret; 2],
            is_graded: !party.is_class(),
            is_practice: party.options.is_some_and(|options| options.kind.grade().is_some()),
            millis: inning.millis.map(Into::into),
            ..table
        })
    }

    fn standing_question(&self, cx: &Context) -> Option<Question> {
        exercises::question(self.live(cx)?)
    }

    /// After "again", the lobby comes before the next deal.
    fn advance(&self, _: &mut InParty, board: &mut Board, cx: &mut Context) {
        if self
            .live(cx)
            .and_then(|party| party.previous.as_ref())
            .is_some_and(|past| past.game_id == board.id)
        {
            self.record_previous(cx);
            board.recorded = true;
        }
    }

    fn view(&self, _: &InParty, scene: &BoardScene) -> Html {
        match self.live(scene.cx).and_then(|party| Some((party, party.inning.as_ref()?))) {
            Some((party, inning)) => view::board(party, inning, scene),
            None => gate::view(self, scene),
        }
    }

    fn view_without_table(&self, scene: &Scene) -> Option<Html> {
        Some(gate::view(self, scene))
    }
}

impl Moves for InParty {
    fn apply_move(&mut self, the_move: Move, _: &Table, cx: &mut Context) -> Handled {
        let action = match the_move {
            Move::Enter(guess) => Action::Guess(guess),
            Move::GiveUp => Action::Resign,
        };
        room::send(cx, RoomMsg::ActInParty(action))
    }
}
