use yew::prelude::*;

use super::{Ui, icon, use_ui};
use crate::view::{Choice, ChoiceOption};

#[component]
pub fn Options(choice: &Choice) -> Html {
    let ui = use_ui();
    let options = html! {
        <div class="options" role="group" aria-label={choice.label} data-testid={choice.id}>
            { for choice.options.iter().map(|option| toggle(&ui, "option", option.id.clone(), option)) }
        </div>
    };
    if choice.shows_label {
        html! { <div class="field"><span>{ choice.label }</span>{ options }</div> }
    } else {
        options
    }
}

pub fn toggle(ui: &Ui, class: &'static str, id: Option<String>, option: &ChoiceOption) -> Html {
    html! {
        <button type="button" {class} aria-pressed={option.is_picked.to_string()} data-testid={id}
            onclick={ui.sends(option.msg.clone())}>
            { option.icon.map(icon) }{ &option.label }
        </button>
    }
}
