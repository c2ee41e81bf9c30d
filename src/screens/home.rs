use yew::prelude::*;

use crate::view::HomeView;

#[component]
pub fn Home(home: &HomeView) -> Html {
    html! {
        for (name, tiles) in &home.sections {
            <div key={*name} class="section">
                <h2>{ *name }</h2>
                <div class="tiles">
                    for tile in tiles {
                        <a class="tile" href={tile.href.clone()}><b>{ &tile.title }</b><small>{ &tile.detail }</small></a>
                    }
                </div>
            </div>
        }
    }
}
