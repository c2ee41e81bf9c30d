//! The presets, and a form for custom rules.

use baseball_rules::{Digits, Preset, Rules};
use yew::Html;

use super::View;
use crate::{
    components::{
        Icon,
        markup::{aside, group, heading, list, named, paragraph, text, when},
    },
    reducer::Msg,
    route::{Mode, Route},
};

pub(super) fn view(view: &View, mode: Mode) -> Html {
    let t = view.t;
    let presets = Preset::ALL.into_iter().filter(|&preset| preset != Preset::Showdown || mode.is_race());
    let mut body: Vec<Html> = presets.map(|preset| preset_tile(view, mode, preset)).collect();
    if mode.default_route().is_online() {
        body.insert(0, aside(t.new_link));
    }
    if mode.is_race() {
        body.push(showdown_warning(view, &|rules| {
            view.ui.link(&more_tries_label(view), &Route::Play(mode, rules))
        }));
    }
    body.push(custom_form(view, mode));
    view.page(&format!("{} · {}", t.mode(mode), t.pick_rules), body)
}

/// Enough for good play to find nearly every secret.
const FAIR_TRIES: u8 = 7;

pub(super) fn more_tries_label(view: &View) -> String {
    view.t.with(view.t.play_with_tries, &FAIR_TRIES)
}

/// Says that three tries are mostly luck, beside a control that switches to the fairer rules it is given.
pub(super) fn showdown_warning(view: &View, control: &dyn Fn(Rules) -> Html) -> Html {
    let fairer = Preset::Showdown.rules().with_tries(Some(FAIR_TRIES));
    group("warning", vec![aside(view.t.showdown_luck), named("more-tries", control(fairer))])
}

fn preset_tile(view: &View, mode: Mode, preset: Preset) -> Html {
    let View { model, ui, t, .. } = view;
    let (rules, route) = (preset.rules(), Route::Play(mode, preset.rules()));
    let card = model.store.board(&route).and_then(|board| board.game()).map(|game| game.card());
    let in_progress = card.is_some_and(|card| !card.rows.is_empty() && !card.is_over());
    let content = vec![
        text("b", "", t.rules_name(rules)),
        when(in_progress, text("span", "tag", t.in_progress)),
        text("span", "", &t.rules_in_full(rules)),
        text("small", "", &t.with(t.secret_count, &rules.secret_count())),
    ];
    named(preset.id(), ui.link_with("tile wide", list(content), &route))
}

fn custom_form(view: &View, mode: Mode) -> Html {
    let View { ui, t, .. } = view;
    let rules = view.settings.custom.unwrap_or(Preset::Classic.rules());
    let set = |rules: Option<Rules>| view.setting(&|settings| settings.custom = rules);
    let (length, digits, zero, repeats) =
        (rules.length() as u8, rules.digits(), !rules.bars_leading_zero(), rules.repeats());
    let shape =
        |length, digits, zero, repeats| set(Rules::new(length, digits, zero, repeats, rules.tries()).ok());
    let lengths =
        Rules::LENGTHS.map(|other| (other.to_string(), other == length, shape(other, digits, zero, repeats)));
    let ranges =
        Digits::ALL.map(|other| (other.id().into(), other == digits, shape(length, other, zero, repeats)));
    let form = vec![
        heading(t.custom),
        ui.choice(t.length, lengths.collect()),
        ui.choice(t.digits, ranges.into()),
        when(
            digits == Digits::ZeroToNine,
            ui.switch(t.leading_zero, zero, &|zero| shape(length, digits, zero, repeats)),
        ),
        ui.switch(t.repeats, repeats, &|repeats| shape(length, digits, zero, repeats)),
        tries_field(view, rules, &|tries| set(Some(rules.with_tries(tries)))),
        paragraph(&t.with(t.secret_count, &rules.secret_count())),
        named("play-custom", ui.main_link(t.play_custom, &Route::Play(mode, rules))),
    ];
    group("card", form)
}

pub(super) fn tries_field(view: &View, rules: Rules, set: &dyn Fn(Option<u8>) -> Msg) -> Html {
    /// Where the count starts when a limit is turned on.
    const USUAL: u8 = 10;
    let View { ui, t, .. } = view;
    let tries = rules.tries();
    let stepper = vec![
        ui.icon_button(Icon::Left, t.fewer_tries, set(Some(tries.map_or(USUAL, |tries| tries - 1)))),
        text("output", "", &tries.map_or("∞".into(), |tries| tries.to_string())),
        ui.icon_button(Icon::Right, t.more_tries, set(Some(tries.map_or(USUAL, |tries| tries + 1)))),
        ui.toggle("option", (t.no_limit.into(), tries.is_none(), set(tries.xor(Some(USUAL))))),
    ];
    group("field", vec![text("span", "", t.tries), group("stepper", stepper)])
}
