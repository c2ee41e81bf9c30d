//! Two to thirty people hunt one secret, inning by inning. The game itself is in the room, and this shows it.

mod board;
mod gate;
mod lobby;
mod scores;

use std::{convert::Infallible, fmt};

use baseball_room::party::{Action, Phase, Stage, Ticket, View};
use baseball_rules::{Format, Preset, Rules, Seat};
use serde::{Deserialize, Serialize};

use super::{Deal, Mode, Move, Offer, Section, Setup, Shelf, path};
use crate::{
    i18n::Texts,
    message::{Msg, Notice, RoomMsg},
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::SavedRoom,
    table::{Table, Task},
    view::{BoardView, Icon, LinkTile, PageView, Title},
    world::{
        World,
        room::{self, Entrance},
    },
};

/// A party that has been quiet for this long is no longer offered on the home screen.
const LISTED_MS: u64 = 12 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum PartyGame {
    Host(Rules),
    Guest(Ticket),
    /// Where a code is typed.
    Door,
}

/// The room keeps all there is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InParty {}

pub fn usual() -> Route {
    PartyGame::Host(Preset::Rookie.rules()).into()
}

fn act(action: Action) -> Msg {
    Msg::Room(RoomMsg::ActInParty(action))
}

impl PartyGame {
    fn view<'a>(&self, world: &'a World) -> Option<&'a View> {
        world.room.party.as_ref().filter(|_| world.room.is_at(&self.to_string()))
    }
}

impl Mode for PartyGame {
    type State = InParty;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(Shelf::new("party", |t| t.kind_parties));

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        match path::token_after(path, "p") {
            Some(token) => Some(Ticket::from_token(token).map(Self::Guest).map_err(RouteError::Link)),
            None if path == "code" => Some(Ok(Self::Door)),
            None => Some(path::rules_after(path, "party", Preset::Rookie)?.map(Self::Host)),
        }
    }

    fn offers(Scene { t, world, .. }: &Scene) -> Vec<Offer> {
        let running = |room: &SavedRoom| {
            let party = Self::parse(&room.route)?.ok()?;
            let is_calling = world.room.is_at(&room.route) && world.room.is_calling();
            let detail = party.view(world).map_or(t.in_progress.into(), |view| scores::progress(t, view));
            let tile = LinkTile::new(Icon::People, &format!("{} · {}", t.party, room.invite), &detail, party);
            Some(LinkTile { tag: is_calling.then(|| t.your_turn.into()), ..tile.id("unfinished") })
        };
        let rooms = world
            .store
            .rooms()
            .filter(|room| room.has_place && world.clock.now.abs_diff(room.touched) < LISTED_MS);
        let mut offers = Section::Unfinished.offers(rooms.filter_map(running));
        offers.extend(Section::Friends.offers([
            LinkTile::new(Icon::Party, t.host_a_party, t.party_in_short, usual()).id("party"),
            LinkTile::new(Icon::Door, t.enter_code, t.enter_code_about, Self::Door).id("enter-code"),
        ]));
        offers
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.party, String::new())
    }

    fn setup(&self) -> Setup {
        match self {
            Self::Host(rules) => {
                Setup { room: Some(Entrance::PartyHost(*rules)), ..Setup::new(self, *rules, Format::Solo) }
            }
            Self::Guest(_) => {
                Setup { board: Some(self.to_string()), room: Some(Entrance::PartyGuest), ..Setup::default() }
            }
            Self::Door => Setup { wants_relays: true, ..Setup::default() },
        }
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        matches!(self, Self::Host(_)).then_some(Self::Host(rules))
    }

    /// Every link and code of one party leads to the same place in it.
    fn resolve(&self, world: &World) -> Route {
        let is_its =
            |room: &&SavedRoom| matches!(self, Self::Guest(ticket) if ticket.code.to_string() == room.invite);
        world
            .store
            .rooms()
            .find(is_its)
            .and_then(|room| room.route.parse().ok())
            .unwrap_or_else(|| self.clone().into())
    }

    fn deal(&self, _: Deal<InParty>, _: &mut World) -> Result<Option<InParty>, Notice> {
        Ok(Some(InParty {}))
    }

    fn accepts(&self, _: &InParty) -> bool {
        true
    }

    fn table(&self, _: &InParty, world: &World) -> Option<Table> {
        let party = self.view(world).filter(|party| matches!(party.stage, Stage::Inside | Stage::Closed))?;
        let (t, inning) = (world.texts(), party.inning.as_ref()?);
        let names = [world.store.settings().names[Seat::First].or(t.you).into(), t.opponent.into()];
        let table = Table::new(inning.card.clone()?, names);
        Some(Table {
            task: if matches!(inning.phase, Phase::Countdown { .. }) { Task::Wait } else { table.task },
            revealed: [inning.secret; 2],
            is_graded: true,
            ..table
        })
    }

    fn make(&self, _: &mut InParty, the_move: Move, _: &Table, world: &mut World) -> Result<(), Notice> {
        let action = match the_move {
            Move::Enter(guess) => Action::Guess(guess),
            Move::GiveUp => Action::Resign,
        };
        room::act_in_party(world, action);
        Ok(())
    }

    fn dress(&self, _: &InParty, scene: &BoardScene, view: &mut BoardView) {
        if let Some((party, inning)) =
            self.view(scene.world).and_then(|party| Some((party, party.inning.as_ref()?)))
        {
            board::dress(party, inning, scene, view);
        }
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(PageView::of_blocks(scene.t.party, gate::blocks(self, scene)))
    }
}

impl fmt::Display for PartyGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Host(rules) => write!(f, "party/{rules}"),
            Self::Guest(ticket) => write!(f, "p/{}", ticket.to_token()),
            Self::Door => f.write_str("code"),
        }
    }
}
