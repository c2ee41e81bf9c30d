use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::use_ui;
use crate::{message::Msg, view::Field};

#[component]
pub fn TextField(field: &Field) -> Html {
    let (ui, input, target) = (use_ui(), use_node_ref(), field.target);
    // Only the default is set, never the value, so a redraw cannot disturb an input method.
    use_effect_with((input.clone(), field.initial.clone()), |(input, initial)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_default_value(initial);
        }
    });
    let oninput = ui.send.reform(move |event: InputEvent| {
        Msg::Type(target, event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <label class="field">
            <span>{ &field.label }</span>
            <input ref={input} type="text" maxlength={field.most.to_string()} autocomplete="off" autocapitalize="off"
                spellcheck="false" data-testid={field.id} {oninput} />
        </label>
    }
}
