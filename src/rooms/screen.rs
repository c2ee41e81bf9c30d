//! What a room for two and a party both show: the way in, an invitation, and the ways on.

use baseball_room::Broker;
use baseball_room::party::Reaction;
use baseball_room::protocol::Setup;
use baseball_rules::{Format, Name};
use yew::prelude::*;

use crate::components::{
    Action, Button, Form, Look, MessagesView, NameField, PageFrame, ParkView, QrCode, messages, problem,
    use_texts, use_ui,
};
use crate::i18n::Texts;
use crate::reducer::room::{BrokerChoice, RoomMsg};
use crate::reducer::{Delivery, Msg};
use crate::routes;
use crate::routes::Route;

/// The main button: what the player can do next.
pub fn way_on(id: &'static str, label: impl Into<AttrValue>, action: impl Into<Action>) -> Html {
    let shortcut = (id == "new-game").then_some("N");
    html! { <Button {id} label={label.into()} look={Look::Main} {shortcut} action={action.into()} /> }
}

pub fn way_home(t: &Texts) -> Html {
    way_on("way-home", t.app_menu(), Route::home())
}

/// Hosts a new room in place of a closed one.
pub fn new_room(label: &'static str) -> Html {
    way_on("new-room", label, Msg::Room(RoomMsg::Reopen))
}

/// Stands in for an online game that has not started.
pub fn gate(title: &'static str, content: Html) -> Html {
    html! {
        <PageFrame {title}><div class="card gate" data-testid="status" data-state="waiting" data-tries="0,0">{ content }</div></PageFrame>
    }
}

/// Says what happened, over the button for what to do next, and any other ways to play the same game.
pub fn dead_end(words: impl Into<String>, way_on: Html, other_ways: Option<Html>) -> Html {
    html! { <>{ problem(words) }{ way_on }{ other_ways }</> }
}

/// `stop` is the label and the action of the way out.
pub fn waiting(words: &str, stop: Option<(&'static str, Action)>, below: Option<Html>) -> Html {
    html! {
        <>
            <p class="live" role="status" data-testid="prompt">{ words }</p>
            if let Some((label, action)) = stop { <Button id="stop-waiting" {label} {action} /> }
            { below }
        </>
    }
}

pub(super) fn offer_of_public_brokers(t: &Texts, names: &str) -> Html {
    html! {
        <>
            <p>{ t.room_needs_a_server() }</p>
            { way_on("use-public", t.room_use_public(), use_broker(BrokerChoice::Public)) }
            <details><summary>{ t.room_what_it_sees() }</summary><p class="aside">{ t.room_public_broker(names) }</p></details>
        </>
    }
}

/// The same game, with no broker.
pub fn other_ways(t: &Texts, game: Setup) -> Html {
    html! { <><p class="aside">{ t.room_without_a_server() }</p><div class="buttons">{ other_way_buttons(t, game) }</div></> }
}

pub fn other_way_buttons(t: &Texts, Setup { rules, format }: Setup) -> Html {
    let on_one_device = routes::under(if format == Format::Duel { "duel" } else { "race" }, rules);
    html! {
        <>
            <Button id="open-table" label={t.table_name()} action={routes::table(rules)} />
            <Button id="by-link" label={t.room_play_by_link()} action={routes::send_number(rules)} />
            <Button id="one-device" label={t.room_on_one_device()} action={on_one_device} />
        </>
    }
}

fn use_broker(choice: BrokerChoice) -> Msg {
    Msg::Room(RoomMsg::Use(choice))
}

/// `in_use` are the names of the room's brokers, if there is a room.
pub(super) fn broker_form(t: &Texts, address: &str, in_use: Option<String>, refusal: &MessagesView) -> Html {
    html! {
        <details>
            <summary>{ t.room_advanced() }</summary>
            if let Some(names) = &in_use { <p class="aside">{ t.room_new_link(names) }</p> }
            <Form label={t.room_broker_address()} initial={address.to_owned()} most={Broker::MAX_BYTES} button={t.room_use_broker()}
                button_id="use-relay" submit={|address| use_broker(BrokerChoice::Typed(address))} />
            { messages(refusal) }
            if in_use.is_some() { <Button id="use-site" label={t.room_use_site_broker()} action={use_broker(BrokerChoice::Site)} /> }
        </details>
    }
}

#[derive(PartialEq)]
pub struct InvitationView {
    pub title: &'static str,
    pub headline: String,
    pub about: &'static str,
    /// `None` where the game draws the names.
    pub name: Option<Name>,
    pub join: Msg,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub view: InvitationView,
    /// About brokers that are not the site's own. `None` until the site's list has come.
    pub warnings: Option<Vec<String>>,
}

#[component]
pub(super) fn InvitationPage(Props { view, warnings }: &Props) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let join =
        || ui.on_press(Some("join"), view.join.clone()).reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <PageFrame title={view.title} park={ParkView::default()}>
            <div class="scoreboard intro gate" data-testid="status" data-state="waiting" data-tries="0,0">
                <h2 class="headline">{ &view.headline }</h2>
                <p>{ view.about }</p>
                if let Some(warnings) = warnings {
                    for warning in warnings { <p class="aside" data-testid="unlisted">{ warning }</p> }
                    <form class="section stacked" onsubmit={join()}>
                        if let Some(name) = view.name.clone() { <NameField label={t.versus_your_name()} {name} /> }
                        <button class="button main" data-testid="join">{ t.room_join() }</button>
                    </form>
                } else {
                    <p>{ t.room_connecting() }</p>
                }
            </div>
        </PageFrame>
    }
}

/// The link to a room, and the words that are sent with it.
pub struct InviteLink {
    pub url: String,
    pub words: String,
}

pub fn invite_button(t: &Texts, InviteLink { url, words }: &InviteLink, look: Look) -> Html {
    let send = |by: fn(String) -> Delivery| Msg::Send(by(format!("{words}\n{url}")), None);
    html! {
        <>
            <Button id="invite" label={t.room_send_invite()} {look} value={url.clone()} action={send(Delivery::Share)} />
            <Button id="copy-link" label={t.sharing_copy()} action={send(Delivery::Copy)} />
        </>
    }
}

/// The link as a QR code, and what stands beside it.
pub fn invite(view: &InviteLink, beside: Html) -> Html {
    html! { <div class="invite"><QrCode link={view.url.clone()} /><div class="section stacked">{ beside }</div></div> }
}

/// Its sign, and its name.
pub fn reaction(t: &Texts, reaction: Reaction) -> (&'static str, &'static str) {
    match reaction {
        Reaction::Applause => ("👏", t.party_react_applause()),
        Reaction::Fire => ("🔥", t.party_react_fire()),
        Reaction::Shock => ("😱", t.party_react_shock()),
        Reaction::Again => ("🔁", t.party_ask_for_another()),
    }
}

pub fn reaction_buttons(t: &Texts, reactions: &[Reaction], send: fn(Reaction) -> Msg) -> Html {
    let button = |&one: &Reaction| {
        let (sign, label) = reaction(t, one);
        html! { <Button id="react" {label} look={Look::Sign(sign)} action={send(one)} /> }
    };
    html! { <div class="buttons">{ for reactions.iter().map(button) }</div> }
}
