//! A first visit's board, drawn by the app's own views, so that nothing moves when the app takes over.

use baseball_rules::Dice;
use number_baseball::{
    i18n::Texts,
    message::Event,
    present,
    reducer::{self, Model},
    route::Route,
    screens::Screen,
    store::Language,
    world::{Clock, Environment},
};
use yew::{Html, LocalServerRenderer, Properties, component, html};

#[derive(PartialEq, Properties)]
struct Props {
    language: Language,
}

#[component]
fn FirstBoard(&Props { language }: &Props) -> Html {
    let mut model = Model::new(Environment { language, ..Environment::default() });
    // The secret that this deals is never shown, and never played.
    reducer::update(&mut model, Event::Opened(Route::Resume), Clock::default(), Dice::seeded(0));
    html! { <Screen view={present::view(&model)} /> }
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
