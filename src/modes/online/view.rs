//! What a room adds to the board: who is there, the ways out, and the check of the scores.

use baseball_room::protocol::{Action, Audit, Round, Seating, Setup, View};
use baseball_room::{Caption, Invitation};
use baseball_rules::Seat;
use yew::Html;

use super::screen::OnlineView;
use super::{act, screen};
use crate::present::{BoardConfig, NotesConfig, RowsConfig, characters};
use crate::reducer::{BoardScene, Highlight, Msg, Task, Title};
use crate::rooms::{InviteLink, new_room, way_on};
use crate::{present, rooms, routes};

pub fn online(room: &View, round: &Round, scene: &BoardScene) -> Html {
    let (t, around, game) = (scene.t, &scene.cx.room.live.around, Setup::of(&round.card));
    // With this side's own line down, nothing is known of the other.
    let is_peer_away = room.seating == Seating::Seated && !room.peer_is_here && around.has_called_the_roll;
    let invitation = Invitation::read(&room.invite).ok();
    let code = invitation.as_ref().and_then(Invitation::code).map(ToString::to_string);
    let link = || {
        let caption = Some(Caption { host: round.names[Seat::First].clone(), setup: game });
        let token = invitation.clone().map(|read| read.with_caption(caption).to_token()).unwrap_or_default();
        InviteLink {
            url: scene.cx.link_to(&routes::room_invite(&token)),
            words: t.online_invite_text().into(),
        }
    };
    let lobby = || screen::lobby(t, round, &link(), code, scene.settings.name(), rooms::broker_form(scene));
    let (news, next) = after_the_game(room, round, scene);
    let view = OnlineView {
        board: present::board(scene, config(room, round, scene, is_peer_away)),
        intro: screen::intro(t, scene.table.names.each_ref().map(String::as_str), &round.names, game),
        lobby: (room.seating == Seating::Lobby).then(lobby),
        invite_again: (room.seat == Seat::First && is_peer_away).then(link),
        has_knock: around.knock.is_some(),
        news,
        next,
    };
    screen::online(t, room, round, view)
}

fn config(room: &View, round: &Round, scene: &BoardScene, is_peer_away: bool) -> BoardConfig {
    let (t, table, around) = (scene.t, scene.table, &scene.cx.room.live.around);
    let (other, is_lobby) = (room.seat.other(), room.seating == Seating::Lobby);
    let lobby_prompt = t.online_waiting_for_guest();
    let sign = around.reaction.map(|one| rooms::reaction(t, one).0);
    let false_row = if let Audit::FalseScore(place) = round.audit { Some(place) } else { None };
    BoardConfig {
        title: Some(Title {
            link: if room.seating == Seating::Seated { None } else { present::rules_link(scene) },
            ..Title::new(t.format(round.card.format), t.rules_name(round.card.rules))
        }),
        batter: (!is_lobby).then(|| characters::of_people(&round.names)[other]),
        batter_tag: if is_peer_away { Some(t.room_away()) } else { sign },
        speech: sign,
        rows: RowsConfig { highlight: Some(Highlight::rows(false_row)), ..RowsConfig::default() },
        notes: if is_lobby { NotesConfig::Hidden } else { NotesConfig::Own },
        caption: around.knock.as_ref().map(|name| t.online_knocked(name.or(t.room_a_friend()))),
        alert: rooms::line_trouble(scene),
        prompt: if is_peer_away && table.task != Task::Over {
            Some(t.online_is_away(&table.names[other]))
        } else if is_lobby && around.has_lost_guest {
            Some(t.sentences(&[t.online_guest_left(), lobby_prompt]))
        } else {
            is_lobby.then(|| lobby_prompt.into())
        },
        hides_pad: is_lobby,
        ..BoardConfig::default()
    }
}

/// What the ending says of the room, and the next game, one tap away.
fn after_the_game(room: &View, round: &Round, scene: &BoardScene) -> (String, Html) {
    let (t, other, is_host) = (scene.t, &scene.table.names[room.seat.other()], room.seat == Seat::First);
    let join = way_on("join", t.room_join_again(), act(Action::Join(scene.settings.name())));
    let alone = way_on("play-alone", t.board_new_game(), routes::new_game(round.card.rules));
    match room.seating {
        Seating::Closed if is_host => (t.online_room_closed().into(), new_room(t.online_new_room())),
        Seating::Closed => (t.online_room_closed().into(), alone),
        Seating::GuestLeft if is_host => (t.online_guest_left().into(), screen::invite_another(t)),
        Seating::GuestLeft => (t.room_you_left().into(), join),
        Seating::Dismissed => (t.online_dismissed().into(), join),
        Seating::OtherVersion => (t.room_newer_peer().into(), way_on("reload", t.app_reload(), Msg::Reload)),
        Seating::Invited | Seating::Knocking | Seating::Lobby | Seating::Seated | Seating::Full => {
            let [has_asked, is_asked] = [room.seat, room.seat.other()].map(|seat| round.rematch[seat]);
            let label = if has_asked { t.online_rematch_asked(other) } else { t.ending_rematch().into() };
            let offer = if is_asked { t.online_rematch_offered(other) } else { String::new() };
            (offer, way_on("new-game", label, act(Action::Rematch)))
        }
    }
}
