//! Typing text. What a field holds stays in the field, and reaches the reducer only within a message.

use baseball_rules::{Name, Seat};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::use_ui;
use crate::reducer::Msg;

/// Only the default is set, never the value, so a redraw cannot disturb an input method.
#[hook]
fn use_input(initial: AttrValue) -> NodeRef {
    let input = use_node_ref();
    use_effect_with((input.clone(), initial), |(input, initial)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_default_value(initial);
        }
    });
    input
}

/// A text area has its `value` as an input does.
fn text_in(input: &NodeRef) -> String {
    input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
}

fn field(
    input: NodeRef,
    label: &AttrValue,
    most: usize,
    id: Option<&'static str>,
    oninput: Option<Callback<InputEvent>>,
) -> Html {
    html! {
        <label class="field">
            <span>{ label }</span>
            <input ref={input} type="text" maxlength={most.to_string()} autocomplete="off" autocapitalize="off"
                spellcheck="false" data-testid={id} {oninput} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub label: AttrValue,
    pub name: Name,
    #[prop_or_default]
    pub seat: Seat,
}

/// A player's name, which is saved as it is typed.
#[component]
pub fn NameField(&NameProps { ref label, ref name, seat }: &NameProps) -> Html {
    let input = use_input(name.to_string().into());
    let id = (seat == Seat::First).then_some("name");
    let rename = use_ui().on_text(id, Callback::from(move |name| Msg::Rename(seat, name)));
    let typed = input.clone();
    let oninput = rename.reform(move |event: InputEvent| {
        let text = text_in(&typed);
        // The field shows no more than is kept, unless an input method is still at work.
        if text.chars().count() > Name::MAX_CHARS
            && !event.is_composing()
            && let Some(input) = typed.cast::<HtmlInputElement>()
        {
            input.set_value(Name::new(&text).as_str());
        }
        text
    });
    field(input, label, Name::MAX_TYPED_CHARS, id, Some(oninput))
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub initial: AttrValue,
    /// The most characters that the field takes.
    pub most: usize,
    /// The `data-testid` of the field.
    #[prop_or_default]
    pub field_id: Option<&'static str>,
    pub button: &'static str,
    pub button_id: &'static str,
    #[prop_or_default]
    pub is_main: bool,
    /// What is pasted keeps its line breaks.
    #[prop_or_default]
    pub takes_lines: bool,
    /// Enter begins a new line, and only the button sends.
    #[prop_or_default]
    pub is_typed_in_lines: bool,
    /// Makes the message for what the field holds.
    pub submit: Callback<String, Msg>,
}

/// A field, and the button that Enter in it presses.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let input = use_input(props.initial.clone());
    let submit = use_ui().on_text(Some(props.button_id), props.submit.clone());
    let typed = input.clone();
    let submit = submit.reform(move |event: Event| {
        event.prevent_default();
        text_in(&typed)
    });
    let onsubmit = submit.reform(|event: SubmitEvent| event.into());
    let enter_sends = !props.is_typed_in_lines;
    let onkeydown = move |event: KeyboardEvent| {
        if enter_sends && event.key() == "Enter" && !event.is_composing() {
            submit.emit(event.unchecked_into());
        }
    };
    html! {
        <form class="section stacked" {onsubmit}>
            if props.takes_lines {
                <label class="field">
                    <span>{ &props.label }</span>
                    <textarea wrap="off" ref={input} rows="2" maxlength={props.most.to_string()} autocomplete="off" autocapitalize="off" spellcheck="false"
                        enterkeyhint={enter_sends.then_some("go")} data-testid={props.field_id} {onkeydown} />
                </label>
            } else {
                { field(input, &props.label, props.most, props.field_id, None) }
            }
            <button class={classes!("button", props.is_main.then_some("main"))} data-testid={props.button_id}>{ props.button }</button>
        </form>
    }
}
