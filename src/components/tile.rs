use yew::prelude::*;

use super::{Icon, icon};
use crate::routes::Route;

/// A link with room to say what it leads to.
#[derive(Clone, PartialEq)]
pub struct TileView {
    pub route: Route,
    pub icon: Icon,
    pub title: String,
    pub detail: String,
    pub tag: Option<String>,
    /// A word at its far end.
    pub aside: Option<String>,
    /// Its `data-testid`.
    pub id: Option<&'static str>,
}

impl TileView {
    pub fn new(icon: Icon, title: &str, detail: &str, route: Route) -> Self {
        Self { route, icon, title: title.into(), detail: detail.into(), tag: None, aside: None, id: None }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

pub fn tile(tile: &TileView) -> Html {
    html! {
        <a class="tile" href={tile.route.href()} data-testid={tile.id}>
            { icon(tile.icon) }
            <span class="tile-words">
                <b>{ &tile.title }</b>
                if let Some(tag) = &tile.tag { <span class="tag">{ tag }</span> }
                if !tile.detail.is_empty() { <small>{ &tile.detail }</small> }
            </span>
            if let Some(aside) = &tile.aside { <small class="tile-aside">{ aside }</small> }
        </a>
    }
}

pub fn tile_list(tiles: &[TileView]) -> Html {
    html! { <div class="list">{ for tiles.iter().map(tile) }</div> }
}
