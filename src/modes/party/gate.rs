//! A party for someone with no board: the way in, the lobby, a projector, or a late joiner's wait.

use baseball_room::party::{Action, Admission, Entry, Invitation, MAX_PLAYERS, View};
use baseball_room::protocol::Setup;
use baseball_rules::Format;
use yew::Html;

use super::{Party, act, usual, view};
use crate::reducer::room::RoomMsg;
use crate::reducer::{Msg, Scene};
use crate::rooms;
use crate::rooms::{InvitationView, dead_end, new_room, waiting, way_home, way_on};
use crate::routes::Route;

pub fn view(way: &Party, scene: &Scene) -> Html {
    let (t, party) = (scene.t, way.live(scene.cx));
    let named = match way {
        Party::Host(rules) => Some(*rules),
        Party::Guest(invitation, _) => invitation.caption.as_ref().map(|&(_, rules)| rules),
    };
    let options = party.and_then(|party| party.options);
    let rules = options.map(|options| options.rules).or(named).unwrap_or_default();
    let game = Setup { rules, format: Format::Race };
    let content = match (party, way) {
        _ if let Some(trouble) = rooms::trouble(scene, game) => trouble,
        (None, Party::Guest(invitation, _)) if !scene.cx.room.live.is_running => {
            return welcome(scene, invitation);
        }
        // Only a link names the game.
        (Some(party), _) if let Some(gate) = outside(party, scene, game, named.is_none()) => gate,
        (Some(party), _) if let Some(options) = options => return view::sidelines(party, options, scene),
        _ => waiting(t.room_connecting(), None, None),
    };
    rooms::gate(t.party_name(), content)
}

/// `None` for someone who can see the party.
fn outside(party: &View, scene: &Scene, game: Setup, was_typed: bool) -> Option<Html> {
    let (t, has_called_the_roll) = (scene.t, scene.cx.room.live.around.has_called_the_roll);
    let host_one = way_on("host-one", t.party_host_a_party(), usual());
    let (words, next) = match party.admission {
        Admission::Inside => return None,
        Admission::Closed if party.is_over() || party.can_open_sequel => return None,
        Admission::Closed if party.is_host => (t.party_closed().into(), new_room(t.party_host_a_party())),
        Admission::Closed => (t.party_closed().into(), host_one),
        Admission::Knocking if !party.standings.is_empty() && has_called_the_roll => return None,
        Admission::Knocking => {
            let home = (t.app_menu(), Route::home().into());
            return Some(rooms::knocking(scene, was_typed.then_some(&party.code), home, game));
        }
        Admission::Full => (t.party_full(MAX_PLAYERS), host_one),
        Admission::Removed => (t.party_removed().into(), way_home(t)),
        Admission::Left => (t.room_you_left().into(), way_on("join", t.room_join(), act(Action::Rejoin))),
    };
    Some(dead_end(words, next, Some(rooms::other_ways(t, game))))
}

fn welcome(scene: &Scene, Invitation { code, brokers, caption, draws_names }: &Invitation) -> Html {
    let (t, name) = (scene.t, scene.settings.name());
    let entry = Entry::Join { code: code.clone(), brokers: brokers.clone(), name: name.clone() };
    let view = InvitationView {
        title: t.party_name(),
        headline: match caption {
            Some((host, _)) => t.room_invited_by(host.or(t.room_a_friend()), t.party_name()),
            None => format!("{} {code}", t.party_name()),
        },
        about: t.party_about(),
        // A code does not say whether the game draws the names, so whoever typed one is asked in the lobby.
        name: (caption.is_some() && !draws_names).then_some(name),
        join: Msg::Room(RoomMsg::JoinParty(entry)),
    };
    rooms::invitation(scene, view, brokers)
}
