//! A party for someone with no board: the way in, the lobby, a projector, or a late joiner's wait.

use baseball_room::party::{Action, Admission, Entry, Invitation, MAX_PLAYERS, View};
use baseball_rules::{Rules, Seat};
use yew::Html;

use super::{Party, act, projector, screen, usual, view};
use crate::reducer::room::RoomMsg;
use crate::reducer::{Msg, Scene};
use crate::rooms::{self, GateView, OtherWays, WayOn, dead_end};

pub fn view(game: &Party, scene: &Scene) -> Html {
    let (t, party) = (scene.texts(), game.live(scene.cx));
    let is_alone = party.is_some_and(|party| party.standings.iter().all(|player| player.is_me));
    let rules = match game {
        Party::Host(rules) => Some(*rules),
        Party::Guest(invitation, _) => invitation.caption.as_ref().map(|&(_, rules)| rules),
    };
    let race = rules.map(|rules| ("race", rules));
    let trouble = rooms::problem(scene, race)
        .or_else(|| if is_alone { rooms::unreachable_lobby(scene, race) } else { None });
    let gate = match (trouble, party, game) {
        (Some(trouble), ..) => trouble,
        (_, None, Party::Guest(invitation, _)) if !scene.cx.room.live.is_running => {
            welcome(scene, invitation)
        }
        (_, None, _) => GateView::waiting(t.room_connecting()),
        (_, Some(party), _) => match (outside(party, scene, race), party.options) {
            (Some(gate), Some(options)) => gate.offering(OtherWays::of("race", options.rules)),
            (Some(gate), _) => gate,
            (None, Some(options)) if party.is_projector => {
                return screen::projector(
                    t,
                    projector::view(party, view::sidelines(party, options, scene), scene),
                );
            }
            (None, Some(options)) => return screen::sidelines(t, view::sidelines(party, options, scene)),
            (None, None) => GateView::waiting(t.room_connecting()),
        },
    };
    screen::gate(t, gate)
}

/// `None` for someone who can see the party.
fn outside(party: &View, scene: &Scene, game: Option<(&str, Rules)>) -> Option<GateView> {
    let t = scene.texts();
    let host_one = WayOn::new(t.party_host_a_party(), usual());
    Some(match party.admission {
        Admission::Inside => return None,
        Admission::Closed if party.is_over() || party.can_open_sequel => return None,
        Admission::Closed if party.is_host => {
            dead_end(t.party_closed(), WayOn::new_room(t.party_host_a_party()))
        }
        Admission::Closed => dead_end(t.party_closed(), host_one),
        Admission::Knocking
            if !party.standings.is_empty() && scene.cx.room.live.around.has_called_the_roll =>
        {
            return None;
        }
        // Only a link names the game.
        Admission::Knocking if game.is_none() => rooms::knocking_by_code(scene, &party.code, game),
        Admission::Knocking => rooms::knocking(scene, t.online_room_unknown(), WayOn::home(t), game),
        Admission::Full => dead_end(t.party_full(MAX_PLAYERS), host_one),
        Admission::Removed => dead_end(t.party_removed(), WayOn::home(t)),
        Admission::Left => {
            dead_end(t.room_you_left(), WayOn::new(t.room_join(), act(Action::Rejoin)).id("join"))
        }
    })
}

fn welcome(scene: &Scene, Invitation { code, brokers, caption, draws_names }: &Invitation) -> GateView {
    let t = scene.texts();
    let headline = match caption {
        Some((host, _)) => t.room_invited_by(host.or(t.room_a_friend()), t.party_name()),
        None => format!("{} {code}", t.party_name()),
    };
    // A code does not say whether the game draws the names, so whoever typed one is asked in the lobby.
    let asks_name = caption.is_some() && !draws_names;
    let entry = Entry::Join {
        code: code.clone(),
        brokers: brokers.clone(),
        name: scene.settings.names[Seat::First].clone(),
    };
    rooms::invitation(
        scene,
        headline,
        t.party_about(),
        asks_name,
        brokers,
        Msg::Room(RoomMsg::JoinParty(entry)),
    )
}
