use yew::prelude::*;

use super::Accept;
use crate::{
    components::{Button, FigureView, Look, MessagesView, PageFrame, figures, messages},
    i18n::Texts,
    reducer::{Msg, Route},
};

pub struct OfferView {
    pub name: String,
    /// Who this browser plays as, if that seems to be someone else.
    pub own_name: Option<String>,
    pub games: u32,
    pub feats: usize,
    pub games_left_out: u32,
    /// Where to go on with nothing merged.
    pub without: Route,
    pub refusal: MessagesView,
}

pub fn backup(t: &Texts, card: Html) -> Html {
    html! { <PageFrame title={t.backup.keeping}>{ card }</PageFrame> }
}

pub fn offer(t: &Texts, view: OfferView) -> Html {
    html! {
        <PageFrame title={t.backup.name}>
            <div class="card" data-testid="backup-offer">
                <h2>{ t.backup.whose.with(&view.name) }</h2>
                { figures(&[
                    FigureView::new(view.games, t.progress.by_games),
                    FigureView::new(view.feats, t.progress.feats),
                ]) }
                if let Some(name) = &view.own_name { <p class="problem" data-testid="other-player">{ t.backup.other_player.with(name) }</p> }
                <p>{ t.backup.ask_restore }</p>
                if view.games_left_out > 0 { <p class="aside">{ t.backup.only_in_file.with(view.games_left_out) }</p> }
                <div class="buttons">
                    <Button id="not-mine" label={t.backup.not_mine} look={Look::main_if(view.own_name.is_some())} action={view.without} />
                    <Button id="restore" label={t.backup.restore} look={Look::main_if(view.own_name.is_none())} action={Msg::own(Accept)} />
                </div>
                { messages(&view.refusal) }
            </div>
        </PageFrame>
    }
}
