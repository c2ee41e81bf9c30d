//! What a room adds to the board: who is there, the ways out, and the check of the scores.

use baseball_room::protocol::{Action, Audit, Round, Stage, View};
use baseball_rules::Seat;

use super::{act, lobby};
use crate::{
    i18n::Texts,
    modes::{doorway, solo::Solo},
    present::BoardScene,
    route::Route,
    table::{Table, Task},
    view::{Block, BoardView, Confirmation, Control, EndingView, Icon, Panel, Text, Tone},
};

pub fn dress(room: &View, round: &Round, scene: &BoardScene, view: &mut BoardView) {
    let (t, table) = (scene.t, scene.table);
    let (card, other) = (&round.card, room.seat.other());
    view.title.name = t.format(card.format).into();
    view.title.detail = t.rules_name(card.rules).into();
    view.title.link.take_if(|_| room.stage == Stage::Seated);
    view.intro = vec![
        Block::Versus(table.names.clone()),
        Block::text(t.about(card.format)),
        Block::aside(t.rules_in_words(card.rules)),
    ];
    if matches!(room.stage, Stage::Lobby | Stage::Seated)
        || room.stage == Stage::GuestLeft && room.seat == Seat::First
    {
        view.tools.pop();
        view.tools.push(leave(t, room, table));
    }
    if let Audit::FalseScore(place) = round.audit {
        view.history.point_at([place]);
    }

    if room.stage == Stage::Lobby {
        view.cover = lobby::blocks(room, round, scene);
        view.notes = None;
        if table.task == Task::Wait {
            view.prompt = Some(t.waiting_for_guest.into());
            // The lobby needs the room, and the pad could only refuse.
            view.panel = Panel::None;
        }
    }
    let around = &scene.world.room.around;
    if room.stage == Stage::Lobby && around.has_lost_guest {
        view.prompt = view.prompt.take().map(|prompt| format!("{} {prompt}", t.guest_left));
    }
    if let Some(name) = &around.knock {
        view.caption = Some(t.with(t.knocked, &name.or(t.a_friend)));
        view.offers = vec![free_seat(t)];
    }
    // With this side's own line down, nothing is known of the other.
    if room.stage == Stage::Seated && !room.peer_is_here && around.has_called_the_roll {
        view.status.sides[other].tag = Some(t.away);
        if table.task != Task::Over {
            view.prompt = Some(t.with(t.is_away, &table.names[other]));
        }
        if other == Seat::Second {
            view.offers = vec![lobby::invite_button(scene, room, round), free_seat(t)];
        }
    }
    view.alert = doorway::line_trouble(scene).or(view.alert.take());
    if let Some(ending) = &mut view.ending {
        ending.details.extend(audit(t, round.audit));
        go_on(room, round, scene, ending);
    }
}

fn free_seat(t: &Texts) -> Control {
    Control::new(t.free_seat, Confirmation::new(t.ask_free_seat, t.free_seat, act(Action::FreeSeat)))
        .id("free-seat")
}

fn leave(t: &Texts, room: &View, table: &Table) -> Control {
    let is_host = room.seat == Seat::First;
    let (question, label) = if is_host { (t.ask_close_room, t.close_room) } else { (t.ask_leave, t.leave) };
    let confirmation = Confirmation {
        warning: (table.task != Task::Over && (!table.card.rows.is_empty() || table.waiting.is_some()))
            .then_some(t.leaving_loses),
        instead: (is_host && room.stage == Stage::Seated).then(|| free_seat(t)),
        ..Confirmation::new(question, label, act(Action::Leave))
    };
    Control::new(label, confirmation).icon(Icon::Door).id("leave")
}

fn audit(t: &Texts, audit: Audit) -> Option<Block> {
    let (tone, state, words) = match audit {
        Audit::NotNeeded => return None,
        Audit::Pending => (Tone::Aside, "pending", t.audit_pending),
        Audit::Fair => (Tone::Aside, "fair", t.audit_fair),
        Audit::FalseScore(_) => (Tone::Alarm, "false", t.audit_false),
        Audit::Tampered => (Tone::Alarm, "false", t.audit_tampered),
    };
    Some(Text { tone, state: Some(state), ..Text::plain(words) }.id("audit").into())
}

/// The next game, one tap away.
fn go_on(room: &View, round: &Round, scene: &BoardScene, ending: &mut EndingView) {
    let (t, other) = (scene.t, &scene.table.names[room.seat.other()]);
    let is_host = room.seat == Seat::First;
    let alone = Control::new(t.new_game, Route::from(Solo(round.card.rules)));
    let (news, next) = match room.stage {
        Stage::Closed if is_host => (t.room_closed.into(), doorway::reopen(t.new_room).id("new-room")),
        Stage::Closed => (t.room_closed.into(), alone),
        Stage::GuestLeft if is_host => {
            (t.guest_left.into(), Control::new(t.invite_title, act(Action::FreeSeat)).id("free-seat"))
        }
        Stage::GuestLeft => (t.you_left.into(), alone),
        Stage::Dismissed => (t.dismissed.into(), alone),
        _ => {
            let label =
                if round.rematch[room.seat] { t.with(t.rematch_asked, other) } else { t.rematch.into() };
            let offer = round.rematch[room.seat.other()].then(|| t.with(t.rematch_offered, other));
            (
                offer.unwrap_or_default(),
                Control::new(label, act(Action::Rematch)).id("new-game").shortcut("N"),
            )
        }
    };
    ending.details.push(Text { tone: Tone::Live, ..Text::plain(news) }.id("room-news").into());
    ending.next = next.main();
}
