//! The way into a party.

use baseball_room::{
    Relay,
    party::{Action, CodeError, Entry, MAX_PLAYERS, Stage, Ticket},
};
use baseball_rules::Seat;

use super::{PartyGame, act, lobby, usual};
use crate::{
    message::{Msg, Notice, RoomMsg, TextTarget},
    modes::doorway::{self, dead_end},
    present::Scene,
    route::Route,
    view::{Block, Control, Field},
    world::room::Listing,
};

/// Room for a code with a space between each two characters.
const MOST_TYPED: usize = 24;

pub fn blocks(game: &PartyGame, scene: &Scene) -> Vec<Block> {
    let (t, room) = (scene.t, &scene.world.room);
    let own_party = || Control::new(t.host_a_party, usual());
    let party = game.view(scene.world);
    let is_alone = party.is_some_and(|party| party.standings.iter().all(|player| player.is_me));
    let trouble = doorway::problem(scene, None)
        .or_else(|| doorway::unreachable_lobby(scene, None).filter(|_| is_alone));
    let gate = match (game, party, trouble) {
        (PartyGame::Door, ..) => door(scene),
        (.., Some(trouble)) => trouble,
        (PartyGame::Guest(ticket), None, _) if !room.is_running => invitation(scene, ticket),
        (_, None, _) => vec![doorway::prompt(t.connecting)],
        (_, Some(party), _) => match party.stage {
            Stage::Closed if party.is_over() => return lobby::blocks(party, scene),
            Stage::Inside => return lobby::blocks(party, scene),
            Stage::Knocking => doorway::knocking(
                scene,
                t.party_unknown,
                Control::new(t.another_code, Route::from(PartyGame::Door)),
            ),
            Stage::Full => dead_end(&t.with(t.party_full, &MAX_PLAYERS), own_party()),
            Stage::Removed => dead_end(t.removed, doorway::home(scene)),
            Stage::Left => dead_end(t.you_left, Control::new(t.join, act(Action::Rejoin)).id("join")),
            Stage::Closed if party.is_host => {
                dead_end(t.party_closed, doorway::reopen(t.host_a_party).id("new-room"))
            }
            Stage::Closed => dead_end(t.party_closed, own_party()),
        },
    };
    vec![Block::Gate(gate)]
}

fn invitation(scene: &Scene, Ticket { code, relays, caption }: &Ticket) -> Vec<Block> {
    let t = scene.t;
    let headline = match caption {
        Some((host, _)) => t.fill(t.invited_by, &[&host.or(t.a_friend), &t.party]),
        None => format!("{} {code}", t.party),
    };
    let entry = Entry::Join {
        code: code.clone(),
        relays: relays.clone(),
        name: scene.settings.names[Seat::First].clone(),
    };
    let join = Control::new(t.join, Msg::Room(RoomMsg::JoinParty(entry)));
    doorway::invitation(
        scene,
        headline,
        caption.as_ref().map(|&(_, rules)| (t.about_party, rules)),
        relays,
        join,
    )
}

/// A code says nothing of brokers, so it is looked for where this device would host.
fn door(scene: &Scene) -> Vec<Block> {
    let Scene { t, world, settings, screen, .. } = scene;
    let list = world.listing.list().cloned().unwrap_or_default();
    let listed = if list.relays.is_empty() { list.public } else { list.relays };
    let relays = Relay::few(settings.relay.iter().cloned().chain(listed));
    let refuse = |words| Msg::Refuse(Notice::Says(words));
    let next = match screen.typed.as_deref().unwrap_or_default().parse() {
        _ if matches!(world.listing, Listing::Awaited) => refuse(t.connecting),
        _ if relays.is_empty() => refuse(t.code_needs_link),
        Ok(code) => Msg::Open(PartyGame::Guest(Ticket { code, relays, caption: None }).into()),
        Err(CodeError::Length) => refuse(t.code_length),
        Err(CodeError::Character(stray)) if stray.is_ascii() => refuse(t.code_character),
        Err(CodeError::Character(_)) => refuse(t.code_keyboard),
    };
    let field = Field { id: Some("code"), ..Field::new(t.party_code, "", MOST_TYPED, TextTarget::Form) };
    vec![
        Block::Heading(t.enter_code.into()),
        Block::aside(t.code_is_where),
        Block::Form(field, Control::new(t.next, next).main().id("find")),
        Block::Messages(scene.refusal()),
    ]
}
