use yew::prelude::*;

use super::{HistoryList, HistoryView};

/// One of several games that stand side by side.
#[derive(Clone, PartialEq)]
pub struct ColumnView {
    pub title: String,
    pub tag: Option<&'static str>,
    pub history: HistoryView,
}

pub fn column(ColumnView { title, tag, history }: &ColumnView) -> Html {
    html! {
        <div class="column">
            <div class="column-title">
                <h2>{ title }</h2>
                if let Some(tag) = *tag { <span class="tag">{ tag }</span> }
            </div>
            <HistoryList ..history.clone() />
        </div>
    }
}

pub fn comparison(columns: &[ColumnView]) -> Html {
    html! { <div class="comparison" data-testid="comparison">{ for columns.iter().map(column) }</div> }
}
