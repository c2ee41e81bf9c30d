use yew::prelude::*;

use super::Accept;
use crate::components::{Button, FigureView, Look, MessagesView, PageFrame, figures, messages};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;

pub struct OfferView {
    pub name: String,
    /// Who this browser plays as, if that seems to be someone else.
    pub own_name: Option<String>,
    pub stars: usize,
    pub streak: u32,
    pub feats: usize,
    /// What only a file has.
    pub behind: Option<String>,
    /// Where to go on with nothing merged.
    pub without: Route,
    pub refusal: MessagesView,
}

pub fn backup(t: &Texts, card: Html) -> Html {
    html! { <PageFrame title={t.backup_keeping()}>{ card }</PageFrame> }
}

pub fn offer(t: &Texts, view: OfferView) -> Html {
    html! {
        <PageFrame title={t.backup_name()}>
            <div class="card" data-testid="backup-offer">
                <h2>{ t.backup_whose(&view.name) }</h2>
                { figures(&[
                    FigureView::new(view.stars, t.season_star_count()),
                    FigureView::new(view.streak, t.records_streak()),
                    FigureView::new(view.feats, t.records_feats()),
                ]) }
                if let Some(name) = &view.own_name { <p class="problem" data-testid="other-player">{ t.backup_other_player(name) }</p> }
                <p>{ t.backup_ask_restore() }</p>
                if let Some(behind) = view.behind { <p data-testid="left-behind">{ behind }</p> }
                <div class="buttons">
                    <Button id="not-mine" label={t.backup_not_mine()} look={Look::main_if(view.own_name.is_some())} action={view.without} />
                    <Button id="restore" label={t.backup_restore()} look={Look::main_if(view.own_name.is_none())} action={Msg::own(Accept)} />
                </div>
                { messages(&view.refusal) }
            </div>
        </PageFrame>
    }
}
