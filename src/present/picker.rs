//! The presets, and a form for custom rules.

use baseball_rules::{Digits, Format, Preset, Rules};

use super::{Scene, parts};
use crate::{
    modes::Address,
    route::Route,
    view::{Block, Choice, Control, LinkTile, PageView},
};

pub fn page(scene: &Scene, address: &Address) -> PageView {
    let (t, setup) = (scene.t, address.setup());
    let route = |rules| Route::Game(address.with_rules(rules).unwrap_or_else(|| address.clone()));
    let is_race = matches!(setup.format, Some(Format::Race | Format::OpenRace));
    let presets = Preset::ALL.into_iter().filter(|&preset| preset != Preset::Showdown || is_race);

    let mut blocks =
        vec![Block::Links(presets.map(|preset| preset_tile(scene, preset, route(preset.rules()))).collect())];
    blocks.extend(is_race.then(|| parts::showdown_advice(t, |rules| route(rules).into())));
    blocks.push(custom_form(scene, route));
    PageView::of_blocks(format!("{} · {}", address.title(t).family, t.pick_rules), blocks)
}

fn preset_tile(Scene { t, world, .. }: &Scene, preset: Preset, route: Route) -> LinkTile {
    let board = world.store.board(&route.to_string());
    let is_under_way = board.is_some_and(|board| !board.is_untouched() && !board.recorded);
    LinkTile {
        tag: is_under_way.then(|| t.in_progress.into()),
        aside: Some(t.with(t.secret_count, &preset.rules().secret_count())),
        ..parts::preset_tile(t, preset, route)
    }
}

fn custom_form(scene: &Scene, route: impl Fn(Rules) -> Route) -> Block {
    let t = scene.t;
    let rules = scene.settings.custom.unwrap_or(Preset::Classic.rules());
    let set = |rules: Option<Rules>| scene.setting(|settings| settings.custom = rules);
    let (length, digits, zero, repeats) =
        (rules.length() as u8, rules.digits(), !rules.bars_leading_zero(), rules.repeats());
    let shape =
        |length, digits, zero, repeats| set(Rules::new(length, digits, zero, repeats, rules.tries()).ok());
    let lengths =
        Rules::LENGTHS.map(|other| (other.to_string(), other == length, shape(other, digits, zero, repeats)));
    let ranges = Digits::ALL.map(|other| (other.id(), other == digits, shape(length, other, zero, repeats)));

    let mut form = vec![
        Block::Heading(t.custom.into()),
        Choice::new(t.length, lengths).into(),
        Choice::new(t.digits, ranges).into(),
    ];
    if digits == Digits::ZeroToNine {
        form.push(parts::switch(t, t.leading_zero, zero, |zero| shape(length, digits, zero, repeats)));
    }
    form.extend([
        parts::switch(t, t.repeats, repeats, |repeats| shape(length, digits, zero, repeats)),
        parts::tries_stepper(t, rules, |tries| set(Some(rules.with_tries(tries)))),
        Block::text(t.with(t.secret_count, &rules.secret_count())),
        Control::new(t.play_custom, route(rules)).main().id("play-custom").into(),
    ]);
    Block::Card(form)
}
