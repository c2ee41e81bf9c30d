//! The party as someone with no board sees it: in the lobby, on a projector, or waiting for the next inning.

use baseball_room::party::{Action, Options};
use baseball_rules::{Code, Name};
use yew::prelude::*;

use super::{FinaleView, NextStep, countdown, finale, reactions};
use crate::{
    components::{
        Button, Choice, GoalView, Look, MessagesView, NameField, PageFrame, SecretView, Standings,
        StandingsView, Toggle, goal, messages, readout,
    },
    i18n::Texts,
    modes::party::{HOST_STEM, act},
    reducer::Confirmation,
    rooms::{InviteView, RelayFormView, invite, invite_button, relay_choice},
    routes,
};

pub struct StageView {
    pub invite: InviteView,
    pub code: String,
    /// Where the code is typed.
    pub code_address: String,
    pub next: NextStep,
    pub messages: MessagesView,
    pub showing: Showing,
    pub leave: Confirmation,
    pub options: Options,
    pub name: Name,
    pub before_start: Option<BeforeStart>,
}

pub enum Showing {
    Players(StandingsView),
    Inning {
        progress: String,
        countdown: Option<u64>,
        secret: Option<Code>,
        standings: StandingsView,
    },
    /// Under who won.
    Finale(String, FinaleView),
}

pub enum BeforeStart {
    Host(RelayFormView),
    Guest(GoalView),
}

pub fn stage(t: &Texts, view: StageView) -> Html {
    let joining = joining(t, &view);
    let scoreboard = html! {
        <div class="scoreboard intro">
            { showing(t, view.showing) }
            { reactions(t) }
            <Button id="leave" label={view.leave.yes} look={Look::Quiet} action={view.leave.clone()} />
        </div>
    };
    let about = html! { <p class="aside">{ format!("{} {}", t.party.about, t.party.points_about) }</p> };
    let Options { rules, innings, minutes, .. } = view.options;
    // A host has choices to make before the first inning, and a guest only waits.
    let cards = match view.before_start {
        None => html! { <>{ scoreboard }{ joining }</> },
        Some(BeforeStart::Host(relay_form)) => html! {
            <>
                { joining }
                <div class="card">{ choices(t, view.options) }{ about }{ relay_choice(t, &relay_form) }</div>
                { scoreboard }
            </>
        },
        Some(BeforeStart::Guest(lesson)) => html! {
            <>
                { joining }
                { scoreboard }
                <div class="card">
                    { about }
                    <p class="aside">{ t.party.terms.with(t.rules_in_full(rules), innings, minutes) }</p>
                    <div class="scoreboard intro">{ goal(t, &lesson) }</div>
                </div>
            </>
        },
    };
    html! { <PageFrame title={t.party.name}><div class="stage">{ cards }</div></PageFrame> }
}

fn joining(t: &Texts, view: &StageView) -> Html {
    // A zero-width space lets the line break at a slash.
    let address = view.code_address.split("//").last().unwrap_or_default().replace('/', "/\u{200b}");
    html! {
        <div class="card gate" data-testid="status" data-state="waiting" data-tries="0,0">
            { invite(&view.invite, html! {
                <>
                    <p class="display" data-testid="party-code">{ &view.code }</p>
                    <p class="aside">{ address }</p>
                    { invite_button(t, &view.invite, Look::Plain) }
                </>
            }) }
            if let NextStep::Take(next) = &view.next { { next.button(Look::Main) } }
            { messages(&view.messages) }
            if view.before_start.is_some() { <NameField label={t.versus.your_name} name={view.name.clone()} /> }
        </div>
    }
}

fn showing(t: &Texts, showing: Showing) -> Html {
    match showing {
        Showing::Players(players) => {
            html! { <><h2>{ t.party.players_here.with(players.rows.len()) }</h2><Standings ..players /></> }
        }
        Showing::Inning { progress, countdown: seconds, secret, standings } => html! {
            <>
                <h2>{ progress }</h2>
                { seconds.map(countdown) }
                { secret.map(|secret| readout::secret(&SecretView::new(t.ending.secret_was, secret))) }
                <Standings ..standings />
            </>
        },
        Showing::Finale(champion, view) => {
            html! { <><h2>{ champion }</h2>{ finale(t, view, Html::default()) }</> }
        }
    }
}

fn choices(t: &Texts, options: Options) -> Html {
    let toggle = |label: String, new: Options| html! { <Toggle {label} is_picked={new == options} msg={act(Action::Configure(new))} /> };
    html! {
        <>
            <Button id="rules" label={format!("{}: {}", t.records.rule_set, t.rules_label(options.rules))} action={routes::rules_for(HOST_STEM)} />
            <Choice label={t.party.innings}>
                for innings in Options::INNINGS { { toggle(innings.to_string(), Options { innings, ..options }) } }
            </Choice>
            <Choice label={t.party.time_limit}>
                for minutes in Options::MINUTES { { toggle(t.party.minutes.with(minutes), Options { minutes, ..options }) } }
            </Choice>
            <Choice label={t.party.this_screen}>
                { toggle(t.party.host_plays.into(), Options { host_plays: true, ..options }) }
                { toggle(t.party.projector.into(), Options { host_plays: false, ..options }) }
            </Choice>
        </>
    }
}
