use yew::prelude::*;

use super::{Ui, icon, use_ui};
use crate::{
    message::{Key, Msg},
    store::Mark,
    view::{Action, Control, Icon, PadKey, PadView},
};

#[component]
pub fn InputPad(pad: &PadView) -> Html {
    let ui = use_ui();
    let (t, is_noting) = (ui.t, pad.is_noting == Some(true));
    let (delete_id, delete_icon, delete_label) =
        if is_noting { ("key-undo", Icon::Undo, t.undo) } else { ("key-delete", Icon::Delete, t.delete) };
    let delete = html! { <>{ icon(delete_icon) }<span class="spoken-only">{ delete_label }</span></> };
    html! {
        <div class={classes!("pad", is_noting.then_some("noting"))} role="group" aria-label={t.pad}>
            <div class="keys" translate="no">
                { for (1..=10).map(|place| place % 10).map(|digit| digit_key(&ui, digit, pad.digits[usize::from(digit)])) }
            </div>
            <div class="actions">
                { key(&ui, delete_id, "key", pad.can_delete, Msg::Key(Key::Delete), delete) }
                <div class="extra-keys">
                    if pad.is_noting.is_some() {
                        <button type="button" class="key word" aria-pressed={is_noting.to_string()} aria-keyshortcuts="M"
                            data-testid="key-notes" onclick={ui.sends(Msg::ToggleNotes)}>
                            { t.notes }
                        </button>
                    }
                    { word_keys(&ui, &pad.extras) }
                    if pad.has_peek_key { { peek_key(&ui) } }
                </div>
                { submit_key(&ui, pad.submit_label, pad.can_submit) }
            </div>
        </div>
    }
}

/// A key that would be refused is not `disabled`: it still takes a tap, and says why.
fn key(ui: &Ui, id: &str, class: &'static str, is_allowed: bool, msg: Msg, content: Html) -> Html {
    html! {
        <button type="button" {class} aria-disabled={(!is_allowed).to_string()} data-testid={id.to_owned()}
            onclick={ui.sends(msg)}>
            { content }
        </button>
    }
}

fn digit_key(ui: &Ui, digit: u8, PadKey { is_refused, mark, is_out_of_slot }: PadKey) -> Html {
    let class = if mark == Some(Mark::Out) || is_out_of_slot { "key digit ruled-out" } else { "key digit" };
    let sign = |mark| match mark {
        Mark::Out => "mark out",
        Mark::Maybe => "mark maybe",
        Mark::In => "mark in",
    };
    let content = html! {
        <>
            { digit }
            if let Some(mark) = mark {
                <span class={sign(mark)} aria-hidden="true" /><span class="spoken-only">{ ui.t.mark(mark) }</span>
            }
        </>
    };
    key(ui, &format!("key-{digit}"), class, !is_refused, Msg::Key(Key::Digit(digit)), content)
}

pub fn submit_key(ui: &Ui, label: &'static str, is_allowed: bool) -> Html {
    key(ui, "key-submit", "key submit", is_allowed, Msg::Key(Key::Submit), label.into())
}

pub fn word_keys(ui: &Ui, controls: &[Control]) -> Html {
    let word = |control: &Control| {
        let Action::Send(msg) = control.action.clone() else { return None };
        Some(html! {
            <button key={control.id.unwrap_or_default()} type="button" class="key word" aria-keyshortcuts={control.shortcut}
                data-testid={control.id} onclick={ui.sends(msg)}>
                { &control.label }
            </button>
        })
    };
    controls.iter().filter_map(word).collect()
}

/// Shows a masked secret for as long as it is held.
fn peek_key(ui: &Ui) -> Html {
    let release: Callback<PointerEvent> = ui.sends(Msg::Unmask(false));
    let by_key = ui.send.reform(|event: KeyboardEvent| {
        Msg::Unmask(event.type_() == "keydown" && matches!(&*event.key(), " " | "Enter"))
    });
    html! {
        <button type="button" class="key word" data-testid="key-peek" onpointerdown={ui.sends(Msg::Unmask(true))}
            onpointerup={release.clone()} onpointerleave={release} onkeydown={by_key.clone()} onkeyup={by_key}>
            { ui.t.peek }
        </button>
    }
}
