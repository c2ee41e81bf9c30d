use yew::prelude::*;

use super::{Button, Icon, Look, Ui, icon, use_ui};
use crate::i18n::Texts;
use crate::reducer::{Key, Msg};
use crate::store::Mark;

#[derive(Clone, PartialEq)]
pub struct PadView {
    /// By digit.
    pub digits: [PadKey; 10],
    /// `None` where there are no notes. While they are on, the delete key is the undo key.
    pub is_noting: Option<bool>,
    pub can_delete: bool,
    pub can_submit: bool,
    pub submit_label: &'static str,
    pub task_key: Option<TaskKey>,
    pub has_peek_key: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct PadKey {
    pub is_refused: bool,
    pub mark: Option<Mark>,
    /// The notes rule it out of the slot that it would go in.
    pub is_out_of_slot: bool,
}

/// A key for what the player is doing just now.
#[derive(Clone, Copy, PartialEq)]
pub enum TaskKey {
    DrawSecret,
    ClearNotes,
    Hold,
    Release,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pad: PadView,
    /// The keys between delete and submit, unless the task has one. They also keep a thumb from hitting one of those
    /// two for the other.
    pub children: Html,
}

#[component]
pub fn InputPad(Props { pad, children }: &Props) -> Html {
    let ui = use_ui();
    let (t, is_noting) = (ui.t, pad.is_noting == Some(true));
    let (delete_id, delete_icon, delete_label) = if is_noting {
        ("key-undo", Icon::UNDO, t.board_undo())
    } else {
        ("key-delete", Icon::DELETE, t.board_delete())
    };
    let delete = html! { <>{ icon(delete_icon) }<span class="spoken-only">{ delete_label }</span></> };
    html! {
        <div class={classes!("pad", is_noting.then_some("noting"))} role="group" aria-label={t.board_pad()}>
            <div class="keys" translate="no">
                for digit in (1..=9).chain([0]) { { digit_key(&ui, digit, pad.digits[usize::from(digit)]) } }
            </div>
            <div class="actions">
                { key(&ui, delete_id, "key", pad.can_delete, Key::Delete, delete) }
                <div class="extra-keys">
                    if pad.is_noting.is_some() {
                        <button type="button" class="key word" aria-pressed={is_noting.to_string()} aria-keyshortcuts="M"
                            data-testid="key-notes" onclick={ui.on_press(Some("key-notes"), Msg::ToggleNotes)}>
                            { t.board_notes() }
                        </button>
                    }
                    if let Some(task) = pad.task_key {
                        { task_key(t, task) }
                        // The keys that have given way keep their shortcuts.
                        <span hidden=true>{ children.clone() }</span>
                    } else {
                        { children.clone() }
                    }
                    if pad.has_peek_key { { peek_key(&ui) } }
                </div>
                { submit_key(&ui, pad.submit_label, pad.can_submit) }
            </div>
        </div>
    }
}

/// A key that would be refused is not `disabled`: it still takes a tap, and says why.
fn key(ui: &Ui, id: &str, class: &'static str, is_allowed: bool, key: Key, content: Html) -> Html {
    let peg = if let Key::Digit(digit) = key { Some(digit.to_string()) } else { None };
    html! {
        <button type="button" {class} data-peg={peg} aria-disabled={(!is_allowed).to_string()} data-testid={id.to_owned()}
            onclick={ui.on_press(Some(id), Msg::Key(key))}>
            { content }
        </button>
    }
}

fn digit_key(ui: &Ui, digit: u8, PadKey { is_refused, mark, is_out_of_slot }: PadKey) -> Html {
    let class = if mark == Some(Mark::Out) || is_out_of_slot { "key digit ruled-out" } else { "key digit" };
    let content = html! {
        <>
            { digit }
            if let Some(mark) = mark {
                <span class={classes!("mark", mark.into_str())} aria-hidden="true" /><span class="spoken-only">{ ui.t.mark(mark) }</span>
            }
        </>
    };
    key(ui, &format!("key-{digit}"), class, !is_refused, Key::Digit(digit), content)
}

pub fn submit_key(ui: &Ui, label: &'static str, is_allowed: bool) -> Html {
    key(ui, "key-submit", "key submit", is_allowed, Key::Submit, label.into())
}

fn task_key(t: &Texts, task: TaskKey) -> Html {
    let (id, label, shortcut, msg) = match task {
        TaskKey::DrawSecret => ("key-random", t.turns_random(), None, Msg::DrawSecret),
        TaskKey::ClearNotes => ("key-clear", t.board_clear_notes(), None, Msg::ClearNotes),
        TaskKey::Hold => ("key-hold", t.board_hold(), Some("L"), Msg::ToggleHold),
        TaskKey::Release => ("key-hold", t.board_release(), Some("L"), Msg::ToggleHold),
    };
    html! { <Button key={id} {id} {label} {shortcut} look={Look::Key} action={msg} /> }
}

/// Shows a masked secret for as long as it is held.
fn peek_key(ui: &Ui) -> Html {
    let release = ui.wiring.send.reform(|_: PointerEvent| Msg::Unmask(false));
    let by_key = ui.wiring.send.reform(|event: KeyboardEvent| {
        Msg::Unmask(event.type_() == "keydown" && matches!(&*event.key(), " " | "Enter"))
    });
    html! {
        <button type="button" class="key word" data-testid="key-peek"
            onpointerdown={ui.on_press(Some("key-peek"), Msg::Unmask(true))}
            onpointerup={release.clone()} onpointerleave={release} onkeydown={by_key.clone()} onkeyup={by_key}>
            { ui.t.turns_peek() }
        </button>
    }
}
