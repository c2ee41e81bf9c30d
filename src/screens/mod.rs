//! Draws a view model. Nothing here can reach the model, a secret or a mode.

mod board;
mod calendar;
mod frame;
mod home;
mod records;
mod review;

use web_sys::File;
use yew::prelude::*;

use self::{board::BoardScreen, frame::Page, home::Arrival};
use crate::{
    components::Ui,
    message::Msg,
    view::{ScreenView, View},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    #[prop_or_default]
    pub send: Callback<Msg>,
    #[prop_or_default]
    pub import: Callback<File>,
}

#[component]
pub fn Screen(Props { view, send, import }: &Props) -> Html {
    let ui = Ui { t: view.t, send: send.clone(), import: import.clone() };
    let View { key, banners, screen, .. } = view.clone();
    let screen = match screen {
        ScreenView::Board(board) => html! { <BoardScreen {key} {board} {banners} /> },
        ScreenView::Arrival(content) => html! { <Arrival {content} /> },
        ScreenView::Page(page, surround) => html! { <Page {key} {page} {surround} {banners} /> },
    };
    html! { <ContextProvider<Ui> context={ui}>{ screen }</ContextProvider<Ui>> }
}
