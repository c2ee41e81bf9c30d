//! What a host chooses before the first inning.

use baseball_room::party::{Action, Kind, Options};
use baseball_solver::protocol::Puzzle;
use yew::prelude::*;

use crate::components::{Button, Choice, Toggle};
use crate::i18n::Texts;
use crate::modes::party::{HOST_STEM, act};
use crate::routes;

fn toggle(options: Options, id: Option<&'static str>, label: impl Into<AttrValue>, new: Options) -> Html {
    html! { <Toggle {id} label={label.into()} is_picked={new == options} msg={act(Action::Configure(new))} /> }
}

pub fn this_screen(t: &Texts, options: Options) -> Html {
    // In a class, one secret for all would be shouted out.
    let becomes_class = options.host_plays && options.kind == Kind::SameSecret;
    let kind = if becomes_class { Kind::OwnSecrets } else { options.kind };
    html! {
        <Choice label={t.party.this_screen}>
            { toggle(options, Some("host-plays"), t.party.host_plays, Options { host_plays: true, ..options }) }
            { toggle(options, Some("projector"), t.party.projector, Options { host_plays: false, kind, ..options }) }
        </Choice>
    }
}

pub fn choices(t: &Texts, options: Options) -> Html {
    let grade = options.kind.grade();
    let kind = |id, label: &'static str, kind| toggle(options, Some(id), label, Options { kind, ..options });
    let graded = |grade| {
        if matches!(options.kind, Kind::Saves(_)) { Kind::Saves(grade) } else { Kind::Puzzles(grade) }
    };
    let clock =
        |minutes: Option<u8>| minutes.map_or(t.app.off.into(), |minutes| t.party.minutes.with(minutes));
    html! {
        <>
            <Choice label={t.class.what_to_play}>
                { kind("innings-same", t.class.same_secret, Kind::SameSecret) }
                { kind("innings-own", t.class.own_secrets, Kind::OwnSecrets) }
                { kind("innings-puzzle", t.puzzle.puzzles, Kind::Puzzles(grade.unwrap_or(1))) }
                { kind("innings-save", t.records.kind_saves, Kind::Saves(grade.unwrap_or(1))) }
            </Choice>
            if grade.is_some() {
                <Choice label={t.class.grade} id="grades">
                    for grade in Puzzle::GRADES { { toggle(options, None, grade.to_string(), Options { kind: graded(grade), ..options }) } }
                </Choice>
            } else {
                <Button id="rules" label={t.board.labelled.with(t.records.rule_set, t.rules_label(options.rules))}
                    action={routes::rules_for(HOST_STEM)} />
            }
            <Choice label={t.party.innings} id="innings">
                for innings in Options::INNINGS { { toggle(options, None, innings.to_string(), Options { innings, ..options }) } }
            </Choice>
            <Choice label={t.party.time_limit} id="minutes">
                for minutes in Options::MINUTES { { toggle(options, None, clock(minutes), Options { minutes, ..options }) } }
            </Choice>
            <Choice label={t.class.names}>
                { toggle(options, None, t.class.typed_names, Options { draws_names: false, ..options }) }
                { toggle(options, Some("nicknames"), t.class.drawn_names, Options { draws_names: true, ..options }) }
            </Choice>
        </>
    }
}
