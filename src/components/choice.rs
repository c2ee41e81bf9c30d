//! Choosing one of several options.

use yew::prelude::*;

use super::{Button, Icon, icon, use_texts, use_ui};
use crate::{i18n::FirstTexts, reducer::Msg, store::Settings};

/// Where the count starts when a limit on tries is turned on.
const USUAL_TRIES: u8 = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Otherwise the label is only spoken.
    #[prop_or(true)]
    pub shows_label: bool,
    /// Its `data-testid`.
    #[prop_or_default]
    pub id: Option<&'static str>,
    /// A [`Toggle`] for each option.
    pub children: Html,
}

#[component]
pub fn Choice(Props { label, shows_label, id, children }: &Props) -> Html {
    let options =
        html! { <div class="options" role="group" aria-label={*label} data-testid={*id}>{ children }</div> };
    if *shows_label {
        html! { <div class="field"><span>{ *label }</span>{ options }</div> }
    } else {
        options
    }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub label: AttrValue,
    pub is_picked: bool,
    pub msg: Msg,
    #[prop_or("option")]
    pub class: &'static str,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Its `data-testid`.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let onclick = use_ui().on_press(props.id.as_deref(), props.msg.clone());
    html! {
        <button type="button" class={props.class} aria-pressed={props.is_picked.to_string()} data-testid={&props.id} {onclick}>
            { props.icon.map(icon) }{ &props.label }{ props.children.clone() }
        </button>
    }
}

pub fn switch(t: &FirstTexts, label: &'static str, is_on: bool, set: impl Fn(bool) -> Msg) -> Html {
    html! {
        <Choice {label}>
            <Toggle label={t.app.off} is_picked={!is_on} msg={set(false)} />
            <Toggle label={t.app.on} is_picked={is_on} msg={set(true)} />
        </Choice>
    }
}

/// The setting, and what it means.
pub fn hard_mode_switch(t: &FirstTexts, settings: &Settings) -> Html {
    html! {
        <>
            { switch(t, t.rules.hard_mode, settings.hard, |on| settings.with(|new| new.hard = on).into()) }
            <p class="aside">{ t.rules.hard_about }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// `None` for no limit.
    pub tries: Option<u8>,
    pub set: Callback<Option<u8>, Msg>,
}

#[component]
pub fn TriesStepper(&StepperProps { tries, ref set }: &StepperProps) -> Html {
    let t = use_texts();
    let step = |by: i8| set.emit(Some(tries.map_or(USUAL_TRIES, |tries| tries.saturating_add_signed(by))));
    html! {
        <div class="field">
            <span>{ t.picker.tries }</span>
            <div class="stepper">
                <Button label={t.picker.fewer_tries} icon={Icon::LEFT} action={step(-1)} />
                <output>{ tries.map_or("∞".into(), |tries| tries.to_string()) }</output>
                <Button label={t.picker.more_tries} icon={Icon::RIGHT} action={step(1)} />
                <Toggle label={t.picker.no_limit} is_picked={tries.is_none()} msg={set.emit(tries.xor(Some(USUAL_TRIES)))} />
            </div>
        </div>
    }
}
