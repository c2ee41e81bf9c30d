//! What stands in for an online game that has not started.

use baseball_room::Broker;
use baseball_room::party::Reaction;
use baseball_rules::{Name, Seat};
use yew::prelude::*;

use crate::components::{
    Action, Button, Form, Look, MessagesView, NameField, PageFrame, ParkView, QrCode, messages, problem,
    use_texts, use_ui,
};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::reducer::room::{BrokerChoice, RoomMsg};
use crate::routes::Route;

#[derive(Clone, PartialEq)]
pub enum GateView {
    Waiting { words: String, stop: Option<WayOn>, other_ways: Option<OtherWays> },
    DeadEnd { words: String, way_on: WayOn, other_ways: Option<OtherWays> },
    NoBroker(NoBrokerView, OtherWays, BrokerFormView),
    Invitation(InvitationView),
}

impl GateView {
    /// A dead end then offers the same game by other ways.
    pub fn offering(mut self, ways: OtherWays) -> Self {
        if let Self::DeadEnd { other_ways, .. } = &mut self {
            *other_ways = Some(ways);
        }
        self
    }

    pub fn waiting(words: impl Into<String>) -> Self {
        Self::Waiting { words: words.into(), stop: None, other_ways: None }
    }
}

/// What the player can do next.
#[derive(Clone, PartialEq)]
pub struct WayOn {
    label: String,
    action: Action,
    id: Option<&'static str>,
}

impl WayOn {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { label: label.into(), action: action.into(), id: None }
    }

    pub fn home(t: &Texts) -> Self {
        Self::new(t.app_menu(), Route::home())
    }

    /// Hosts a new room in place of a closed one.
    pub fn new_room(label: &str) -> Self {
        Self::new(label, Msg::Room(RoomMsg::Reopen)).id("new-room")
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn button(&self, look: Look) -> Html {
        let shortcut = (self.id == Some("new-game")).then_some("N");
        html! { <Button id={self.id} label={self.label.clone()} {look} {shortcut} action={self.action.clone()} /> }
    }
}

/// The same game, with no broker.
#[derive(Clone, PartialEq)]
pub struct OtherWays {
    pub at_a_table: Route,
    pub by_link: Route,
    pub on_one_device: Route,
}

#[derive(Clone, PartialEq)]
pub enum NoBrokerView {
    /// `relay.json` could not be fetched.
    NoList,
    Unreachable(String),
    /// With the names of the public brokers.
    OnlyPublic(String),
}

#[derive(Clone, PartialEq)]
pub struct BrokerFormView {
    pub address: String,
    /// The names of the room's brokers, if there is a room.
    pub in_use: Option<String>,
    pub refusal: MessagesView,
}

#[derive(Clone, PartialEq, Properties)]
pub struct InvitationView {
    pub headline: String,
    pub about: &'static str,
    /// About brokers that are not the site's own.
    pub warnings: Vec<String>,
    /// `None` where the game draws the names.
    pub name: Option<Name>,
    pub join: Option<Msg>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    #[prop_or_default]
    pub view: Option<GateView>,
    /// They follow what the view says.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Gate(Props { title, view, children }: &Props) -> Html {
    let t = use_texts();
    let is_invitation = matches!(view, Some(GateView::Invitation(_)));
    let content = view.as_ref().map(|view| match view {
        GateView::Waiting { words, stop, other_ways: ways } => html! {
            <>
                <p class="live" role="status" data-testid="prompt">{ words }</p>
                { stop.as_ref().map(|stop| stop.button(Look::Plain)) }
                { ways.as_ref().map(|ways| other_ways(t, ways)) }
            </>
        },
        GateView::DeadEnd { words, way_on, other_ways: ways } => html! {
            <>{ problem(words) }{ way_on.button(Look::Main) }{ ways.as_ref().map(|ways| other_ways(t, ways)) }</>
        },
        GateView::NoBroker(why, ways, form) => {
            html! { <>{ no_broker(t, why) }{ other_ways(t, ways) }{ broker_choice(t, form) }</> }
        }
        GateView::Invitation(view) => html! { <Invitation ..view.clone() /> },
    });
    html! {
        <PageFrame title={*title} park={is_invitation.then(ParkView::default)}>
            <div class={if is_invitation { "scoreboard intro gate" } else { "card gate" }} data-testid="status" data-state="waiting" data-tries="0,0">{ content }{ children.clone() }</div>
        </PageFrame>
    }
}

fn no_broker(t: &Texts, why: &NoBrokerView) -> Html {
    match why {
        NoBrokerView::NoList => html! {
            <>{ problem(t.room_no_broker_list()) }<Button label={t.room_try_again()} look={Look::Main} action={Msg::Room(RoomMsg::Reopen)} /></>
        },
        NoBrokerView::Unreachable(words) => problem(words),
        NoBrokerView::OnlyPublic(names) => html! {
            <>
                <p>{ t.room_needs_a_server() }</p>
                <Button id="use-public" label={t.room_use_public()} look={Look::Main} action={use_broker(BrokerChoice::Public)} />
                <details><summary>{ t.room_what_it_sees() }</summary><p class="aside">{ t.room_public_broker(names) }</p></details>
            </>
        },
    }
}

pub fn other_ways(t: &Texts, ways: &OtherWays) -> Html {
    html! {
        <>
            <p class="aside">{ t.room_without_a_server() }</p>
            <div class="buttons">{ other_way_buttons(t, ways) }</div>
        </>
    }
}

pub fn other_way_buttons(t: &Texts, ways: &OtherWays) -> Html {
    html! {
        <>
            <Button id="open-table" label={t.table_name()} action={ways.at_a_table.clone()} />
            <Button id="by-link" label={t.room_play_by_link()} action={ways.by_link.clone()} />
            <Button id="one-device" label={t.room_on_one_device()} action={ways.on_one_device.clone()} />
        </>
    }
}

fn use_broker(choice: BrokerChoice) -> Msg {
    Msg::Room(RoomMsg::Use(choice))
}

pub fn broker_choice(t: &Texts, form: &BrokerFormView) -> Html {
    html! {
        <details>
            <summary>{ t.room_advanced() }</summary>
            if let Some(names) = &form.in_use { <p class="aside">{ t.room_new_link(names) }</p> }
            <Form label={t.room_broker_address()} initial={form.address.clone()} most={Broker::MAX_BYTES}
                button={t.room_use_broker()} button_id="use-relay" submit={|address| use_broker(BrokerChoice::Typed(address))} />
            { messages(&form.refusal) }
            if form.in_use.is_some() { <Button id="use-site" label={t.room_use_site_broker()} action={use_broker(BrokerChoice::Site)} /> }
        </details>
    }
}

#[component]
fn Invitation(view: &InvitationView) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let form = view.join.clone().map(|join| {
        let onsubmit = ui.on_press(Some("join"), join).reform(|event: SubmitEvent| event.prevent_default());
        html! {
            <form class="section stacked" {onsubmit}>
                if let Some(name) = view.name.clone() { <NameField label={t.versus_your_name()} {name} seat={Seat::First} /> }
                <button class="button main" data-testid="join">{ t.room_join() }</button>
            </form>
        }
    });
    html! {
        <>
            <h2 class="headline">{ &view.headline }</h2>
            <p>{ view.about }</p>
            if let Some(form) = form {
                for warning in &view.warnings { <p class="aside" data-testid="unlisted">{ warning }</p> }
                { form }
            } else {
                <p>{ t.room_connecting() }</p>
            }
        </>
    }
}

/// The link to a room.
#[derive(Clone, PartialEq)]
pub struct InviteLink {
    pub url: String,
    pub send: Msg,
    pub copy: Msg,
}

pub fn invite_button(t: &Texts, invite: &InviteLink, look: Look) -> Html {
    html! {
        <>
            <Button id="invite" label={t.room_send_invite()} {look} value={invite.url.clone()} action={invite.send.clone()} />
            <Button id="copy-link" label={t.sharing_copy()} action={invite.copy.clone()} />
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
