//! The way into a room, and what can go wrong on it.

use baseball_room::protocol::{Action, Failure, Stage, View};
use baseball_rules::{Preset, Seat};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Online, act, line_trouble, lobby};
use crate::{
    message::{Msg, RoomMsg},
    modes::{Contest, one_device::OneDevice},
    present::Scene,
    route::{Route, RouteError},
    view::{Action as Leads, Block, Control, PageView, Text, Tone},
    world::room::RoomProblem,
};

/// What RFC 3986 calls unreserved stays as it is.
const QUERY_VALUE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The screen for as long as this tab has no game to show.
pub fn page(online: &Online, scene: &Scene) -> PageView {
    let (t, line) = (scene.t, &scene.world.room);
    let stop = |words: &str, way_on: Control| vec![Block::problem(words), way_on.main().into()];
    let reopen = |label: &str| Control::new(label, Msg::Room(RoomMsg::Reopen));
    let home = || Control::new(t.back_to_game, Route::Resume);
    let blocks = match (line.problem, &line.view) {
        (Some(RoomProblem::NoRelay), _) => no_relay(online, scene),
        (Some(RoomProblem::OtherTab), _) => stop(t.other_tab, reopen(t.play_here).id("play-here")),
        (Some(RoomProblem::Failed(Failure::Link(error))), _) => {
            stop(&t.route_error(&RouteError::Link(error)), home())
        }
        (Some(RoomProblem::Failed(Failure::NoRandomness)), _) => stop(t.no_randomness, home()),
        (Some(RoomProblem::NotLoaded | RoomProblem::Failed(Failure::UnreadableSave)), _) => {
            stop(t.room_failed, reopen(t.try_again))
        }
        (None, None) => vec![Block::text(t.connecting)],
        (None, Some(room)) => match room.stage {
            Stage::Invited => invitation(online, scene, room),
            Stage::Full => stop(t.room_full, join(scene, t.try_again)),
            Stage::Dismissed => stop(t.dismissed, join(scene, t.join)),
            Stage::GuestLeft => stop(t.you_left, join(scene, t.join)),
            Stage::Closed if room.seat == Seat::First => {
                stop(t.room_closed, reopen(t.new_room).id("new-room"))
            }
            Stage::Closed => stop(t.room_closed, home()),
            Stage::OtherVersion => stop(t.other_version, home()),
            Stage::Knocking | Stage::Lobby | Stage::Seated => {
                let state = Text::plain(line_trouble(t, room).unwrap_or(t.knocking.into()));
                vec![
                    Text { tone: Tone::Live, ..state }.id("prompt").into(),
                    Control::new(t.leave, act(Action::Leave)).id("stop-waiting").into(),
                ]
            }
        },
    };
    PageView::of_blocks(t.online, vec![Block::Gate(blocks)])
}

fn join(scene: &Scene, label: &str) -> Control {
    Control::new(label, act(Action::Join(scene.settings.names[Seat::First].clone()))).main().id("join")
}

fn invitation(online: &Online, scene: &Scene, room: &View) -> Vec<Block> {
    let Scene { t, world, .. } = scene;
    let mut blocks = vec![Block::Heading(t.invited.into())];
    // Join waits for the site's list, since an unlisted broker must be named first.
    let Some(listed) = &world.room.relays else {
        blocks.push(Block::text(t.connecting));
        return blocks;
    };
    if world.environment.in_kakaotalk {
        let link = world.link_to(&online.clone().into());
        let outside = format!("kakaotalk://web/openExternal?url={}", utf8_percent_encode(&link, QUERY_VALUE));
        blocks.push(Block::text(t.in_kakaotalk));
        blocks.push(Control::new(t.open_browser, Leads::Go(outside)).id("open-browser").into());
    }
    if !listed.contains(&room.relay) {
        blocks.push(Text::plain(t.with(t.unlisted_relay, &room.relay.name())).id("unlisted").into());
    }
    blocks.extend([scene.name_field(t.your_name, Seat::First), join(scene, t.join).into()]);
    blocks
}

fn no_relay(online: &Online, scene: &Scene) -> Vec<Block> {
    let contest = match online {
        Online::Host(contest) => *contest,
        Online::Guest(_) => Contest::Race(Preset::Showdown.rules()),
    };
    vec![
        Block::problem(scene.t.no_relay),
        lobby::relay_form(scene),
        Block::Messages(scene.messages(None)),
        Control::new(scene.t.together, Route::from(OneDevice(contest))).id("one-device").into(),
    ]
}
