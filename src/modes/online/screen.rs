use baseball_room::party::Reaction;
use baseball_room::protocol::{Action, Audit, Change, Setup};
use baseball_rules::{Format, Name, Preset, Rules};
use yew::prelude::*;

use super::{HOST_PREFIX, act};
use crate::components::{
    Board, BoardView, Button, Character, Choice, Icon, Look, NameField, Toggle, TriesStepper, face_off,
    problem, showdown_advice, switch,
};
use crate::i18n::Texts;
use crate::modes::common::contest::Contest;
use crate::reducer::room::RoomMsg;
use crate::reducer::{Confirmation, Msg};
use crate::rooms::{
    BrokerFormView, Gate, GateView, InviteLink, OtherWays, WayOn, broker_choice, invite, invite_button,
    other_way_buttons, other_ways, reaction_buttons,
};
use crate::routes::Route;

pub struct OnlineView {
    pub board: BoardView,
    pub players: [(String, Character); 2],
    /// The friend is there to see a reaction.
    pub can_react: bool,
    /// While the broker cannot be reached.
    pub other_ways: Option<OtherWays>,
    pub format: Format,
    pub rules: Rules,
    /// The host's, until a guest joins.
    pub lobby: Option<LobbyView>,
    /// While this player has a place in the room.
    pub leave: Option<Confirmation>,
    /// What a host can do about a guest who is away, or a third person at the door.
    pub invite_again: Option<InviteLink>,
    pub free_seat: Option<Confirmation>,
    /// For the ending.
    pub audit: Audit,
    pub news: String,
    pub next: WayOn,
}

pub struct LobbyView {
    pub code: Option<String>,
    pub invite: InviteLink,
    pub name: Name,
    pub hides_digits: bool,
    pub broker_form: BrokerFormView,
}

pub fn online(t: &Texts, view: OnlineView) -> Html {
    let exit = view.leave.map(|question| html! { <Button id="leave" label={question.yes} look={Look::Captioned(Icon::DOOR)} action={question.clone()} /> });
    let intro = html! {
        <>
            { face_off(&view.players) }
            <p>{ t.about(view.format) }</p>
            <p class="aside">{ t.rules_in_words(view.rules) }</p>
        </>
    };
    let cover = view.lobby.map(|one| lobby(t, one, view.format, view.rules));
    let offers = html! {
        <>
            { view.other_ways.map(|ways| other_way_buttons(t, &ways)) }
            { view.invite_again.map(|link| invite_button(t, &link, Look::main_if(view.board.ending.is_none()))) }
            if let Some(question) = view.free_seat { <Button id="free-seat" label={t.online_free_seat()} action={question} /> }
        </>
    };
    let reactions = |reactions| html! { if view.can_react { { reaction_buttons(t, reactions, react) } } };
    let ending_details = html! {
        <>
            { audit(t, view.audit) }
            { reactions(&[Reaction::Applause, Reaction::Fire, Reaction::Shock]) }
            <p class="live" role="status" data-testid="room-news">{ view.news }</p>
        </>
    };
    let keys = reactions(&[Reaction::Shock]);
    html! { <Board view={view.board} {exit} {intro} {cover} {offers} {keys} {ending_details} ending_buttons={view.next.button(Look::Main)} /> }
}

fn lobby(t: &Texts, view: LobbyView, format: Format, rules: Rules) -> Html {
    let change = |change| act(Action::Change(change));
    let go = |contest: Contest| Msg::Room(RoomMsg::MoveLobby(contest.route(HOST_PREFIX)));
    html! {
        <>
            { invite(&view.invite, html! {
                <>
                    <h2>{ t.online_invite_title() }</h2>
                    if let Some(code) = &view.code { <p class="display" translate="no" data-testid="room-code">{ code }</p> }
                    { invite_button(t, &view.invite, Look::Main) }
                    <NameField label={t.versus_your_name()} name={view.name} />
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
                        { switch(t, t.online_hide_digits(), view.hides_digits, |on| change(Change::HideDigits(on))) }
                    }
                </div>
            </details>
            { broker_choice(t, &view.broker_form) }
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

pub fn gate(t: &Texts, view: Option<GateView>) -> Html {
    html! { <Gate title={t.online_name()} {view} /> }
}

/// For a visitor whose host's phone is asleep.
pub fn guests_lobby(t: &Texts, view: GateView, players: &[(String, Character); 2], setup: Setup) -> Html {
    html! {
        <Gate title={t.online_name()} {view}>
            { face_off(players) }
            <p>{ t.about(setup.format) }</p>
            <p class="aside">{ t.rules_in_words(setup.rules) }</p>
        </Gate>
    }
}

pub fn full(t: &Texts, view: GateView, party: Route, ways: &OtherWays) -> Html {
    html! {
        <Gate title={t.online_name()} {view}>
            <p class="aside">{ t.online_room_full_about() }</p>
            <Button label={t.party_host_a_party()} action={party} />
            { other_ways(t, ways) }
        </Gate>
    }
}

pub fn guest_left(t: &Texts, [won, lost]: [u16; 2]) -> Html {
    html! {
        <Gate title={t.online_name()}>
            { problem(t.online_guest_left()) }
            <p>{ format!("{} {won} : {lost}", t.turns_series()) }</p>
            <Button id="free-seat" label={t.online_invite_title()} look={Look::Main} action={act(Action::FreeSeat)} />
        </Gate>
    }
}

fn react(reaction: Reaction) -> Msg {
    act(Action::React(reaction))
}
