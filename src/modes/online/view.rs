//! What a room adds to the board: who is there, the ways out, and the check of the scores.

use baseball_room::protocol::{Action, Audit, Line, Round, Seating, Setup, View};
use baseball_room::{Caption, Invitation};
use baseball_rules::Seat;

use super::screen::{LobbyView, OnlineView};
use super::{Online, act};
use crate::i18n::Texts;
use crate::present::{self, BoardConfig, NotesConfig, RowsConfig, characters};
use crate::reducer::{BoardScene, Confirmation, Highlight, Msg, Task, Title};
use crate::rooms::{self, InviteLink, OtherWays, WayOn};
use crate::routes;

pub fn online(room: &View, round: &Round, scene: &BoardScene) -> OnlineView {
    let (t, table, around) = (scene.texts(), scene.table, &scene.cx.room.live.around);
    let (is_host, is_lobby) = (room.seat == Seat::First, room.seating == Seating::Lobby);
    // With this side's own line down, nothing is known of the other.
    let is_peer_away = room.seating == Seating::Seated && !room.peer_is_here && around.has_called_the_roll;
    let has_place =
        is_lobby || room.seating == Seating::Seated || is_host && room.seating == Seating::GuestLeft;
    let (news, next) = after_the_game(room, round, scene);
    OnlineView {
        board: present::board(scene, config(room, round, scene, is_peer_away)),
        players: Seat::BOTH
            .map(|seat| (table.names[seat].clone(), characters::of_people(&round.names)[seat])),
        can_react: room.seating == Seating::Seated && room.peer_is_here,
        other_ways: (room.line == Line::Unreachable)
            .then(|| OtherWays::of(super::stem_of(round.card.format), round.card.rules)),
        format: round.card.format,
        rules: round.card.rules,
        lobby: is_lobby.then(|| lobby(room, round, scene)),
        leave: has_place.then(|| leave(room, scene)),
        invite_again: (is_host && is_peer_away).then(|| invite(room, round, scene)),
        free_seat: (is_host && is_peer_away || around.knock.is_some()).then(|| free_seat(t)),
        audit: round.audit,
        news,
        next,
    }
}

fn config(room: &View, round: &Round, scene: &BoardScene, is_peer_away: bool) -> BoardConfig {
    let (t, table, around) = (scene.texts(), scene.table, &scene.cx.room.live.around);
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

fn invite(room: &View, round: &Round, scene: &BoardScene) -> InviteLink {
    let setup = Setup { rules: round.card.rules, format: round.card.format };
    let caption = Caption { host: round.names[Seat::First].clone(), setup };
    let token = Invitation::read(&room.invite)
        .map(|read| read.with_caption(Some(caption)).to_token())
        .unwrap_or_default();
    InviteLink::new(scene, scene.texts().online_invite_text(), &Online::Guest(token).route())
}

fn lobby(room: &View, round: &Round, scene: &BoardScene) -> LobbyView {
    LobbyView {
        invite: invite(room, round, scene),
        code: Invitation::read(&room.invite).ok().and_then(|read| Some(read.code()?.to_string())),
        name: scene.settings.names[Seat::First].clone(),
        hides_digits: round.hide_digits,
        broker_form: rooms::broker_form(scene),
    }
}

fn free_seat(t: &Texts) -> Confirmation {
    Confirmation::new(t.online_ask_free_seat(), t.online_free_seat(), act(Action::FreeSeat))
}

fn leave(room: &View, scene: &BoardScene) -> Confirmation {
    let (t, is_host) = (scene.texts(), room.seat == Seat::First);
    let (question, label) = if is_host {
        (t.online_ask_close_room(), t.online_close_room())
    } else {
        (t.online_ask_leave(), t.room_leave())
    };

    Confirmation {
        warning: room.leaving_loses().then_some(t.online_leaving_loses()),
        instead: (is_host && room.seating == Seating::Seated).then(|| ("free-seat", Box::new(free_seat(t)))),
        ..Confirmation::new(question, label, act(Action::Leave))
    }
}

/// What the ending says of the room, and the next game, one tap away.
fn after_the_game(room: &View, round: &Round, scene: &BoardScene) -> (String, WayOn) {
    let (t, other, is_host) =
        (scene.texts(), &scene.table.names[room.seat.other()], room.seat == Seat::First);
    let join = WayOn::new(t.room_join_again(), act(Action::Join(scene.settings.names[Seat::First].clone())))
        .id("join");
    let alone = WayOn::new(t.board_new_game(), routes::new_game(round.card.rules));
    match room.seating {
        Seating::Closed if is_host => (t.online_room_closed().into(), WayOn::new_room(t.online_new_room())),
        Seating::Closed => (t.online_room_closed().into(), alone),
        Seating::GuestLeft if is_host => (
            t.online_guest_left().into(),
            WayOn::new(t.online_invite_title(), act(Action::FreeSeat)).id("free-seat"),
        ),
        Seating::GuestLeft => (t.room_you_left().into(), join),
        Seating::Dismissed => (t.online_dismissed().into(), join),
        Seating::OtherVersion => (t.room_newer_peer().into(), WayOn::new(t.app_reload(), Msg::Reload)),

        Seating::Invited | Seating::Knocking | Seating::Lobby | Seating::Seated | Seating::Full => {
            let label = if round.rematch[room.seat] {
                t.online_rematch_asked(other)
            } else {
                t.ending_rematch().into()
            };
            let offer = if round.rematch[room.seat.other()] {
                t.online_rematch_offered(other)
            } else {
                String::new()
            };
            (offer, WayOn::new(label, act(Action::Rematch)).id("new-game"))
        }
    }
}
