//! What a host chooses before the first inning.

use baseball_room::party::{Action, Change, Kind, Options};
use baseball_solver::protocol::Puzzle;
use yew::prelude::*;

use crate::components::{Button, Choice, Toggle};
use crate::i18n::Texts;
use crate::modes::party::{HOST_STEM, act};
use crate::routes;

fn toggle(options: Options, id: Option<&'static str>, label: impl Into<AttrValue>, change: Change) -> Html {
    html! { <Toggle {id} label={label.into()} is_picked={options.with(change) == options} msg={act(Action::Change(change))} /> }
}

pub fn this_screen(t: &Texts, options: Options) -> Html {
    html! {
        <Choice label={t.party_this_screen()}>
            { toggle(options, Some("host-plays"), t.party_host_plays(), Change::HostPlays(true)) }
            { toggle(options, Some("projector"), t.party_projector(), Change::HostPlays(false)) }
        </Choice>
    }
}

pub fn hosts_card(t: &Texts, options: Options, broker_form: Html) -> Html {
    html! { <div class="card">{ choices(t, options) }{ about(t) }{ broker_form }</div> }
}

pub fn about(t: &Texts) -> Html {
    html! { <p class="aside">{ t.sentences(&[t.party_about(), t.party_points_about()]) }</p> }
}

pub fn choices(t: &Texts, options: Options) -> Html {
    let kind = |id, label: &'static str, kind| toggle(options, Some(id), label, Change::Kind(kind));
    let clock = |minutes: Option<u8>| minutes.map_or(t.app_off().into(), |minutes| t.party_minutes(minutes));
    html! {
        <>
            <Choice label={t.class_what_to_play()}>
                { kind("innings-same", t.class_same_secret(), Kind::SameSecret) }
                { kind("innings-own", t.class_own_secrets(), Kind::OwnSecrets) }
                { kind("innings-puzzle", t.puzzle_puzzles(), Kind::Puzzles(1)) }
                { kind("innings-save", t.records_kind_saves(), Kind::Saves(1)) }
            </Choice>
            if options.kind.grade().is_some() {
                <Choice label={t.class_grade()} id="grades">
                    for grade in Puzzle::GRADES { { toggle(options, None, grade.to_string(), Change::Grade(grade)) } }
                </Choice>
            } else {
                <Button id="rules" label={t.board_labelled(t.records_rule_set(), t.rules_label(options.rules))}
                    action={routes::rules_for(HOST_STEM)} />
            }
            <Choice label={t.party_innings()} id="innings">
                for innings in Options::INNINGS { { toggle(options, None, innings.to_string(), Change::Innings(innings)) } }
            </Choice>
            <Choice label={t.party_time_limit()} id="minutes">
                for minutes in Options::MINUTES { { toggle(options, None, clock(minutes), Change::Minutes(minutes)) } }
            </Choice>
            <Choice label={t.class_names()}>
                { toggle(options, None, t.class_typed_names(), Change::DrawsNames(false)) }
                { toggle(options, Some("nicknames"), t.class_drawn_names(), Change::DrawsNames(true)) }
            </Choice>
        </>
    }
}
