//! The way into a room or a party: an invitation, the choice of a broker, and what can go wrong with either.

use baseball_room::protocol::{Failure, Line, Setup};
use baseball_room::{Broker, RoomCode};
use yew::{Html, html};

use super::screen;
use super::screen::{InvitationView, dead_end, new_room, other_ways, waiting, way_home, way_on};
use crate::components::{Action, problem};
use crate::reducer::room::{Listing, Room, RoomMsg, RoomProblem};
use crate::reducer::{Msg, Scene};
use crate::routes::Route;
use crate::{present, routes};

fn names(brokers: &[Broker]) -> String {
    brokers.iter().map(Broker::name).collect::<Vec<_>>().join(", ")
}

/// `None` while a broker is carrying the room.
pub fn line_trouble(scene: &Scene) -> Option<String> {
    let (t, room) = (scene.t, &scene.cx.room.live);
    let is_blocked = scene.cx.environment.address.starts_with("https:")
        && !room.around.brokers.iter().any(Broker::is_secure);
    let names = names(&room.around.brokers);
    Some(match room.line()? {
        Line::Open => return None,
        Line::Connecting => t.room_connecting().into(),
        Line::Unreachable if room.around.is_refused => t.room_broker_refuses(names),
        Line::Unreachable if is_blocked => t.room_broker_insecure(names),
        Line::Unreachable => t.room_unreachable(names),
    })
}

/// Why this tab has no room, or a lobby that nobody could reach. `game` can be played by other ways.
pub fn trouble(scene: &Scene, game: Setup) -> Option<Html> {
    let (t, room, reopen) = (scene.t, &scene.cx.room.live, Msg::Room(RoomMsg::Reopen));
    let no_broker = |why: Html| Some(Html::from_iter([why, other_ways(t, game), broker_form(scene)]));
    let (words, next) = match room.problem {
        Some(RoomProblem::NoBroker) => return no_broker(why_no_broker(scene)),
        Some(RoomProblem::OtherTab) => (t.room_other_tab(), way_on("play-here", t.room_play_here(), reopen)),
        Some(RoomProblem::NotLoaded) => {
            (t.app_download_failed(), way_on("reload", t.app_reload(), Msg::Reload))
        }
        Some(RoomProblem::Failed(failure)) => match failure {
            Failure::Link(error) => {
                (t.link_error(error), way_on("resume", t.app_back_to_game(), Route::resume()))
            }
            Failure::NoRandomness => (t.app_no_randomness(), way_home(t)),
            Failure::UnreadableSave => (t.room_unreadable(), new_room(t.versus_start_over())),
        },
        None => {
            let has_company =
                room.party.iter().flat_map(|party| &party.standings).any(|player| !player.is_me);
            let words = if room.is_hosted() && room.is_in_lobby() && !has_company {
                line_trouble(scene)
            } else {
                None
            }?;
            let is_hopeful = room.line() == Some(Line::Connecting);
            return if is_hopeful { Some(waiting(&words, None, None)) } else { no_broker(problem(words)) };
        }
    };
    Some(dead_end(words, next, None))
}

fn why_no_broker(Scene { t, cx, .. }: &Scene) -> Html {
    match &cx.room.brokers.listing {
        Listing::Awaited | Listing::Unavailable => {
            dead_end(t.room_no_broker_list(), new_room(t.room_try_again()), None)
        }
        Listing::Listed(list) if list.public.is_empty() => problem(t.room_no_broker()),
        Listing::Listed(list) => screen::offer_of_public_brokers(t, &names(&list.public)),
    }
}

pub fn broker_form(scene: &Scene) -> Html {
    let Room { live, brokers, .. } = &scene.cx.room;
    let address = brokers.typed.as_ref().or(scene.settings.broker.as_ref()).map_or("", Broker::url);
    let in_use = live.is_running.then(|| names(&live.around.brokers));
    screen::broker_form(scene.t, address, in_use, &present::refusal(scene))
}

/// A broker that is not the site's own must be named first, so Join waits for the site's list.
pub fn invitation(scene: &Scene, view: InvitationView, brokers: &[Broker]) -> Html {
    let (t, known) = (scene.t, &scene.cx.room.brokers);
    let list = known.list();
    let strange = brokers.iter().filter(|broker| !list.brokers.contains(broker)).cloned();
    let (public, unlisted): (Vec<_>, Vec<_>) = strange.partition(|broker| list.public.contains(broker));
    let warnings = [
        (!public.is_empty()).then(|| t.room_public_broker(names(&public))),
        (!unlisted.is_empty()).then(|| t.room_unlisted_broker(names(&unlisted))),
    ];
    let warnings = (!known.is_awaited()).then(|| Vec::from_iter(warnings.into_iter().flatten()));
    html! { <screen::InvitationPage {view} {warnings} /> }
}

/// For a visitor whom the host has yet to answer. One who `typed` a code may have mistyped it, and the others can `stop`.
pub fn knocking(scene: &Scene, typed: Option<&RoomCode>, stop: (&'static str, Action), game: Setup) -> Html {
    let (t, room) = (scene.t, &scene.cx.room.live);
    let is_stuck = room.around.has_called_the_roll || room.line() == Some(Line::Unreachable);
    let words = match (room.around.has_called_the_roll, room.around.has_heard_host, typed) {
        (false, ..) => t.room_connecting(),
        (true, true, _) => t.room_host_is_away(),
        (true, false, Some(_)) => t.party_unknown(),
        (true, false, None) => t.online_room_unknown(),
    };
    let stop = typed.map_or(stop, |code| (t.party_another_code(), routes::retype_code(code).into()));
    waiting(
        line_trouble(scene).as_deref().unwrap_or(words),
        Some(stop),
        is_stuck.then(|| other_ways(t, game)),
    )
}
