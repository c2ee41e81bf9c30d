//! The screen for as long as this tab has no game of two to show.

use baseball_room::Invitation;
use baseball_room::protocol::{Action, Seating};
use baseball_rules::{Name, Seat};
use yew::Html;

use super::{Online, act, room_setup, screen};
use crate::reducer::{Msg, Scene};
use crate::rooms;
use crate::rooms::{InvitationView, dead_end, new_room, waiting, way_home, way_on};

pub fn view(online: &Online, scene: &Scene) -> Html {
    let (t, room) = (scene.t, &scene.cx.room.live);
    let invitation = if let Online::Guest(token) = online { Invitation::read(token).ok() } else { None };
    let caption = invitation.as_ref().and_then(|read| read.caption.as_ref());
    let game = match *online {
        Online::Host(contest) => room_setup(contest),
        Online::Guest(_) => caption.map(|caption| caption.setup).unwrap_or_default(),
    };
    let (join, ways) = (act(Action::Join(scene.settings.name())), Some(rooms::other_ways(t, game)));
    let stop = (t.room_leave(), act(Action::Leave).into());
    let is_new = scene.store.room(online.route().path()).is_none();
    let seating = room.pair.as_ref().map(|view| view.seating).or(is_new.then_some(Seating::Invited));
    let content = match (seating, online) {
        _ if let Some(trouble) = rooms::trouble(scene, game) => trouble,
        // It names no game, since the host may have changed that since the link was sent.
        (Some(Seating::Invited), _) if let Some(invitation) = &invitation => {
            let invited_by = |host: &Name| t.room_invited_by(host.or(t.room_a_friend()), t.app_title());
            let headline = caption.map_or(t.online_invited().into(), |caption| invited_by(&caption.host));
            let (title, about, name) = (t.online_name(), t.home_tagline(), Some(scene.settings.name()));
            return rooms::invitation(
                scene,
                InvitationView { title, headline, about, name, join },
                &invitation.brokers(),
            );
        }
        (Some(Seating::Invited) | None, _) => waiting(t.room_connecting(), None, None),
        (Some(Seating::Full), _) => dead_end(
            t.online_room_full(),
            way_on("join", t.room_try_again(), join),
            Some(screen::ways_for_more(t, game)),
        ),
        (Some(Seating::Dismissed), _) => {
            dead_end(t.online_dismissed(), way_on("join", t.room_join(), join), ways)
        }
        (Some(Seating::GuestLeft), Online::Guest(_)) => {
            dead_end(t.room_you_left(), way_on("join", t.room_join(), join), None)
        }
        (Some(Seating::GuestLeft), Online::Host(_)) => {
            screen::guest_left(t, room.round().map(|(_, round)| round.series.wins).unwrap_or_default())
        }
        (Some(Seating::Closed), Online::Host(_)) => {
            dead_end(t.online_room_closed(), new_room(t.online_new_room()), None)
        }
        (Some(Seating::Closed), Online::Guest(_)) => dead_end(t.online_room_closed(), way_home(t), ways),
        (Some(Seating::OtherVersion), _) => {
            dead_end(t.room_newer_peer(), way_on("reload", t.app_reload(), Msg::Reload), None)
        }
        // The host's phone is asleep.
        (Some(Seating::Knocking), _) if let Some(lobby) = &room.around.lobby => {
            let names = [lobby.host.clone(), scene.settings.name()];
            let shown = [names[Seat::First].or(t.room_a_friend()), names[Seat::Second].or(t.turns_you())];
            waiting(t.room_host_is_away(), Some(stop), Some(screen::intro(t, shown, &names, lobby.setup)))
        }
        // Only a link says who invites, so an invitation that does not was made from a typed code.
        (Some(Seating::Knocking | Seating::Lobby | Seating::Seated), _) => {
            let typed = if caption.is_none() { invitation.as_ref().and_then(Invitation::code) } else { None };
            rooms::knocking(scene, typed, stop, game)
        }
    };
    rooms::gate(t.online_name(), content)
}
