//! A screen for the back of a room: how to join, then everyone's progress, then the solution and the top five.

use baseball_room::party::{Action, Attendance, Standing, View};
use yew::prelude::*;

use super::choices::{choices, this_screen};
use super::{SidelinesView, countdown};
use crate::components::{
    Button, HistoryList, HistoryView, Icon, Look, QrCode, Standings, StandingsView, WholeScreen, home_button,
    leave_button, messages,
};
use crate::i18n::Texts;
use crate::modes::party::{act, scores};
use crate::rooms::invite_button;

const MOST_DOTS: usize = 8;

pub fn projector(t: &Texts, party: &View, view: SidelinesView, results: Option<Html>) -> Html {
    let way_in = html! {
        <>
            <p class="address" translate="no">{ view.code_address }</p>
            <p class="display" translate="no" data-testid="party-code">{ party.code.to_string() }</p>
        </>
    };
    let content = match &party.inning {
        None => {
            html! { <><section class="way-in"><QrCode link={view.invite.url.clone()} />{ way_in.clone() }</section>{ roll(t, party) }</> }
        }
        Some(inning) => countdown(inning.phase).or(results).unwrap_or_else(|| roll(t, party)),
    };
    html! {
        <WholeScreen class="projector">
            <header>
                { home_button(t) }
                <h1 data-title={t.party_projector()}>{ scores::headline(t, party) }</h1>
                if party.inning.is_some() { <div class="late-way-in">{ way_in }</div> }
                { leave_button(view.leave) }
            </header>
            <div class="wall" data-testid="status" data-state="waiting" data-tries="0,0">{ content }</div>
            <footer>
                if party.inning.is_none() { <div class="choices">{ this_screen(t, view.options) }{ choices(t, view.options) }</div> }
                <div class="buttons">{ messages(&view.messages) }{ view.tools }{ invite_button(t, &view.invite, Look::Plain) }{ view.next }</div>
            </footer>
        </WholeScreen>
    }
}

/// Each pupil has a word, or a dot for each pitch. Whether they had it right is not shown.
fn roll(t: &Texts, party: &View) -> Html {
    let pupil = |player: &Standing| {
        let (name, (label, question)) =
            (scores::distinct_name(t, party, player), scores::removal(t, party, player));
        let is_done = party.inning.is_some() && player.is_finished;
        let is_away = matches!(player.attendance, Attendance::Away | Attendance::Left);
        let pace = match (is_done, is_away) {
            (true, _) => t.class_done().into(),
            (_, true) => t.room_away().into(),
            _ => "●".repeat(player.tries.min(MOST_DOTS)),
        };
        html! {
            <li key={player.jersey} class={classes!(is_done.then_some("done"), is_away.then_some("away"))} data-testid="standing" data-name={name.clone()}>
                <b class="name" translate="no">{ name }</b>
                <span class="pace">{ pace }</span>
                <Button id="remove" {label} icon={Icon::CLOSE} action={question} />
            </li>
        }
    };
    let mut pupils = Vec::from_iter(&party.standings);
    pupils.sort_by_key(|player| player.jersey);
    html! {
        <ol class={classes!("roll", (pupils.len() > 20).then_some("crowded"))} aria-label={t.party_standings()}>{ for pupils.into_iter().map(pupil) }</ol>
    }
}

pub fn results(t: &Texts, tally: String, solution: Option<Html>, leaders: StandingsView) -> Html {
    html! {
        <>
            <section class="solution"><h2 data-testid="tally">{ tally }</h2>{ solution }</section>
            if !leaders.rows.is_empty() {
                <section class="leaders" data-testid="podium"><h2>{ t.class_top_five() }</h2><Standings ..leaders /></section>
            }
        </>
    }
}

/// One of a solution's `steps`, with what it has found.
pub fn walk(
    t: &Texts,
    rows: HistoryView,
    words: String,
    found: Option<Html>,
    step: usize,
    steps: usize,
) -> Html {
    let go = |to| act(Action::ShowSteps(to));
    html! {
        <div class="walk" data-testid="walk">
            <HistoryList ..rows />
            <div class="section">
                <p role="status">{ words }</p>
                { found }
                <div class="buttons">
                    if step > 0 { <Button id="step-back" label={t.board_hint_back()} action={go(step - 1)} /> }
                    if step < steps { <Button id="step-on" label={t.class_next_step()} action={go(step + 1)} /> }
                    if step + 1 < steps { <Button id="step-end" label={t.class_show_answer()} action={go(steps)} /> }
                </div>
            </div>
        </div>
    }
}
