use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::BackupMsg;
use crate::components::{
    Action, Advice, Button, Form, Look, MessagesView, QrCode, messages, use_texts, use_ui,
};
use crate::i18n::Texts;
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
    pub shows_qr: bool,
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
            <h2>{ t.backup.name }</h2>
            <p class="aside">{ t.backup.about }</p>
            if view.has_damage { <p data-testid="set-aside">{ t.backup.set_aside }</p> }
            if view.offers_to_keep {
                <Advice words={t.backup.keep_about}>
                    <Button id="keep-storage" label={t.backup.keep} action={Msg::own(BackupMsg::KeepStorage)} />
                </Advice>
            }
            { view.link.as_ref().map(|view| link(t, view)) }
            <div class="buttons">
                <Button id="export" label={t.backup.export} action={Msg::own(BackupMsg::Export)} />
                <label class="button">{ t.backup.import }<input type="file" class="spoken-only" data-testid="import" {onchange} /></label>
            </div>
            // The records above it grow with an import, and would push the answer out of sight.
            <div data-follow={(view.messages != MessagesView::default()).then_some("")}>{ messages(&view.messages) }</div>
            if view.advises_installing {
                <h2>{ t.backup.install }</h2>
                <ol class="how-to" data-testid="install">for step in t.backup.install_steps { <li>{ step }</li> }</ol>
            }
            <details>
                <summary>{ t.backup.records_as_text }</summary>
                <Button id="export-text" label={t.backup.copy_records} action={Msg::own(BackupMsg::CopyExport)} />
                <Form label={t.backup.paste_records} most={MAX_IMPORT_BYTES as usize + 1} field_id="pasted" takes_lines=true
                    button={t.backup.import} button_id="import-text" submit={|text| Msg::own(BackupMsg::ImportText(text))} />
            </details>
        </div>
    }
}

fn link(t: &Texts, LinkView { url, games_left_out, shows_qr }: &LinkView) -> Html {
    html! {
        <>
            <div class="buttons">
                if !shows_qr { <Button id="backup-qr" label={t.sharing.show_qr} action={Msg::own(BackupMsg::ShowQr)} /> }
                <Button id="backup" label={t.backup.copy_link} look={Look::Main} value={url.clone()} action={Msg::own(BackupMsg::Copy(url.clone()))} />
            </div>
            if *shows_qr { <QrCode link={url.clone()} /> }
            <p class="aside" data-testid="backup-holds">
                { t.backup.link_about }{ t.board.between_sentences }
                if *games_left_out > 0 { { t.backup.only_in_file.with(games_left_out) } } else { { t.backup.rows_only_in_file } }
            </p>
        </>
    }
}

pub fn copy_offer(t: &Texts) -> Html {
    html! {
        <p data-testid="copy-offer">
            <span>{ t.backup.storage_gone }</span>
            <Button id="restore" label={t.backup.restore} action={Msg::own(BackupMsg::RestoreCopy)} />
            <Button id="drop-copy" label={t.backup.drop_copy} action={Confirmation::new(t.backup.ask_drop_copy, t.backup.drop_copy, Msg::own(BackupMsg::DropCopy))} />
        </p>
    }
}

pub fn way_out(why: String, label: &'static str, action: Action, link: String) -> Html {
    html! { <p><span>{ why }</span><Button id="open-browser" {label} {action} value={link} /></p> }
}

pub fn invitation_to_bring(t: &Texts) -> Html {
    html! { <p><span>{ t.backup.played_before }</span><Button id="bring-records" label={t.open.name} action={routes::open_link()} /></p> }
}

pub fn advice(t: &Texts) -> Html {
    html! {
        <p>
            <span>{ t.backup.at_risk }</span>
            <Button id="keep-safe" label={t.backup.keep_safe} action={routes::backup()} />
            </p>
    }
}
