//! The screen for as long as this tab has no game of two to show.

use baseball_room::protocol::{Action, Seating};
use baseball_room::{Caption, Invitation, RoomCode};
use baseball_rules::{Preset, Seat};
use yew::Html;

use super::{Online, act, screen, stem_of};
use crate::present::characters;
use crate::reducer::{Msg, Scene};
use crate::rooms::{self, GateView, OtherWays, WayOn, dead_end};
use crate::routes;

pub fn view(online: &Online, scene: &Scene) -> Html {
    let (t, room) = (scene.texts(), &scene.cx.room.live);
    let game = match online {
        Online::Host(contest) => Some((contest.stem(), contest.rules())),
        Online::Guest(token) => Invitation::read(token)
            .ok()
            .and_then(|read| read.caption)
            .map(|Caption { setup, .. }| (stem_of(setup.format), setup.rules)),
    };
    let (stem, rules) = game.unwrap_or(("race", Preset::Rookie.rules()));
    let ways = OtherWays::of(stem, rules);
    if let Some(trouble) = rooms::problem(scene, game).or_else(|| rooms::unreachable_lobby(scene, game)) {
        return screen::gate(t, Some(trouble));
    }
    let join = act(Action::Join(scene.settings.names[Seat::First].clone()));
    let join_again = |label| WayOn::new(label, join.clone()).id("join");
    let is_new = scene.cx.store.room(online.route().path()).is_none();
    let seating = room.pair.as_ref().map(|view| view.seating).or(is_new.then_some(Seating::Invited));
    let gate = match (seating, online) {
        (Some(Seating::Invited), Online::Guest(token)) => {
            return screen::gate(t, invitation(scene, token, join));
        }
        (Some(Seating::Invited) | None, _) => GateView::waiting(t.room_connecting()),
        (Some(Seating::Full), _) => {
            return screen::full(
                t,
                dead_end(t.online_room_full(), join_again(t.room_try_again())),
                routes::party(rules),
                &ways,
            );
        }
        (Some(Seating::Dismissed), _) => {
            dead_end(t.online_dismissed(), join_again(t.room_join())).offering(ways)
        }
        (Some(Seating::GuestLeft), Online::Guest(_)) => {
            dead_end(t.room_you_left(), join_again(t.room_join()))
        }
        (Some(Seating::GuestLeft), Online::Host(_)) => {
            return screen::guest_left(
                t,
                room.round().map(|(_, round)| round.series.wins).unwrap_or_default(),
            );
        }
        (Some(Seating::Closed), Online::Host(_)) => {
            dead_end(t.online_room_closed(), WayOn::new_room(t.online_new_room()))
        }
        (Some(Seating::Closed), Online::Guest(_)) => {
            dead_end(t.online_room_closed(), WayOn::home(t)).offering(ways)
        }
        (Some(Seating::OtherVersion), _) => {
            dead_end(t.room_newer_peer(), WayOn::new(t.app_reload(), Msg::Reload))
        }
        (Some(Seating::Knocking), _) if let Some(lobby) = &room.around.lobby => {
            let names = [lobby.host.clone(), scene.settings.names[Seat::First].clone()];
            let shown = [names[Seat::First].or(t.room_a_friend()), names[Seat::Second].or(t.turns_you())];
            let players = Seat::BOTH.map(|seat| (shown[seat].into(), characters::of_people(&names)[seat]));
            let stop = WayOn::new(t.room_leave(), act(Action::Leave)).id("stop-waiting");
            let waiting =
                GateView::Waiting { words: t.room_host_is_away().into(), stop: Some(stop), other_ways: None };
            return screen::guests_lobby(t, waiting, &players, lobby.setup);
        }
        (Some(Seating::Knocking | Seating::Lobby | Seating::Seated), _) => match typed_code(online) {
            Some(code) => rooms::knocking_by_code(scene, &code, game),
            None => rooms::knocking(
                scene,
                t.online_room_unknown(),
                WayOn::new(t.room_leave(), act(Action::Leave)),
                game,
            ),
        },
    };
    screen::gate(t, Some(gate))
}

/// Only a link says who invites, so an invitation that does not was made from a typed code.
fn typed_code(online: &Online) -> Option<RoomCode> {
    let Online::Guest(token) = online else { return None };
    Invitation::read(token).ok().filter(|invitation| invitation.caption.is_none())?.code().cloned()
}

/// `None` for a token that cannot be read, since the room's worker is about to say what is wrong with it.
fn invitation(scene: &Scene, token: &str, join: Msg) -> Option<GateView> {
    let (t, invitation) = (scene.texts(), Invitation::read(token).ok()?);
    let caption = &invitation.caption;
    let headline = caption.as_ref().map_or(t.online_invited().into(), |caption| {
        t.room_invited_by(caption.host.or(t.room_a_friend()), t.format(caption.setup.format))
    });
    let about = caption.as_ref().map_or("", |caption| t.about(caption.setup.format));
    Some(rooms::invitation(scene, headline, about, true, &invitation.brokers(), join))
}
