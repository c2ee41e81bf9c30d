//! A room's board. The room's own `View` and `Round` have only what this seat may see.

use baseball_room::party::Reaction;
use baseball_room::protocol::{Action, Audit, Change, Line, Round, Seating, Setup, View};
use baseball_rules::{Format, Name, Preset, Seat};
use yew::prelude::*;

use super::{HOST_PREFIX, act};
use crate::components::{
    Board, BoardView, Button, Choice, Look, NameField, Toggle, TriesStepper, face_off, leave_button, problem,
    showdown_advice, switch,
};
use crate::i18n::Texts;
use crate::modes::common::contest::Contest;
use crate::present::characters;
use crate::reducer::room::RoomMsg;
use crate::reducer::{Confirmation, Msg};
use crate::rooms::{
    InviteLink, invite, invite_button, other_way_buttons, other_ways, reaction_buttons, way_on,
};
use crate::routes;

pub struct OnlineView {
    pub board: BoardView,
    pub intro: Html,
    /// The host's, until a guest joins.
    pub lobby: Option<Html>,
    /// For a host whose guest is away.
    pub invite_again: Option<InviteLink>,
    /// Someone has just found the seat taken.
    pub has_knock: bool,
    /// What the ending says of the room, and its main button.
    pub news: String,
    pub next: Html,
}

pub fn online(t: &Texts, room: &View, round: &Round, view: OnlineView) -> Html {
    let (is_seated, is_host) = (room.seating == Seating::Seated, room.seat == Seat::First);
    let has_place =
        is_seated || room.seating == Seating::Lobby || is_host && room.seating == Seating::GuestLeft;
    let exit = has_place.then(|| leave_button(leave(t, room)));
    let offers = html! {
        <>
            if room.line == Line::Unreachable { { other_way_buttons(t, Setup::of(&round.card)) } }
            { view.invite_again.as_ref().map(|link| invite_button(t, link, Look::main_if(view.board.ending.is_none()))) }
            if view.invite_again.is_some() || view.has_knock { <Button id="free-seat" label={t.online_free_seat()} action={free_seat(t)} /> }
        </>
    };
    let reactions = |all| html! { if is_seated && room.peer_is_here { { reaction_buttons(t, all, |one| act(Action::React(one))) } } };
    let ending_details = html! {
        <>
            { audit(t, round.audit) }
            { reactions(&[Reaction::Applause, Reaction::Fire, Reaction::Shock]) }
            <p class="live" role="status" data-testid="room-news">{ view.news }</p>
        </>
    };
    let (keys, intro, cover) = (reactions(&[Reaction::Shock]), view.intro, view.lobby);
    html! { <Board view={view.board} {exit} {intro} {cover} {offers} {keys} {ending_details} ending_buttons={view.next} /> }
}

/// The players as they are `shown`, with the faces that go with their `names`, and their game.
pub fn intro(t: &Texts, shown: [&str; 2], names: &[Name; 2], Setup { rules, format }: Setup) -> Html {
    html! { <>{ face_off(shown, characters::of_people(names)) }<p>{ t.about(format) }</p><p class="aside">{ t.rules_in_words(rules) }</p></> }
}

fn free_seat(t: &Texts) -> Confirmation {
    Confirmation::new(t.online_ask_free_seat(), t.online_free_seat(), act(Action::FreeSeat))
}

fn leave(t: &Texts, room: &View) -> Confirmation {
    let is_host = room.seat == Seat::First;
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

pub fn lobby(
    t: &Texts,
    round: &Round,
    link: &InviteLink,
    code: Option<String>,
    name: Name,
    broker_form: Html,
) -> Html {
    let Setup { rules, format } = Setup::of(&round.card);
    let change = |change| act(Action::Change(change));
    let go = |contest: Contest| Msg::Room(RoomMsg::MoveLobby(contest.route(HOST_PREFIX)));
    html! {
        <>
            { invite(link, html! {
                <>
                    <h2>{ t.online_invite_title() }</h2>
                    if let Some(code) = code { <p class="display" translate="no" data-testid="room-code">{ code }</p> }
                    { invite_button(t, link, Look::Main) }
                    <NameField label={t.versus_your_name()} {name} />
                </>
            }) }
            <Choice label={t.online_game()} shows_label=false>
                <Toggle id="as-race" label={t.versus_race()} is_picked={format != Format::Duel} msg={go(Contest::Race(rules))} />
                <Toggle id="as-duel" label={t.versus_duel()} is_picked={format == Format::Duel} msg={go(Contest::Duel(rules))} />
            </Choice>
            <p class="aside">{ t.about(format) }</p>
            if rules == Preset::Showdown.rules() {
                { showdown_advice(t, |tries| change(Change::Tries(tries)).into()) }
            }
            <details>
                <summary data-testid="room-options">{ t.picker_more_rules() }</summary>
                <div class="section">
                    <TriesStepper tries={rules.tries()} step={move |step| change(Change::StepTries(step))} />
                    if format != Format::Duel {
                        { switch(t, t.online_take_turns(), format == Format::Race, |on| change(Change::TakeTurns(on))) }
                        { switch(t, t.online_hide_digits(), round.hide_digits, |on| change(Change::HideDigits(on))) }
                    }
                </div>
            </details>
            { broker_form }
        </>
    }
}

fn audit(t: &Texts, audit: Audit) -> Html {
    let (class, state, words) = match audit {
        Audit::NotNeeded => return Html::default(),
        Audit::Pending => ("aside", "pending", t.online_audit_pending()),
        Audit::Fair => ("aside", "fair", t.online_audit_fair()),
        Audit::FalseScore(_) => ("notice", "false", t.online_audit_false()),
        Audit::Tampered => ("notice", "false", t.online_audit_tampered()),
    };
    html! { <p {class} data-testid="audit" data-state={state}>{ words }</p> }
}

/// For a third person at a room for two.
pub fn ways_for_more(t: &Texts, game: Setup) -> Html {
    html! {
        <>
            <p class="aside">{ t.online_room_full_about() }</p>
            <Button label={t.party_host_a_party()} action={routes::party(game.rules)} />
            { other_ways(t, game) }
        </>
    }
}

pub fn invite_another(t: &Texts) -> Html {
    way_on("free-seat", t.online_invite_title(), act(Action::FreeSeat))
}

pub fn guest_left(t: &Texts, [won, lost]: [u16; 2]) -> Html {
    html! {
        <>
            { problem(t.online_guest_left()) }
            <p>{ format!("{} {won} : {lost}", t.turns_series()) }</p>
            { invite_another(t) }
        </>
    }
}
