//! The party as someone with no board sees it: in the lobby, or waiting for the next inning.

use baseball_room::party::Options;
use baseball_rules::Name;
use yew::prelude::*;

use super::choices::{choices, this_screen};
use super::{FinaleView, HostTools, NextStep, countdown, finale, host_tools, reactions};
use crate::components::{
    Button, GoalView, Look, MessagesView, NameField, PageFrame, Standings, StandingsView, goal, messages,
};
use crate::i18n::Texts;
use crate::reducer::Confirmation;
use crate::rooms::{BrokerFormView, InviteLink, broker_choice, invite, invite_button};

pub struct SidelinesView {
    pub invite: InviteLink,
    /// Nobody can join once the host has gone.
    pub is_open: bool,
    pub code: String,
    /// Where the code is typed.
    pub code_address: String,
    pub next: NextStep,
    pub messages: MessagesView,
    pub showing: Showing,
    pub leave: Confirmation,
    pub options: Options,
    /// The innings, in words.
    pub terms: String,
    pub tools: HostTools,
    /// `None` where the game draws the names.
    pub name: Option<Name>,
    pub before_start: Option<BeforeStart>,
}

pub enum Showing {
    /// Under their count.
    Players(String, StandingsView),
    Inning {
        progress: String,
        countdown: Option<u64>,

        standings: StandingsView,
    },
    /// Under who won.
    Finale(String, FinaleView),
}

pub enum BeforeStart {
    Host(BrokerFormView),
    Guest(GoalView),
}

pub fn sidelines(t: &Texts, view: SidelinesView) -> Html {
    let joining = joining(t, &view);
    let scoreboard = html! {
        <div class="scoreboard intro">
            { showing(t, view.showing) }
            { reactions(t) }
            <Button id="leave" label={view.leave.yes} look={Look::Quiet} action={view.leave.clone()} />
        </div>
    };
    let about = html! { <p class="aside">{ t.sentences(&[t.party_about(), t.party_points_about()]) }</p> };

    // A host has choices to make before the first inning, and a guest only waits.
    let cards = match view.before_start {
        None => html! { <>{ scoreboard }{ joining }</> },
        Some(BeforeStart::Host(broker_form)) => html! {
            <>
                { joining }
                <div class="card">{ choices(t, view.options) }{ about }{ broker_choice(t, &broker_form) }</div>
                { scoreboard }
            </>
        },
        Some(BeforeStart::Guest(lesson)) => html! {
            <>
                { joining }
                { scoreboard }
                <div class="card">
                    { about }
                    <p class="aside">{ view.terms }</p>
                    <div class="scoreboard intro">{ goal(t, &lesson) }</div>
                </div>
            </>
        },
    };
    html! { <PageFrame title={t.party_name()}><div class="sidelines">{ cards }</div></PageFrame> }
}

fn joining(t: &Texts, view: &SidelinesView) -> Html {
    html! {
        <div class="card gate" data-testid="status" data-state="waiting" data-tries="0,0">
            if let Some(BeforeStart::Host(_)) = view.before_start { { this_screen(t, view.options) } }
            if view.is_open {
                { invite(&view.invite, html! {
                    <>
                        <p class="display" data-testid="party-code">{ &view.code }</p>
                        <p class="aside">{ &view.code_address }</p>
                        { invite_button(t, &view.invite, Look::Plain) }
                    </>
                }) }
            }
            if let NextStep::Take(next) = &view.next { { next.button(Look::Main) } }
            { messages(&view.messages) }
            <div class="buttons">{ host_tools(t, &view.tools) }</div>
            if let Some(name) = view.name.clone() { <NameField label={t.versus_your_name()} {name} /> }
        </div>
    }
}

fn showing(t: &Texts, showing: Showing) -> Html {
    match showing {
        Showing::Players(count, players) => html! { <><h2>{ count }</h2><Standings ..players /></> },
        Showing::Inning { progress, countdown: seconds, standings } => html! {
            <>
                <h2>{ progress }</h2>
                { seconds.map(countdown) }

                <Standings ..standings />
            </>
        },
        Showing::Finale(champion, view) => {
            html! { <><h2>{ champion }</h2>{ finale(t, view, Html::default()) }</> }
        }
    }
}
