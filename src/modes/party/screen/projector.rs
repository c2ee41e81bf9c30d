//! A screen for the back of a room: how to join, then everyone's progress, then the solution and the top five.

use baseball_rules::Code;
use yew::prelude::*;

use super::choices::{choices, this_screen};
use super::{BeforeStart, NextStep, SidelinesView};
use crate::components::{
    Button, HistoryList, HistoryView, Icon, Look, QrCode, SecretView, SplitView, Standings, StandingsView,
    WholeScreen, home_button, messages, readout, split,
};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Msg};
use crate::rooms::invite_button;

pub struct ProjectorView {
    pub headline: String,
    pub scene: Projected,
    pub sidelines: SidelinesView,
}

pub enum Projected {
    Joining(Vec<PupilView>),
    Countdown(u64),
    Playing(Vec<PupilView>),
    Results { tally: String, secret: Option<Code>, walk: Option<Box<WalkView>>, leaders: StandingsView },
}

pub struct PupilView {
    pub key: u16,
    pub name: String,
    /// Whether they had it right is not shown.
    pub is_done: bool,
    pub is_away: bool,
    /// A word, or a dot for each pitch.
    pub pace: String,
    pub removal: Option<(String, Confirmation)>,
}

/// One step of a solution.
pub struct WalkView {
    pub rows: HistoryView,
    pub words: String,
    pub split: Option<SplitView>,
    pub answer: Option<Code>,
    pub back: Option<Msg>,
    pub on: Option<Msg>,
    /// Skips to the answer.
    pub end: Option<Msg>,
}

pub fn projector(t: &Texts, ProjectorView { headline, scene, sidelines }: ProjectorView) -> Html {
    let is_joining = matches!(scene, Projected::Joining(_));
    let address = html! { <p class="address" translate="no">{ &sidelines.code_address }</p> };
    let code = html! { <p class="display" translate="no" data-testid="party-code">{ &sidelines.code }</p> };
    let content = match scene {
        Projected::Joining(pupils) => html! {
            <>
                <section class="way-in"><QrCode link={sidelines.invite.url.clone()} />{ address.clone() }{ code.clone() }</section>
                { roll(t, pupils) }
            </>
        },
        Projected::Countdown(seconds) => super::countdown(seconds),
        Projected::Playing(pupils) => roll(t, pupils),
        Projected::Results { tally, secret, walk: solution, leaders } => html! {
            <>
                <section class="solution">
                    <h2 data-testid="tally">{ tally }</h2>
                    { secret.map(|secret| readout::secret(&SecretView::new(t.ending_secret_was(), secret))) }
                    { solution.map(|solution| walk(t, *solution)) }
                </section>
                if !leaders.rows.is_empty() {
                    <section class="leaders" data-testid="podium"><h2>{ t.class_top_five() }</h2><Standings ..leaders /></section>
                }
            </>
        },
    };
    html! {
        <WholeScreen class="projector">
            <header>
                { home_button(t) }
                <h1 data-title={t.party_projector()}>{ headline }</h1>
                if !is_joining { <div class="late-way-in">{ address }{ code }</div> }
                <Button id="leave" label={sidelines.leave.yes} look={Look::Captioned(Icon::DOOR)} action={sidelines.leave.clone()} />
            </header>
            <div class="wall" data-testid="status" data-state="waiting" data-tries="0,0">{ content }</div>
            <footer>
                if let Some(BeforeStart::Host(_)) = sidelines.before_start {
                    <div class="choices">{ this_screen(t, sidelines.options) }{ choices(t, sidelines.options) }</div>
                }
                <div class="buttons">
                    { messages(&sidelines.messages) }
                    { super::host_tools(t, &sidelines.tools) }
                    { invite_button(t, &sidelines.invite, Look::Plain) }
                    if let NextStep::Take(next) = &sidelines.next { { next.button(Look::Main) } }
                </div>
            </footer>
        </WholeScreen>
    }
}

fn roll(t: &Texts, pupils: Vec<PupilView>) -> Html {
    html! {
        <ol class={classes!("roll", (pupils.len() > 20).then_some("crowded"))} aria-label={t.party_standings()}>
            for pupil in pupils {
                <li key={pupil.key} class={classes!(pupil.is_done.then_some("done"), pupil.is_away.then_some("away"))}
                    data-testid="standing" data-name={pupil.name.clone()}>
                    <b class="name" translate="no">{ pupil.name }</b>
                    <span class="pace">{ pupil.pace }</span>
                    if let Some((label, question)) = pupil.removal { <Button id="remove" {label} icon={Icon::CLOSE} action={question} /> }
                </li>
            }
        </ol>
    }
}

fn walk(t: &Texts, walk: WalkView) -> Html {
    html! {
        <div class="walk" data-testid="walk">
            <HistoryList ..walk.rows />
            <div class="section">
                <p role="status">{ walk.words }</p>
                { walk.split.as_ref().map(split) }
                { walk.answer.map(|answer| readout::secret(&SecretView::new(t.ending_secret_was(), answer))) }
                <div class="buttons">
                    if let Some(action) = walk.back { <Button id="step-back" label={t.board_hint_back()} {action} /> }
                    if let Some(action) = walk.on { <Button id="step-on" label={t.class_next_step()} {action} /> }
                    if let Some(action) = walk.end { <Button id="step-end" label={t.class_show_answer()} {action} /> }
                </div>
            </div>
        </div>
    }
}
