use yew::prelude::*;

use crate::{
    components::{Ballpark, Wordmark, link_tile, use_ui},
    view::HomeView,
};

#[component]
pub fn Hero() -> Html {
    let t = use_ui().t;
    html! {
        <div class="hero">
            <h1><Wordmark /></h1>
            <p>{ t.tagline }</p>
            <Ballpark />
        </div>
    }
}

#[component]
pub fn Home(home: &HomeView) -> Html {
    html! {
        <>
            <div class="today">{ for home.today.iter().map(link_tile) }</div>
            <div class="shelves">
                for (name, tiles) in &home.sections {
                    <section key={*name} class="section">
                        <h2>{ *name }</h2>
                        <div class="list">{ for tiles.iter().map(link_tile) }</div>
                    </section>
                }
            </div>
        </>
    }
}
