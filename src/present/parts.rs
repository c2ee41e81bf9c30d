//! Blocks that more than one screen has.

use baseball_rules::{Code, Preset, Rules, Score};

use super::Scene;
use crate::{
    i18n::Texts,
    message::Msg,
    route::Route,
    view::{Action, Block, Choice, ChoiceOption, Control, Example, Icon, LinkTile, Stepper, Text, Tile},
};

/// Enough for good play to find nearly every secret of three digits.
const FAIR_TRIES: u8 = 7;
/// Where the count starts when a limit is turned on.
const USUAL_TRIES: u8 = 10;

/// What is to be found, and the key to a wording that needs one.
pub fn goal(scene: &Scene, rules: Rules) -> Vec<Block> {
    let t = scene.t;
    let mut blocks =
        vec![Block::Heading(t.with(t.goal, &rules.length())), Block::aside(t.rules_in_words(rules))];
    blocks.extend(t.explain_style(scene.style(rules)).map(Block::aside));
    blocks
}

/// The goal, with one example in the wording that is on screen.
pub fn lesson(scene: &Scene, rules: Rules) -> Vec<Block> {
    let length = rules.length();
    // Legal under every rule set, and at every length a strike and a ball.
    let [secret, guess] =
        [[3, 5, 6, 1, 2, 4], [3, 6, 4, 2, 5, 1]].map(|digits| Code::from_fn(length, |slot| digits[slot]));
    let example = Example {
        secret: Tile::against(secret, guess),
        guess: Tile::against(guess, secret),
        score: scene.score(rules, Score::judge(secret, guess), false),
        out: scene.t.explain_out(scene.style(rules), length),
    };
    let mut blocks = goal(scene, rules);
    blocks.insert(2, Block::Example(example));
    blocks
}

pub fn preset_tile(t: &Texts, preset: Preset, route: impl Into<Route>) -> LinkTile {
    let (icon, about) = match preset {
        Preset::Rookie => (Icon::Cap, t.rookie_about),
        Preset::Pro => (Icon::Bat, t.pro_about),
        Preset::Classic => (Icon::Ball, t.classic_about),
        Preset::Showdown => (Icon::Bolt, t.showdown_about),
    };
    LinkTile::new(icon, t.rules_name(preset.rules()), about, route).id(preset.id())
}

/// Says that three tries are mostly luck, beside a control that switches to fairer rules.
pub fn showdown_advice(t: &Texts, switch_to: impl FnOnce(Rules) -> Action) -> Block {
    let fairer = Preset::Showdown.rules().with_tries(Some(FAIR_TRIES));
    let control = Control::new(t.with(t.play_with_tries, &FAIR_TRIES), switch_to(fairer));
    Block::Advice(t.showdown_luck.into(), control.id("more-tries"))
}

pub fn tries_stepper(t: &Texts, rules: Rules, set: impl Fn(Option<u8>) -> Msg) -> Block {
    let tries = rules.tries();
    let step = |by: i8| set(Some(tries.map_or(USUAL_TRIES, |tries| tries.saturating_add_signed(by))));
    Block::Stepper(Box::new(Stepper {
        label: t.tries,
        value: tries.map_or("∞".into(), |tries| tries.to_string()),
        down: Control::new(t.fewer_tries, step(-1)).icon(Icon::Left),
        up: Control::new(t.more_tries, step(1)).icon(Icon::Right),
        unlimited: ChoiceOption {
            label: t.no_limit.into(),
            is_picked: tries.is_none(),
            icon: None,
            id: None,
            msg: set(tries.xor(Some(USUAL_TRIES))),
        },
    }))
}

pub fn switch(t: &Texts, label: &'static str, is_on: bool, set: impl Fn(bool) -> Msg) -> Block {
    Choice::new(label, [(t.off, !is_on, set(false)), (t.on, is_on, set(true))]).into()
}

/// In a messenger's own browser, `why` to leave it, and how.
pub fn way_to_real_browser(scene: &Scene, why: &str) -> Vec<Block> {
    let (t, Some(messenger)) = (scene.t, scene.world.environment.messenger) else { return Vec::new() };
    let link = scene.world.link_to(scene.screen.arrived_by.as_ref().unwrap_or(scene.route));
    let control = match messenger.way_out(&link) {
        Some(outside) => Control::new(t.open_browser, Action::Go(outside)),
        None => Control::new(t.copy_for_browser, Msg::Share(link)),
    };
    vec![Block::Advice(t.with(why, &messenger.name), control.id("open-browser"))]
}

pub fn hard_mode(scene: &Scene) -> [Block; 2] {
    let t = scene.t;
    [
        switch(t, t.hard_mode, scene.settings.hard, |on| scene.setting(|new| new.hard = on)),
        Block::aside(t.hard_about),
    ]
}

pub fn offline_state(Scene { t, world, .. }: &Scene) -> Block {
    Text::aside(if world.works_offline { t.offline_ready } else { t.offline_not_ready }).id("offline").into()
}
