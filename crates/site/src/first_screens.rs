//! What a first visit sees before the app runs. The app's own views draw it, so that nothing moves when it takes over.

use baseball_rules::Dice;
use number_baseball::{
    i18n::Texts,
    message::Event,
    present,
    reducer::{self, Model},
    route::Route,
    screens::Screen,
    store::Language,
    view::{ScreenView, View},
    world::{Clock, Environment},
};
use yew::{Html, LocalServerRenderer, Properties, component, html};

#[derive(PartialEq, Properties)]
struct Props {
    view: View,
}

#[component]
fn FirstScreen(Props { view }: &Props) -> Html {
    html! { <Screen view={view.clone()} /> }
}

fn board(language: Language, path: &str) -> View {
    let mut model = Model::new(Environment { language, ..Environment::default() });
    // The secret that this deals is never shown, and never played.
    reducer::update(&mut model, Event::Opened(Route::from_fragment(path)), Clock::default(), Dice::seeded(0));
    present::view(&model)
}

/// Its date is known only in the browser.
fn daily(language: Language, path: &str) -> View {
    let mut view = board(language, path);
    if let ScreenView::Board(board) = &mut view.screen {
        board.title.detail.clear();
    }
    view
}

/// A `<template>` for each screen and language. `assets/shell.js` picks the first whose pattern matches the route.
pub fn templates() -> String {
    let of_language = |language| {
        let (t, model) =
            (Texts::of(language), Model::new(Environment { language, ..Environment::default() }));
        let screens = [
            ("(solo/rookie)?$", board(language, "")),
            (r"daily(/classic(/\d{4}-\d\d-\d\d)?)?$", daily(language, "daily")),
            ("(g|c|d|daily)/", present::arrival(&model, t.arrival_by_link)),
            ("(p|join)/", present::arrival(&model, t.arrival_by_invite)),
        ];
        screens.map(|(route, view)| {
            let renderer = LocalServerRenderer::<FirstScreen>::with_props(Props { view }).hydratable(false);
            let screen = futures::executor::block_on(renderer.render());
            format!(r#"<template lang="{}" data-route="{route}">{screen}</template>"#, t.tag)
        })
    };
    [Language::Korean, Language::English].map(of_language).concat().concat()
}
