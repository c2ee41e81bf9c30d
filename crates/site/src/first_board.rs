//! A first visit's board, drawn by the app's own views, so that nothing moves when the app takes over.

use baseball_rules::Dice;
use number_baseball::{
    i18n::Texts,
    reducer::{self, Clock, Environment, Event, Model},
    route::Route,
    screens,
    store::Language,
};
use yew::{Callback, Html, LocalServerRenderer, Properties, component};

#[derive(PartialEq, Properties)]
struct Props {
    language: Language,
}

#[component]
fn FirstBoard(&Props { language }: &Props) -> Html {
    let mut model =
        Model::new(Environment { address: String::new(), language, in_kakaotalk: false, tab: String::new() });
    // The secret that this deals is never shown, and never played.
    reducer::update(&mut model, Event::Opened(Route::Home), Clock::default(), Dice::seeded(0));
    screens::view(&model, Callback::noop(), Callback::noop())
}

/// One `<template>` for each language. `assets/shell.js` picks one.
pub fn templates() -> String {
    let template = |language| {
        let renderer = LocalServerRenderer::<FirstBoard>::with_props(Props { language }).hydratable(false);
        format!(
            r#"<template lang="{}">{}</template>"#,
            Texts::of(language).tag,
            futures::executor::block_on(renderer.render())
        )
    };
    [Language::Korean, Language::English].map(template).concat()
}
