//! The party as someone with no board sees it: in the lobby, or waiting for the next inning. Their `View` has no live secret.

use baseball_room::party::{Admission, Options, View};
use baseball_rules::Name;
use yew::prelude::*;

use super::choices::{about, this_screen};
use super::{countdown, reactions};
use crate::components::{Button, GoalView, Look, MessagesView, NameField, PageFrame, goal, messages};
use crate::i18n::Texts;
use crate::modes::party::scores;
use crate::reducer::Confirmation;
use crate::rooms::{InviteLink, invite, invite_button};

/// What a projector has too.
pub struct SidelinesView {
    pub options: Options,
    pub invite: InviteLink,
    /// Where the code is typed.
    pub code_address: String,
    pub next: Option<Html>,
    pub messages: MessagesView,
    pub tools: Html,
    pub leave: Confirmation,
}

pub fn sidelines(
    t: &Texts,
    party: &View,
    view: SidelinesView,
    name: Name,
    table: Html,
    before_start: Option<Html>,
) -> Html {
    let joining = html! {
        <div class="card gate" data-testid="status" data-state="waiting" data-tries="0,0">
            if party.is_host && party.inning.is_none() { { this_screen(t, view.options) } }
            // Nobody can join once the host has gone.
            if party.admission != Admission::Closed && !party.can_open_sequel {
                { invite(&view.invite, html! {
                    <>
                        <p class="display" data-testid="party-code">{ party.code.to_string() }</p>
                        <p class="aside">{ view.code_address }</p>
                        { invite_button(t, &view.invite, Look::Plain) }
                    </>
                }) }
            }
            { view.next }
            { messages(&view.messages) }
            <div class="buttons">{ view.tools }</div>
            if !view.options.draws_names { <NameField label={t.versus_your_name()} {name} /> }
        </div>
    };
    let scoreboard = html! {
        <div class="scoreboard intro">
            <h2>{ scores::headline(t, party) }</h2>
            { party.inning.as_ref().and_then(|inning| countdown(inning.phase)) }
            { table }
            { reactions(t) }
            <Button id="leave" label={view.leave.yes} look={Look::Quiet} action={view.leave.clone()} />
        </div>
    };
    html! {
        <PageFrame title={t.party_name()}>
            <div class="sidelines">if let Some(card) = before_start { { joining }{ scoreboard }{ card } } else { { scoreboard }{ joining } }</div>
        </PageFrame>
    }
}

/// `terms` are the innings, in words.
pub fn guests_card(t: &Texts, terms: String, how: &GoalView) -> Html {
    html! { <div class="card">{ about(t) }<p class="aside">{ terms }</p><div class="scoreboard intro">{ goal(t, how) }</div></div> }
}
