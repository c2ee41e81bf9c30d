use yew::prelude::*;

/// A number over its caption.
#[derive(Clone, PartialEq)]
pub struct FigureView {
    value: String,
    caption: &'static str,
    /// Its `data-testid`.
    id: Option<&'static str>,
}

impl FigureView {
    pub fn new(value: impl ToString, caption: &'static str) -> Self {
        Self { value: value.to_string(), caption, id: None }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

pub fn figures(figures: &[FigureView]) -> Html {
    html! {
        <div class="figures">
            for FigureView { value, caption, id } in figures {
                <div class="figure" data-testid={*id}><b>{ value }</b><span>{ *caption }</span></div>
            }
        </div>
    }
}
