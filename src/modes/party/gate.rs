//! A party for someone with no board: the way in, the lobby, a projector, or a late joiner's wait.

use baseball_room::party::{Action, Entry, MAX_PLAYERS, Stage, Ticket, View};
use baseball_rules::Seat;
use yew::Html;

use super::{Party, act, screen, usual, view};
use crate::{
    reducer::{Msg, Scene},
    rooms::{self, GateView, RoomMsg, Rooms, WayOn, dead_end},
    routes,
};

pub fn view(game: &Party, scene: &Scene) -> Html {
    let (t, party) = (scene.texts(), game.live(scene.cx));
    let is_alone = party.is_some_and(|party| party.standings.iter().all(|player| player.is_me));
    let trouble = rooms::problem(scene, None)
        .or_else(|| if is_alone { rooms::unreachable_lobby(scene, None) } else { None });
    let gate = match (trouble, party, game) {
        (Some(trouble), ..) => trouble,
        (_, None, Party::Guest(ticket)) if !Rooms::of(scene.cx).live.is_running => invitation(scene, ticket),
        (_, None, _) => GateView::waiting(t.room.connecting),
        (_, Some(party), _) => match (outside(party, scene), party.options) {
            (Some(gate), _) => gate,
            (None, Some(options)) => return screen::stage(t, view::stage(party, options, scene)),
            (None, None) => GateView::waiting(t.room.connecting),
        },
    };
    screen::gate(t, gate)
}

/// `None` for someone who can see the party.
fn outside(party: &View, scene: &Scene) -> Option<GateView> {
    let t = scene.texts();
    let host_one = WayOn::new(t.party.host_a_party, usual());
    Some(match party.stage {
        Stage::Inside => return None,
        Stage::Closed if party.is_over() => return None,
        Stage::Closed if party.is_host => dead_end(t.party.closed, WayOn::new_room(t.party.host_a_party)),
        Stage::Closed => dead_end(t.party.closed, host_one),
        Stage::Knocking => {
            rooms::knocking(scene, t.party.unknown, WayOn::new(t.party.another_code, routes::enter_code()))
        }
        Stage::Full => dead_end(t.party.full.with(MAX_PLAYERS), host_one),
        Stage::Removed => dead_end(t.party.removed, WayOn::home(t)),
        Stage::Left => dead_end(t.room.you_left, WayOn::new(t.room.join, act(Action::Rejoin)).id("join")),
    })
}

fn invitation(scene: &Scene, Ticket { code, relays, caption }: &Ticket) -> GateView {
    let t = scene.texts();
    let headline = match caption {
        Some((host, _)) => t.room.invited_by.with(host.or(t.room.a_friend), t.party.name),
        None => format!("{} {code}", t.party.name),
    };
    let entry = Entry::Join {
        code: code.clone(),
        relays: relays.clone(),
        name: scene.settings.names[Seat::First].clone(),
    };
    let game = caption.as_ref().map(|&(_, rules)| (t.party.about, rules));
    rooms::invitation(scene, headline, game, relays, Msg::own(RoomMsg::JoinParty(entry)))
}
