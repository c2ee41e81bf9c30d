//! Online play around the game itself: the way in, the host's lobby, and what can go wrong.

use baseball_room::{
    Relay,
    protocol::{self, Action, Failure, Line, Options, Round, Stage},
};
use baseball_rules::{Format, Name, Preset, Seat};
use yew::{Html, SubmitEvent, html};

use super::{
    View,
    picker::{more_tries_label, showdown_warning, tries_field},
};
use crate::{
    components::{
        markup::{aside, element, group, heading, list, named, paragraph, when, with},
        status_state,
    },
    reducer::{Msg, OnlineMsg, RoomProblem},
    route::{Mode, Route, RouteError},
};

pub(super) fn act(action: Action) -> Msg {
    Msg::Online(OnlineMsg::Act(action))
}

/// The screen for as long as this tab has no game to show.
pub(super) fn gate(view: &View) -> Html {
    let View { model, ui, t, .. } = view;
    let stop = |words: &str, way_on: Html| vec![view.alert(heading(words)), way_on];
    let reopen = |label: &str| ui.main_button(label, Msg::Online(OnlineMsg::Reopen));
    let home = || ui.main_link(t.back_to_game, &Mode::Solo.default_route());
    let body = match (model.online.problem, &model.online.view) {
        (Some(RoomProblem::NoRelay), _) => no_relay(view),
        (Some(RoomProblem::OtherTab), _) => stop(t.other_tab, named("play-here", reopen(t.play_here))),
        (Some(RoomProblem::Failed(Failure::Link(error))), _) => {
            stop(t.route_error(RouteError::Link(error)), home())
        }
        (Some(RoomProblem::Failed(Failure::NoRandomness)), _) => stop(t.no_randomness, home()),
        (Some(_), _) => stop(t.room_failed, reopen(t.try_again)),
        (None, None) => vec![paragraph(t.connecting)],
        (None, Some(room)) => match room.stage {
            Stage::Invited => vec![heading(t.invited), join_form(view, room)],
            Stage::Full => stop(t.room_full, join_button(view, t.try_again)),
            Stage::Dismissed => stop(t.dismissed, join_button(view, t.join)),
            Stage::GuestLeft => stop(t.you_left, join_button(view, t.join)),
            Stage::Closed if room.seat == Seat::First => {
                stop(t.room_closed, named("new-room", reopen(t.new_room)))
            }
            Stage::Closed => stop(t.room_closed, home()),
            Stage::OtherVersion => stop(t.other_version, home()),
            _ => {
                let state = paragraph(&line_trouble(view, room).unwrap_or(t.knocking.into()));
                vec![
                    with(named("prompt", state), "role", "status"),
                    named("stop-waiting", ui.button(t.leave, act(Action::Leave))),
                ]
            }
        },
    };
    view.page(t.online, vec![status_state(group("card gate", body), "waiting", "0,0")])
}

pub(super) fn line_trouble(view: &View, room: &protocol::View) -> Option<String> {
    match room.line {
        Line::Open => None,
        Line::Connecting => Some(view.t.connecting.into()),
        Line::Unreachable => Some(view.t.with(view.t.unreachable, &room.relay.name())),
    }
}

fn join_button(view: &View, label: &str) -> Html {
    named("join", view.ui.main_button(label, act(Action::Join(view.settings.names[Seat::First].clone()))))
}

fn join_form(view: &View, room: &protocol::View) -> Html {
    let View { model, t, .. } = view;
    // Join waits for the site's list, since an unlisted broker must be named first.
    let Some(listed) = &model.online.relays else { return paragraph(t.connecting) };
    let link = model
        .link_to(&model.route)
        .replace('%', "%25")
        .replace(':', "%3A")
        .replace('/', "%2F")
        .replace('#', "%23");
    let browser = with(
        element("a", "button", t.open_browser.into()),
        "href",
        &format!("kakaotalk://web/openExternal?url={link}"),
    );
    list(vec![
        when(
            model.environment.in_kakaotalk,
            list(vec![paragraph(t.in_kakaotalk), named("open-browser", browser)]),
        ),
        when(
            !listed.contains(&room.relay),
            named("unlisted", paragraph(&t.with(t.unlisted_relay, &room.relay.name()))),
        ),
        view.name_field(t.your_name, Seat::First),
        join_button(view, t.join),
    ])
}

fn no_relay(view: &View) -> Vec<Html> {
    let View { model, ui, t, .. } = view;
    let one_device = match model.route {
        Route::Play(mode, rules) => Route::Play(if mode.is_race() { Mode::Race } else { Mode::Duel }, rules),
        _ => Mode::Race.default_route(),
    };
    vec![
        view.alert(paragraph(t.no_relay)),
        relay_form(view),
        view.messages(None),
        named("one-device", ui.link(t.together, &one_device)),
    ]
}

fn relay_form(view: &View) -> Html {
    let View { model, ui, t, settings } = view;
    let remembered = settings.relay.as_ref().map(Relay::url).unwrap_or_default();
    let typed = model.screen.relay_text.as_deref().unwrap_or(remembered).to_owned();
    let onsubmit = ui.send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Msg::Online(OnlineMsg::UseRelay(typed.clone()))
    });
    let field = ui.text_field(
        t.relay_address,
        remembered,
        Relay::MAX_BYTES,
        Box::new(|text| Msg::Online(OnlineMsg::EditRelay(text))),
    );
    let parts = list(vec![field, named("use-relay", element("button", "button", t.use_relay.into()))]);
    html! { <form class="section stacked" {onsubmit}>{ parts }</form> }
}

pub(super) fn invite_button(view: &View, room: &protocol::View) -> Html {
    let link = view.model.link_to(&Route::Join(room.invite.clone()));
    let send = view.ui.main_button(view.t.send_invite, Msg::Share(format!("{}\n{link}", view.t.invite_text)));
    with(named("invite", send), "data-value", &link)
}

/// What the host sees in place of the rows, until a guest joins.
pub(super) fn lobby(view: &View, room: &protocol::View, round: &Round) -> Html {
    let View { model, ui, t, settings } = view;
    let qr = model.online.qr.as_ref().map(|qr| {
        let view_box = format!("0 0 {0} {0}", qr.size);
        html! { <svg class="qr" data-testid="qr" role="img" aria-label={t.qr_code} viewBox={view_box}><path d={qr.path.clone()} /></svg> }
    });
    let rename = Box::new(|text: String| act(Action::Rename(Name::new(&text))));
    let name = ui.text_field(t.your_name, round.names[Seat::First].as_str(), Name::MAX_CHARS, rename);
    let invite = vec![heading(t.invite_title), invite_button(view, room), name];

    let (rules, format) = (round.card.rules, round.card.format);
    let options =
        Options { tries: rules.tries(), take_turns: format == Format::Race, hide_digits: round.hide_digits };
    let set = |options| act(Action::Configure(options));
    let race_options = list(vec![
        ui.switch(t.take_turns, options.take_turns, &|take_turns| set(Options { take_turns, ..options })),
        ui.switch(t.hide_digits, options.hide_digits, &|hide_digits| set(Options { hide_digits, ..options })),
    ]);
    let more_tries = showdown_warning(view, &|fairer| {
        ui.button(&more_tries_label(view), set(Options { tries: fairer.tries(), ..options }))
    });
    let site_has_relay = model.online.relays.as_ref().is_some_and(|relays| !relays.is_empty());
    let site_relay = ui.button(t.use_site_relay, Msg::Online(OnlineMsg::UseRelay(String::new())));
    let summary = element("summary", "", format!("{}: {}", t.relay_address, room.relay.name()).into());
    let relay = list(vec![
        summary,
        aside(t.new_link),
        relay_form(view),
        when(site_has_relay && settings.relay.is_some(), site_relay),
    ]);
    let parts = vec![
        group(
            "invite",
            vec![qr.unwrap_or_else(|| group("qr", Vec::new())), group("section stacked", invite)],
        ),
        when(rules == Preset::Showdown.rules(), more_tries),
        tries_field(view, rules, &|tries| set(Options { tries, ..options })),
        when(format != Format::Duel, race_options),
        aside(if format == Format::Duel { t.about_duel } else { t.about_race }),
        element("details", "", relay),
    ];
    group("intro", parts)
}
