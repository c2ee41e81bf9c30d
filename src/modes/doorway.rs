//! The way into a room or a party: an invitation, the choice of a server, and what can go wrong with either.

use baseball_room::{
    Relay,
    protocol::{Failure, Line},
};
use baseball_rules::{Preset, Rules, Seat};

use super::{Contest, mail::Mail, one_device::OneDevice};
use crate::{
    message::{Msg, RoomMsg, TextTarget},
    present::{Scene, parts},
    route::{Page, Route, RouteError},
    view::{Block, Control, Field, Text, Tone},
    world::room::{Listing, RelayChoice, RoomProblem},
};

/// Says what happened, over the button for what to do next.
pub fn dead_end(words: &str, way_on: Control) -> Vec<Block> {
    vec![Block::problem(words), way_on.main().into()]
}

pub fn reopen(label: &str) -> Control {
    Control::new(label, Msg::Room(RoomMsg::Reopen))
}

pub fn home(scene: &Scene) -> Control {
    Control::new(scene.t.menu, Route::from(Page::Home))
}

pub fn prompt(words: impl Into<String>) -> Block {
    Text { tone: Tone::Live, ..Text::plain(words) }.id("prompt").into()
}

fn names(relays: &[Relay]) -> String {
    relays.iter().map(Relay::name).collect::<Vec<_>>().join(", ")
}

/// `None` while a broker is carrying the room.
pub fn line_trouble(Scene { t, world, .. }: &Scene) -> Option<String> {
    let around = &world.room.around;
    let is_blocked =
        world.environment.address.starts_with("https:") && !around.relays.iter().any(Relay::is_secure);
    let template = match world.room.line()? {
        Line::Open => return None,
        Line::Connecting => t.connecting,
        Line::Unreachable if around.is_refused => t.relay_refuses,
        Line::Unreachable if is_blocked => t.relay_insecure,
        Line::Unreachable => t.unreachable,
    };
    Some(t.with(template, &names(&around.relays)))
}

/// Why this tab has no room, if something stands in the way.
pub fn problem(scene: &Scene, contest: Option<Contest>) -> Option<Vec<Block>> {
    let (t, room) = (scene.t, &scene.world.room);
    Some(match room.problem? {
        RoomProblem::NoRelay => no_relay(scene, contest),
        RoomProblem::OtherTab => dead_end(t.other_tab, reopen(t.play_here).id("play-here")),
        RoomProblem::NotLoaded => dead_end(t.room_failed, reopen(t.try_again)),
        RoomProblem::Failed(Failure::Link(error)) => {
            dead_end(&t.route_error(&RouteError::Link(error)), Control::new(t.back_to_game, Route::Resume))
        }
        RoomProblem::Failed(Failure::NoRandomness) => dead_end(t.no_randomness, home(scene)),
        RoomProblem::Failed(Failure::UnreadableSave) => dead_end(t.room_unreadable, reopen(t.start_over)),
    })
}

/// What a host sees in place of a lobby that nobody could reach.
pub fn unreachable_lobby(scene: &Scene, contest: Option<Contest>) -> Option<Vec<Block>> {
    let room = &scene.world.room;
    let trouble = line_trouble(scene).filter(|_| room.is_hosted() && room.is_in_lobby())?;
    if room.line() == Some(Line::Connecting) {
        return Some(vec![prompt(trouble)]);
    }
    Some(
        [vec![Block::problem(trouble)], without_a_server(scene, contest), vec![relay_choice(scene)]].concat(),
    )
}

fn no_relay(scene: &Scene, contest: Option<Contest>) -> Vec<Block> {
    let t = scene.t;
    let lead = match scene.world.listing.list() {
        None => dead_end(t.no_relay_list, reopen(t.try_again)),
        Some(list) if list.public.is_empty() => vec![Block::problem(t.no_relay)],
        Some(list) => vec![
            Block::Heading(t.needs_a_server.into()),
            Block::text(t.with(t.public_relay, &names(&list.public))),
            Control::new(t.use_public, Msg::Room(RoomMsg::Use(RelayChoice::Public)))
                .main()
                .id("use-public")
                .into(),
        ],
    };
    [lead, without_a_server(scene, contest), vec![relay_choice(scene)]].concat()
}

pub fn without_a_server(Scene { t, world, .. }: &Scene, contest: Option<Contest>) -> Vec<Block> {
    let rules = world.room.party.as_ref().and_then(|party| party.options).map(|options| options.rules);
    let contest = contest.unwrap_or(Contest::Race(rules.unwrap_or(Preset::Rookie.rules())));
    vec![
        Block::aside(t.without_a_server),
        Block::Buttons(vec![
            Control::new(t.play_by_link, Route::from(Mail::New(contest.rules()))).id("by-link"),
            Control::new(t.on_one_device, Route::from(OneDevice(contest))).id("one-device"),
        ]),
    ]
}

pub fn relay_choice(scene: &Scene) -> Block {
    let Scene { t, world, settings, screen, .. } = scene;
    let chosen = world.typed_relay.as_ref().or(settings.relay.as_ref());
    let remembered = chosen.map(Relay::url).unwrap_or_default();
    let typed = screen.typed.as_deref().unwrap_or(remembered).to_owned();
    let choose = |label: &str, choice| Control::new(label, Msg::Room(RoomMsg::Use(choice)));
    let field = Field::new(t.relay_address, remembered, Relay::MAX_BYTES, TextTarget::Form);
    let mut blocks = vec![
        Block::Form(field, choose(t.use_relay, RelayChoice::Typed(typed)).id("use-relay")),
        Block::Messages(scene.refusal()),
    ];
    if world.room.is_running {
        blocks.insert(0, Block::aside(t.with(t.new_link, &names(&world.room.around.relays))));
        blocks.push(choose(t.use_site_relay, RelayChoice::Site).id("use-site").into());
    }
    Block::Folded(t.advanced.into(), blocks)
}

/// Join waits for the site's list, since a broker that is not the site's own must be named first.
pub fn invitation(
    scene: &Scene,
    headline: String,
    game: Option<(&str, Rules)>,
    relays: &[Relay],
    join: Control,
) -> Vec<Block> {
    let Scene { t, world, .. } = scene;
    let mut blocks = vec![Block::Heading(headline)];
    blocks.extend(game.map(|(about, rules)| Block::text(format!("{about} ({})", t.rules_in_full(rules)))));
    blocks.extend(parts::way_to_real_browser(scene, t.in_app_seat));
    if matches!(world.listing, Listing::Awaited) {
        blocks.push(Block::text(t.connecting));
        return blocks;
    }
    let list = world.listing.list().cloned().unwrap_or_default();
    let (public, unlisted): (Vec<Relay>, Vec<Relay>) = relays
        .iter()
        .filter(|relay| !list.relays.contains(relay))
        .cloned()
        .partition(|relay| list.public.contains(relay));
    for (template, relays) in [(t.public_relay, public), (t.unlisted_relay, unlisted)] {
        blocks.extend(
            (!relays.is_empty())
                .then(|| Text::aside(t.with(template, &names(&relays))).id("unlisted").into()),
        );
    }
    blocks.push(Block::Form(scene.name_field(t.your_name, Seat::First), join.main().id("join")));
    blocks
}

/// For a visitor whom the host has yet to answer.
pub fn knocking(scene: &Scene, unknown: &'static str, stop: Control) -> Vec<Block> {
    let (t, around) = (scene.t, &scene.world.room.around);
    let trouble = line_trouble(scene);
    let is_stuck = around.has_called_the_roll || scene.world.room.line() == Some(Line::Unreachable);
    let words = match (around.has_called_the_roll, around.has_heard_host) {
        (false, _) => t.connecting,
        (true, true) => t.host_is_away,
        (true, false) => unknown,
    };
    let mut blocks = vec![prompt(trouble.unwrap_or(words.into())), stop.id("stop-waiting").into()];
    blocks.extend(is_stuck.then(|| without_a_server(scene, None)).into_iter().flatten());
    blocks
}
