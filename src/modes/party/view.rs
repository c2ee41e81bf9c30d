//! What a party shows: a player's own board, and the sidelines for those who have none.

use baseball_room::party::{
    Action, Admission, Attendance, Inning, Invitation, Kind, Options, Phase, Reaction, View,
};
use baseball_rules::{Name, Seat};
use yew::{Html, html};

use super::scores::Layout;
use super::screen::{PartyBoardView, SidelinesView};
use super::{act, exercises, projector, scores, screen, usual};
use crate::components::Standings;
use crate::i18n::Texts;
use crate::present::goal;
use crate::reducer::room::RoomMsg;
use crate::reducer::{BoardScene, Confirmation, Msg, Scene, Task, Title};
use crate::rooms::{InviteLink, new_room, way_on};
use crate::{present, rooms, routes};

pub fn board(party: &View, inning: &Inning, scene: &BoardScene) -> Html {
    let (t, table, is_over) = (scene.t, scene.table, scene.table.task == Task::Over);
    let (mut config, below) =
        inning.exercise.as_ref().map(|task| exercises::config(task, scene)).unwrap_or_default();
    let countdown = screen::countdown(inning.phase);
    config.title =
        Some(Title::new(t.party_name(), &party.options.map(|options| game(t, options)).unwrap_or_default()));
    config.clock = Some(scores::progress(t, party));
    config.is_quiet |= is_over;
    config.alert = rooms::line_trouble(scene).map(|_| t.party_offline().into());
    if countdown.is_some() {
        config.prompt = Some(t.party_get_ready().into());
    }
    if party.is_over() {
        config.ending.headline = Some(scores::champion(party, t));
        config.ending.is_win =
            Some(party.standings.iter().any(|player| player.is_me && player.rank == Some(1)));
    } else if inning.was_cut_short {
        config.ending.headline =
            Some(if inning.was_stopped { t.party_host_ended_it() } else { t.party_time_is_up() }.into());
    }
    let has_review = table.is_graded && !table.is_practice && table.tries(Seat::First) > 0;
    let (news, next) = next_step(party, scene);
    config.ending.hides_review |= !has_review || next.is_none();
    // With nothing else to do, the review is the main button.
    let review = || way_on("open-review", t.ending_review(), routes::review(&scene.board.id, Seat::First));
    let view = PartyBoardView {
        board: present::board(scene, config),
        countdown: countdown.map(|seconds| (inning.number, seconds)),
        standings: scores::standings(party, scene, if is_over { Layout::Table } else { Layout::Strip }),
        below,
        tools: host_tools(party, t),
        finale: (is_over && party.is_over()).then(|| scores::finale(party, scene)),
        leave: (party.admission == Admission::Inside).then(|| leave(party, t)),
        next: next.or(has_review.then(review)).unwrap_or_default(),
        news,
    };
    screen::board(t, view)
}

pub fn sidelines(party: &View, options: Options, scene: &Scene) -> Html {
    let (t, (news, next)) = (scene.t, next_step(party, scene));
    let invitation = Invitation {
        code: party.code.clone(),
        brokers: scene.cx.room.live.around.brokers.clone(),
        caption: Some((party.host_name.clone(), options.rules)),
        draws_names: options.draws_names,
    };
    let url = scene.cx.link_to(&routes::party_invite(&invitation.to_token()));
    let code_page = scene.cx.link_to(&routes::enter_code());
    let view = SidelinesView {
        options,
        invite: InviteLink { url, words: t.party_invite_text(&party.code) },
        // A zero-width space lets the line break at a slash.
        code_address: code_page.split("//").last().unwrap_or_default().replace('/', "/\u{200b}"),
        next,
        messages: present::messages(scene, rooms::line_trouble(scene).or(news)),
        tools: host_tools(party, t),
        leave: leave(party, t),
    };
    if party.is_projector {
        return screen::projector(t, party, view, projector::results(party, scene));
    }
    let table = match party.is_over() {
        true => screen::finale(t, scores::finale(party, scene), Html::default()),
        false => html! { <Standings ..scores::standings(party, scene, Layout::Table) /> },
    };
    let before_start = party.inning.is_none().then(|| match party.is_host {
        true => screen::hosts_card(t, options, rooms::broker_form(scene)),
        false => screen::guests_card(t, terms(t, options), &goal::with_example(scene, options.rules)),
    });
    screen::sidelines(t, party, view, scene.settings.name(), table, before_start)
}

fn game(t: &Texts, options: Options) -> String {
    match options.kind {
        Kind::SameSecret | Kind::OwnSecrets => t.rules_label(options.rules),
        Kind::Puzzles(grade) => format!("{} · {}", t.puzzle_name(), t.puzzle_grade(grade)),
        Kind::Saves(grade) => format!("{} · {}", t.save_name(), t.puzzle_grade(grade)),
    }
}

fn terms(t: &Texts, options: Options) -> String {
    let clock = options.minutes.map_or(t.class_no_clock().into(), |minutes| t.party_minutes(minutes));
    t.party_terms(game(t, options), options.innings, clock)
}

fn host_tools(party: &View, t: &Texts) -> Html {
    let readmission = |(jersey, name): &(u16, Name)| {
        // A name that was removed from the wall must not come back on a button.
        let name =
            if party.is_projector { t.versus_player(*jersey) } else { scores::name(t, party, *jersey, name) };
        (t.party_readmit(name), act(Action::Readmit(*jersey)))
    };
    let has_results = party.standings.iter().any(|player| !player.results.is_empty());
    // While points are being counted, the sheet would lack that inning.
    let is_counting = party.inning.as_ref().is_some_and(|inning| inning.phase == Phase::Closing);
    let has_sheet = has_results && !is_counting && (party.is_projector || party.is_host && party.is_over());
    let removed = if party.is_over() { &[] } else { &party.removed[..] };
    screen::host_tools(t, removed.iter().map(readmission), has_sheet)
}

/// What the player is told, and the button that moves the party on, unless they can only wait.
fn next_step(party: &View, scene: &Scene) -> (Option<String>, Option<Html>) {
    let (t, tasks, is_closed) =
        (scene.t, exercises::tasks(party, scene.cx), party.admission == Admission::Closed);
    let start =
        |label, number| way_on("start", label, act(Action::Start(number, tasks.clone().unwrap_or_default())));
    let inning = party.inning.as_ref().map(|inning| (inning.number, inning.phase));
    let next = match (&party.sequel, inning) {
        (Some(sequel), _) if sequel.is_mine => return (Some(t.room_connecting().into()), None),
        (Some(sequel), _) => {
            let host = scores::name(t, party, sequel.jersey, &sequel.host);
            way_on("follow-party", t.party_follow(host), Msg::Room(RoomMsg::FollowParty))
        }
        _ if party.can_open_sequel => way_on("new-party", t.party_open_new(), act(Action::OpenSequel)),
        _ if is_closed && party.is_host => new_room(t.party_host_a_party()),
        _ if is_closed => way_on("host-one", t.party_closed_host_one(), usual()),
        _ if party.is_over() && party.is_host => way_on("new-game", t.party_again(), act(Action::Again)),
        _ if party.is_over() => {
            way_on("new-game", t.party_ask_for_another(), act(Action::React(Reaction::Again)))
        }
        _ if !party.is_host => return (Some(awaited(party, t)), None),
        // An inning that ended before its boards opened would have everyone absent.
        (_, Some((_, Phase::Countdown { .. } | Phase::Closing))) => return (Some(awaited(party, t)), None),
        (_, None | Some((_, Phase::Settled))) if tasks.is_none() => {
            return (Some(t.coach_thinking().into()), None);
        }
        // On a phone the list of players is out of sight.
        (_, None) => start(format!("{} · {}", t.app_play_ball(), scores::progress(t, party)), 1),
        (_, Some((number, Phase::Settled))) => start(t.party_start_inning(number + 1), number + 1),
        (_, Some(_)) => {
            let question =
                Confirmation::new(t.party_ask_end_inning(), t.party_end_inning(), act(Action::EndInning));
            way_on("end-inning", question.yes, question)
        }
    };
    let news = match party.can_open_sequel {
        _ if is_closed => Some(t.party_closed().into()),
        true => Some(t.party_host_is_gone().into()),
        false => scores::awaited(party, t),
    };
    (news, Some(next))
}

/// What a player who can do nothing is waiting for.
fn awaited(party: &View, t: &Texts) -> String {
    let is_late = party.standings.iter().any(|player| player.is_me && player.attendance == Attendance::Late);
    let is_under_way = party.inning.as_ref().is_some_and(|inning| inning.phase != Phase::Settled);
    match scores::awaited(party, t) {
        _ if is_late && is_under_way && party.is_last_inning() => t.party_you_play_next_game().into(),
        _ if is_late && is_under_way => t.party_you_play_next().into(),
        Some(words) => words,
        None if is_under_way => t.party_get_ready().into(),
        None if party.host_is_here && party.admission != Admission::Knocking => t.party_host_starts().into(),
        None if party.admission == Admission::Knocking || party.inning.is_none() => {
            t.room_host_is_away().into()
        }
        None => t.party_host_must_return().into(),
    }
}

fn leave(party: &View, t: &Texts) -> Confirmation {
    let (question, label) = if party.is_host {
        (t.party_ask_close_party(), t.party_close_party())
    } else {
        (t.party_ask_leave_party(), t.room_leave())
    };
    Confirmation::new(question, label, act(Action::Leave))
}
