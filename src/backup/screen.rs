use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{
    Advice, Button, Form, Icon, Look, MessagesView, ShowQr, messages, use_texts, use_ui,
};
use crate::i18n::Texts;
use crate::reducer::backup::BackupMsg;
use crate::reducer::{Confirmation, Msg};
use crate::routes;
use crate::store::MAX_IMPORT_BYTES;

#[derive(PartialEq, Properties)]
pub struct CardView {
    /// `None` while there is nothing to back up.
    pub link: Option<String>,
    /// What only a file has.
    pub behind: Option<String>,
    pub advises_installing: bool,
    pub offers_to_keep: bool,
    pub has_damage: bool,
    pub messages: MessagesView,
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
            if view.link.is_none() { <p class="aside">{ t.backup_about() }</p> }
            if view.has_damage { <p data-testid="set-aside">{ t.backup_set_aside() }</p> }
            if view.offers_to_keep {
                <Advice words={t.backup_keep_about()}>
                    <Button id="keep-storage" label={t.backup_keep()} action={Msg::Backup(BackupMsg::KeepStorage)} />
                </Advice>
            }
            if let Some(link) = &view.link {
                <p class="aside">{ t.backup_link_about() }</p>
                <Button id="backup" label={t.backup_copy_link()} look={Look::Main} value={link.clone()} action={Msg::Backup(BackupMsg::Copy(link.clone()))} />
            }
            if let Some(behind) = &view.behind { <p data-testid="left-behind">{ behind }</p> }
            <div class="buttons">
                <Button id="export" label={t.backup_export()} action={Msg::Backup(BackupMsg::Export)} />
                <label class="button">{ t.backup_import() }<input type="file" class="spoken-only" data-testid="import" {onchange} /></label>
            </div>
            // The records above it grow with an import, and would push the answer out of sight.
            <div data-follow={(view.messages != MessagesView::default()).then_some("")}>{ messages(&view.messages) }</div>
            if let Some(link) = &view.link { <ShowQr id="backup-qr" link={link.clone()} /> }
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

pub fn copy_offer(t: &Texts) -> Html {
    html! {
        <p data-testid="copy-offer">
            <span>{ t.backup_storage_gone() }</span>
            <Button id="restore" label={t.backup_restore()} action={Msg::Backup(BackupMsg::RestoreCopy)} />
            <Button id="drop-copy" label={t.backup_drop_copy()} action={Confirmation::new(t.backup_ask_drop_copy(), t.backup_drop_copy(), Msg::Backup(BackupMsg::DropCopy))} />
        </p>
    }
}

/// `open` is a label and an address, where one works. The `link` is copied by `copy`.
pub fn way_out(
    t: &Texts,
    why: String,
    open: Option<(&str, String)>,
    is_in_a_frame: bool,
    link: String,
    copy: BackupMsg,
) -> Html {
    let label = if open.is_some() { t.sharing_copy() } else { t.backup_copy_for_browser() };
    html! {
        <p class="way-out">
            <span>{ why }</span>
            if let Some((label, href)) = open {
                <a class="button" {href} target={is_in_a_frame.then_some("_blank")} data-testid="open-browser" data-value={link.clone()}>{ label }</a>
            }
            <Button id="copy-way-out" {label} value={link} action={Msg::Backup(copy)} />
        </p>
    }
}

pub fn invitation_to_bring(t: &Texts) -> Html {
    html! { <p><span>{ t.backup_played_before() }</span><Button id="bring-records" label={t.open_name()} action={routes::open_link()} /></p> }
}

pub fn advice(t: &Texts, close: Msg) -> Html {
    html! {
        <p>
            <span>{ t.backup_at_risk() }</span>
            <Button id="keep-safe" label={t.backup_keep_safe()} action={routes::backup()} />
            <Button id="close-advice" label={t.app_close()} icon={Icon::CLOSE} action={close} />
        </p>
    }
}
