use yew::prelude::*;

use crate::{
    components::{
        Ballpark, Button, Icon, PageFrame, TileView, back_button, banners, offline_state, tile, tile_list,
        use_texts, use_ui, wordmark,
    },
    routes,
};

#[derive(PartialEq, Properties)]
pub struct HomeView {
    /// The first is the main one.
    pub today: Vec<TileView>,
    pub sections: Vec<(&'static str, Vec<TileView>)>,
    pub works_offline: bool,
}

#[component]
pub fn HomeScreen(home: &HomeView) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let interruption = ui.surroundings.interruption.as_ref();
    html! {
        <main class="page home" tabindex="-1" data-focus="">
            <header class="top">
                <Button label={t.settings.name} icon={Icon::SLIDERS} action={routes::settings()} />
                { back_button(&ui) }
            </header>
            <div class="hero">
                <h1>{ wordmark(t) }</h1>
                <p>{ t.home.tagline }</p>
                <Ballpark />
            </div>
            { banners(&ui) }
            <div class="content" inert={interruption.is_some()}>
                <div class="today">{ for home.today.iter().map(tile) }</div>
                <div class="shelves">
                    for (name, tiles) in &home.sections {
                        <section key={*name} class="section"><h2>{ *name }</h2>{ tile_list(tiles) }</section>
                    }
                </div>
                { offline_state(t, home.works_offline) }
            </div>
            { interruption.map(|one| one.view(t)) }
        </main>
    }
}

pub fn question(title: &'static str, question: &'static str, answers: &[TileView]) -> Html {
    html! { <PageFrame {title}><h2>{ question }</h2>{ tile_list(answers) }</PageFrame> }
}
