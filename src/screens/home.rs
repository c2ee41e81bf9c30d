use yew::prelude::*;

use crate::{
    components::{Ballpark, Wordmark, blocks, link_tile, use_ui},
    view::{Block, HomeView},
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
    let ui = use_ui();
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
            { blocks(&ui, &home.footer) }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ArrivalProps {
    pub content: Vec<Block>,
}

#[component]
pub fn Arrival(ArrivalProps { content }: &ArrivalProps) -> Html {
    let ui = use_ui();
    html! {
        <main class="page shell">
            <div class="hero arrival">
                <h1><Wordmark /></h1>
                <div class="scoreboard intro">{ blocks(&ui, content) }</div>
                <Ballpark />
            </div>
        </main>
    }
}
