use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{
    Action, Advice, Button, Form, Look, MessagesView, ShowQr, messages, use_texts, use_ui,
};
use crate::i18n::Texts;
use crate::reducer::backup::BackupMsg;
use crate::reducer::{Confirmation, Msg};
use crate::routes;
use crate::store::MAX_IMPORT_BYTES;

#[derive(PartialEq, Properties)]
pub struct CardView {
    /// `None` while there is nothing to back up.
    pub link: Option<LinkView>,
    pub advises_installing: bool,
    pub offers_to_keep: bool,
    pub has_damage: bool,
    pub messages: MessagesView,
}

#[derive(PartialEq)]
pub struct LinkView {
    pub url: String,
    pub games_left_out: u32,
}

#[component]
pub fn Backup(view: &CardView) -> Html {
    let (t, read_file) = (use_texts(), use_ui().wiring.read_file.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read_file.emit(file);
        }
        // Or picking the same file again would not count as a change.
        input.set_value("");
    };
    html! {
        <div class="card">
            <h2>{ t.backup_name() }</h2>
            <p class="aside">{ t.backup_about() }</p>
            if view.has_damage { <p data-testid="set-aside">{ t.backup_set_aside() }</p> }
            if view.offers_to_keep {
                <Advice words={t.backup_keep_about()}>
                    <Button id="keep-storage" label={t.backup_keep()} action={Msg::Backup(BackupMsg::KeepStorage)} />
                </Advice>
            }
            { view.link.as_ref().map(|view| link(t, view)) }
            <div class="buttons">
                <Button id="export" label={t.backup_export()} action={Msg::Backup(BackupMsg::Export)} />
                <label class="button">{ t.backup_import() }<input type="file" class="spoken-only" data-testid="import" {onchange} /></label>
            </div>
            // The records above it grow with an import, and would push the answer out of sight.
            <div data-follow={(view.messages != MessagesView::default()).then_some("")}>{ messages(&view.messages) }</div>
            if let Some(link) = &view.link { <ShowQr id="backup-qr" link={link.url.clone()} /> }
            if view.advises_installing {
                <details data-testid="install">
                    <summary>{ t.backup_install() }</summary>
                    <ol class="how-to">for step in t.backup_install_step() { <li>{ step }</li> }</ol>
                </details>
            }
            <details>
                <summary>{ t.backup_records_as_text() }</summary>
                <Button id="export-text" label={t.backup_copy_records()} action={Msg::Backup(BackupMsg::CopyExport)} />
                <Form label={t.backup_paste_records()} most={MAX_IMPORT_BYTES as usize + 1} field_id="pasted" takes_lines=true
                    button={t.backup_import()} button_id="import-text" submit={|text| Msg::Backup(BackupMsg::ImportText(text))} />
            </details>
        </div>
    }
}

fn link(t: &Texts, LinkView { url, games_left_out }: &LinkView) -> Html {
    html! {
        <>
            <Button id="backup" label={t.backup_copy_link()} look={Look::Main} value={url.clone()} action={Msg::Backup(BackupMsg::Copy(url.clone()))} />
            <p class="aside" data-testid="backup-holds">
                { t.backup_link_about() }{ t.board_between_sentences() }
                if *games_left_out > 0 { { t.backup_only_in_file(games_left_out) } } else { { t.backup_rows_only_in_file() } }
            </p>
        </>
    }
}

pub fn copy_offer(t: &Texts) -> Html {
    html! {
        <p data-testid="copy-offer">
            <span>{ t.backup_storage_gone() }</span>
            <Button id="restore" label={t.backup_restore()} action={Msg::Backup(BackupMsg::RestoreCopy)} />
            <Button id="drop-copy" label={t.backup_drop_copy()} action={Confirmation::new(t.backup_ask_drop_copy(), t.backup_drop_copy(), Msg::Backup(BackupMsg::DropCopy))} />
        </p>
    }
}

pub fn way_out(why: String, label: &'static str, action: Action, link: String) -> Html {
    html! { <p><span>{ why }</span><Button id="open-browser" {label} {action} value={link} /></p> }
}

pub fn invitation_to_bring(t: &Texts) -> Html {
    html! { <p><span>{ t.backup_played_before() }</span><Button id="bring-records" label={t.open_name()} action={routes::open_link()} /></p> }
}

pub fn advice(t: &Texts) -> Html {
    html! {
        <p>
            <span>{ t.backup_at_risk() }</span>
            <Button id="keep-safe" label={t.backup_keep_safe()} action={routes::backup()} />
            </p>
    }
}
