//! The way into a room or a party: an invitation, the choice of a broker, and what can go wrong with either.

use baseball_room::protocol::{Failure, Line};
use baseball_room::{Broker, RoomCode};
use baseball_rules::{Preset, Rules, Seat};

use super::screen::{InvitationView, NoBrokerView, OtherWays};
use super::{BrokerFormView, GateView, InviteLink, WayOn};
use crate::reducer::room::{Listing, Room, RoomMsg, RoomProblem};
use crate::reducer::{Delivery, Msg, Scene};
use crate::routes::Route;
use crate::{present, routes};

/// Says what happened, over the button for what to do next.
pub fn dead_end(words: impl Into<String>, way_on: WayOn) -> GateView {
    GateView::DeadEnd { words: words.into(), way_on, other_ways: None }
}

fn names(brokers: &[Broker]) -> String {
    brokers.iter().map(Broker::name).collect::<Vec<_>>().join(", ")
}

/// `None` while a broker is carrying the room.
pub fn line_trouble(scene: &Scene) -> Option<String> {
    let (t, room) = (scene.texts(), &scene.cx.room.live);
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

/// Why this tab has no room, if something stands in the way. `game` is the stem and the rules of the same game on
/// one device, if they are known.
pub fn problem(scene: &Scene, game: Option<(&str, Rules)>) -> Option<GateView> {
    let t = scene.texts();
    let reopen = |label| WayOn::new(label, Msg::Room(RoomMsg::Reopen));
    Some(match scene.cx.room.live.problem? {
        RoomProblem::NoBroker => no_broker(scene, game),
        RoomProblem::OtherTab => dead_end(t.room_other_tab(), reopen(t.room_play_here()).id("play-here")),
        RoomProblem::NotLoaded => {
            dead_end(t.app_download_failed(), WayOn::new(t.app_reload(), Msg::Reload).id("reload"))
        }
        RoomProblem::Failed(Failure::Link(error)) => {
            dead_end(t.link_error(error), WayOn::new(t.app_back_to_game(), Route::resume()))
        }
        RoomProblem::Failed(Failure::NoRandomness) => dead_end(t.app_no_randomness(), WayOn::home(t)),
        RoomProblem::Failed(Failure::UnreadableSave) => {
            dead_end(t.room_unreadable(), reopen(t.versus_start_over()))
        }
    })
}

/// What a host sees in place of a lobby that nobody could reach.
pub fn unreachable_lobby(scene: &Scene, game: Option<(&str, Rules)>) -> Option<GateView> {
    let room = &scene.cx.room.live;
    if !room.is_hosted() || !room.is_in_lobby() {
        return None;
    }
    let trouble = line_trouble(scene)?;
    Some(if room.line() == Some(Line::Connecting) {
        GateView::waiting(trouble)
    } else {
        GateView::NoBroker(NoBrokerView::Unreachable(trouble), other_ways(scene, game), broker_form(scene))
    })
}

fn no_broker(scene: &Scene, game: Option<(&str, Rules)>) -> GateView {
    let why = match &scene.cx.room.brokers.listing {
        Listing::Awaited | Listing::Unavailable => NoBrokerView::NoList,
        Listing::Listed(list) if list.public.is_empty() => {
            NoBrokerView::Unreachable(scene.texts().room_no_broker().into())
        }
        Listing::Listed(list) => NoBrokerView::OnlyPublic(names(&list.public)),
    };
    GateView::NoBroker(why, other_ways(scene, game), broker_form(scene))
}

/// The rules are the room's own, where it has any.
fn other_ways(scene: &Scene, game: Option<(&str, Rules)>) -> OtherWays {
    let party_rules = scene.cx.room.live.party.as_ref().and_then(|party| Some(party.options?.rules));
    let (stem, rules) = game.unwrap_or(("race", Preset::Rookie.rules()));
    OtherWays::of(stem, party_rules.unwrap_or(rules))
}

impl OtherWays {
    /// `stem` is that of the game on one device.
    pub fn of(stem: &str, rules: Rules) -> Self {
        Self {
            at_a_table: routes::table(rules),
            by_link: routes::send_number(rules),
            on_one_device: routes::under(stem, rules),
        }
    }
}

pub fn broker_form(scene: &Scene) -> BrokerFormView {
    let Room { live, brokers, .. } = &scene.cx.room;
    let chosen = brokers.typed.as_ref().or(scene.settings.broker.as_ref());
    BrokerFormView {
        address: chosen.map(Broker::url).unwrap_or_default().into(),
        in_use: live.is_running.then(|| names(&live.around.brokers)),
        refusal: present::refusal(scene),
    }
}

/// It names no rules, since the host may have changed those since the link was sent. `join` takes the seat.
pub fn invitation(
    scene: &Scene,
    headline: String,
    about: &'static str,
    asks_name: bool,
    brokers: &[Broker],
    join: Msg,
) -> GateView {
    let (t, known) = (scene.texts(), &scene.cx.room.brokers);
    let list = known.list();
    let (public, unlisted): (Vec<Broker>, Vec<Broker>) = brokers
        .iter()
        .filter(|broker| !list.brokers.contains(broker))
        .cloned()
        .partition(|broker| list.public.contains(broker));
    let warnings = [
        (!public.is_empty()).then(|| t.room_public_broker(names(&public))),
        (!unlisted.is_empty()).then(|| t.room_unlisted_broker(names(&unlisted))),
    ];
    GateView::Invitation(InvitationView {
        headline,
        about,
        warnings: warnings.into_iter().flatten().collect(),
        name: asks_name.then(|| scene.settings.names[Seat::First].clone()),
        // A broker that is not the site's own must be named first, so Join waits for the site's list.
        join: (!known.is_awaited()).then_some(join),
    })
}

/// For a visitor whom the host has yet to answer. `unknown` is said if no host has ever been heard.
pub fn knocking(scene: &Scene, unknown: &'static str, stop: WayOn, game: Option<(&str, Rules)>) -> GateView {
    let (t, room) = (scene.texts(), &scene.cx.room.live);
    let is_stuck = room.around.has_called_the_roll || room.line() == Some(Line::Unreachable);
    let words = match (room.around.has_called_the_roll, room.around.has_heard_host) {
        (false, _) => t.room_connecting(),
        (true, true) => t.room_host_is_away(),
        (true, false) => unknown,
    };
    GateView::Waiting {
        words: line_trouble(scene).unwrap_or(words.into()),
        stop: Some(stop.id("stop-waiting")),
        other_ways: is_stuck.then(|| other_ways(scene, game)),
    }
}

/// The same for someone who typed a code, and may have mistyped it.
pub fn knocking_by_code(scene: &Scene, code: &RoomCode, game: Option<(&str, Rules)>) -> GateView {
    let t = scene.texts();
    knocking(scene, t.party_unknown(), WayOn::new(t.party_another_code(), routes::retype_code(code)), game)
}

impl InviteLink {
    /// `words` are sent with the link.
    pub fn new(scene: &Scene, words: &str, route: &Route) -> Self {
        let url = scene.cx.link_to(route);
        let text = format!("{words}\n{url}");
        Self {
            send: Msg::Send(Delivery::Share(text.clone()), None),
            copy: Msg::Send(Delivery::Copy(text), None),
            url,
        }
    }
}
