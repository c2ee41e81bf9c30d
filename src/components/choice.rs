//! Choosing one of several options.

use baseball_rules::TriesStep;
use yew::prelude::*;

use super::{Button, Icon, icon, use_texts, use_ui};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::store::Settings;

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
    /// The label's language, where that is not the page's.
    #[prop_or_default]
    pub lang: Option<&'static str>,
}

#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let onclick = use_ui().on_press(props.id.as_deref(), props.msg.clone());
    html! {
        <button type="button" class={props.class} aria-pressed={props.is_picked.to_string()} data-testid={&props.id} lang={props.lang} {onclick}>
            { props.icon.map(icon) }{ &props.label }{ props.children.clone() }
        </button>
    }
}

pub fn switch(t: &Texts, label: &'static str, is_on: bool, set: impl Fn(bool) -> Msg) -> Html {
    html! {
        <Choice {label}>
            <Toggle label={t.app_off()} is_picked={!is_on} msg={set(false)} />
            <Toggle label={t.app_on()} is_picked={is_on} msg={set(true)} />
        </Choice>
    }
}

/// The setting, and what it means.
pub fn hard_mode_switch(t: &Texts, settings: &Settings) -> Html {
    html! {
        <>
            { switch(t, t.rules_hard_mode(), settings.hard, |on| settings.with(|new| new.hard = on).into()) }
            <p class="aside">{ t.rules_hard_about() }</p>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// `None` for no limit.
    pub tries: Option<u8>,
    pub step: Callback<TriesStep, Msg>,
}

#[component]
pub fn TriesStepper(&StepperProps { tries, ref step }: &StepperProps) -> Html {
    let t = use_texts();

    html! {
        <div class="field">
            <span>{ t.picker_tries() }</span>
            <div class="stepper">
                <Button label={t.picker_fewer_tries()} icon={Icon::LEFT} action={step.emit(TriesStep::Fewer)} />
                <output>{ tries.map_or("∞".into(), |tries| tries.to_string()) }</output>
                <Button label={t.picker_more_tries()} icon={Icon::RIGHT} action={step.emit(TriesStep::More)} />
                <Toggle label={t.picker_no_limit()} is_picked={tries.is_none()} msg={step.emit(TriesStep::ToggleLimit)} />
            </div>
        </div>
    }
}
