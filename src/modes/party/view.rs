//! The view models of a party: a player's own board, and the sidelines for those who have none.

use baseball_room::party::{
    Action, Admission, Attendance, Inning, Invitation, Kind, Options, Phase, Reaction, View,
};
use baseball_rules::{Name, Seat};

use super::scores::{self, Layout};
use super::screen::{BeforeStart, HostTools, NextStep, PartyBoardView, Showing, SidelinesView};
use super::{act, exercises, usual};
use crate::i18n::Texts;
use crate::present::{self, goal};
use crate::reducer::room::RoomMsg;
use crate::reducer::{BoardScene, Confirmation, Msg, Scene, Task, Title};
use crate::rooms::{self, InviteLink, WayOn};
use crate::routes;

pub fn board(party: &View, inning: &Inning, scene: &BoardScene) -> PartyBoardView {
    let (t, table, is_over) = (scene.texts(), scene.table, scene.table.task == Task::Over);
    let (mut config, below) =
        inning.exercise.as_ref().map(|task| exercises::config(task, scene)).unwrap_or_default();
    let (countdown, next) = (countdown(inning), next_step(party, scene));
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
    // With nothing else to do, the review is the main button.
    let has_review = table.is_graded && !table.is_practice && table.tries(Seat::First) > 0;
    let review = has_review.then(|| {
        WayOn::new(t.ending_review(), routes::review(&scene.board.id, Seat::First)).id("open-review")
    });
    let (news, next) = match next {
        NextStep::Take(next) => (news(party, t), Some(next)),
        NextStep::Wait(words) => {
            config.ending.hides_review = true;
            (Some(words), review)
        }
    };
    config.ending.hides_review |= !has_review;
    PartyBoardView {
        board: present::board(scene, config),
        inning: inning.number,
        below,
        tools: host_tools(party, t),
        countdown,
        standings: scores::standings(party, scene, if is_over { Layout::Table } else { Layout::Strip }),
        finale: (is_over && party.is_over()).then(|| scores::finale(party, scene)),
        leave: (party.admission == Admission::Inside).then(|| leave(party, t)),
        next,
        news,
    }
}

fn countdown(inning: &Inning) -> Option<u64> {
    if let Phase::Countdown { seconds } = inning.phase { Some(seconds) } else { None }
}

pub fn sidelines(party: &View, options: Options, scene: &Scene) -> SidelinesView {
    let t = scene.texts();
    let invitation = Invitation {
        code: party.code.clone(),
        brokers: scene.cx.room.live.around.brokers.clone(),
        caption: Some((party.host_name.clone(), options.rules)),
        draws_names: options.draws_names,
    };
    let next = next_step(party, scene);
    let wait = if let NextStep::Wait(words) = &next { Some(words.clone()) } else { news(party, t) };
    let table = || scores::standings(party, scene, Layout::Table);
    let showing = match &party.inning {
        None => Showing::Players(scores::progress(t, party), table()),
        Some(_) if party.is_over() => {
            Showing::Finale(scores::champion(party, t), scores::finale(party, scene))
        }
        Some(inning) => Showing::Inning {
            progress: scores::progress(t, party),
            countdown: countdown(inning),
            standings: table(),
        },
    };
    SidelinesView {
        invite: InviteLink::new(
            scene,
            &t.party_invite_text(&party.code),
            &routes::party_invite(&invitation.to_token()),
        ),
        is_open: party.admission != Admission::Closed && !party.can_open_sequel,
        code: party.code.to_string(),
        // A zero-width space lets the line break at a slash.
        code_address: scene
            .cx
            .link_to(&routes::enter_code())
            .split("//")
            .last()
            .unwrap_or_default()
            .replace('/', "/\u{200b}"),
        tools: host_tools(party, t),
        terms: terms(t, options),
        messages: present::messages(scene, rooms::line_trouble(scene).or(wait)),
        next,
        showing,
        leave: leave(party, t),
        options,
        name: (!options.draws_names).then(|| scene.settings.names[Seat::First].clone()),
        before_start: party.inning.is_none().then(|| match party.is_host {
            true => BeforeStart::Host(rooms::broker_form(scene)),
            false => BeforeStart::Guest(goal::with_example(scene, options.rules)),
        }),
    }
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

fn host_tools(party: &View, t: &Texts) -> HostTools {
    let readmission = |(jersey, name): &(u16, Name)| {
        // A name that was removed from the wall must not come back on a button.
        let name =
            if party.is_projector { t.versus_player(*jersey) } else { scores::name(t, party, *jersey, name) };
        (t.party_readmit(name), act(Action::Readmit(*jersey)))
    };
    let has_results = party.standings.iter().any(|player| !player.results.is_empty());
    HostTools {
        readmissions: if party.is_over() {
            Vec::new()
        } else {
            party.removed.iter().map(readmission).collect()
        },
        // While points are being counted, the sheet would lack that inning.
        has_sheet: has_results
            && party.inning.as_ref().is_none_or(|inning| inning.phase != Phase::Closing)
            && (party.is_projector || party.is_host && party.is_over()),
    }
}

fn next_step(party: &View, scene: &Scene) -> NextStep {
    let (t, tasks) = (scene.texts(), exercises::tasks(party, scene.cx));
    let start = |label: String, number| {
        WayOn::new(label, act(Action::Start(number, tasks.clone().unwrap_or_default()))).id("start")
    };
    NextStep::Take(match &party.inning {
        _ if party.sequel.as_ref().is_some_and(|one| one.is_mine) => {
            return NextStep::Wait(t.room_connecting().into());
        }
        _ if let Some(sequel) = &party.sequel => {
            let host = scores::name(t, party, sequel.jersey, &sequel.host);
            WayOn::new(t.party_follow(host), Msg::Room(RoomMsg::FollowParty)).id("follow-party")
        }
        _ if party.can_open_sequel => WayOn::new(t.party_open_new(), act(Action::OpenSequel)).id("new-party"),
        _ if party.admission == Admission::Closed && party.is_host => WayOn::new_room(t.party_host_a_party()),
        _ if party.admission == Admission::Closed => WayOn::new(t.party_closed_host_one(), usual()),
        _ if party.is_over() && party.is_host => {
            WayOn::new(t.party_again(), act(Action::Again)).id("new-game")
        }
        _ if party.is_over() => {
            WayOn::new(t.party_ask_for_another(), act(Action::React(Reaction::Again))).id("new-game")
        }
        Some(inning) if inning.phase == Phase::Closing => return NextStep::Wait(awaited(party, t)),
        _ if !party.is_host => return NextStep::Wait(awaited(party, t)),
        _ if tasks.is_none() && party.inning.as_ref().is_none_or(|inning| inning.phase == Phase::Settled) => {
            return NextStep::Wait(t.coach_thinking().into());
        }
        // On a phone the list of players is below the host's choices.
        None => start(format!("{} · {}", t.app_play_ball(), scores::progress(t, party)), 1),
        Some(inning) if inning.phase == Phase::Settled => {
            start(t.party_start_inning(inning.number + 1), inning.number + 1)
        }
        Some(_) => WayOn::new(
            t.party_end_inning(),
            Confirmation::new(t.party_ask_end_inning(), t.party_end_inning(), act(Action::EndInning)),
        )
        .id("end-inning"),
    })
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
        None if party.admission == Admission::Knocking => t.room_host_is_away().into(),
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

/// What stands beside a step that this player can take.
fn news(party: &View, t: &Texts) -> Option<String> {
    match party.admission {
        Admission::Closed => Some(t.party_closed().into()),
        _ if party.can_open_sequel => Some(t.party_host_is_gone().into()),
        _ => scores::awaited(party, t),
    }
}
