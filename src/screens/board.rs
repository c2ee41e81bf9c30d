//! The one board that every mode is played on.

use yew::prelude::*;

use super::frame::BannerList;
use crate::{
    components::{
        Ballpark, Button, EndingCard, HintPanel, HistoryList, NotesGrid, Shortcuts, Standings, StatusBar, Ui,
        Wordmark, blocks, buttons, icon, messages, panel, use_ui,
    },
    route::{Page, Route},
    view::{Action, Banners, BoardView, Control, Icon, Messages, Panel, Title},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Box<BoardView>,
    pub banners: Banners,
}

#[component]
pub fn BoardScreen(Props { board, banners }: &Props) -> Html {
    let ui = use_ui();
    let menu = Control::new(ui.t.menu, Route::from(Page::Home)).icon(Icon::Home).id("menu");
    let line = Messages { notice: board.notice.clone(), call: board.call, prompt: board.prompt.clone() };
    // On a phone, the notes come once there is a row to think about.
    let is_noted =
        !board.history.rows.is_empty() && board.notes.as_ref().is_some_and(|notes| notes.is_editable);
    let has_no_panel = board.panel == Panel::None && board.ending.is_none();
    html! {
        <main class={classes!("board", has_no_panel.then_some("one-column"), is_noted.then_some("noted"))} tabindex="-1" data-focus="">
            <header class="top"><Button ..menu />{ title(&board.title) }{ buttons(&board.tools) }</header>
            <BannerList ..banners.clone() />
            <div class="scoreboard">
                <StatusBar ..board.status.clone() />
                if let Some(strip) = board.strip.clone() { <div class="strip"><Standings ..strip /></div> }
                { field(&ui, board) }
                if !board.below.is_empty() {
                    <div class="below" role="region" tabindex="0" aria-label={ui.t.coach}>{ blocks(&ui, &board.below) }</div>
                }
                <p class="caption" role="status" data-testid="caption">{ board.caption.clone() }</p>
            </div>
            <div class="park">
                <Ballpark pitch={board.pitch} fireworks={board.fireworks} />
                if let Some(notes) = board.notes.clone() { <NotesGrid ..notes /> }
            </div>
            <aside class="key-list" aria-label={ui.t.keyboard}><Shortcuts /></aside>
            <div class="controls">
                if let Some(hint) = board.hint.clone() { <HintPanel ..hint /> }
                <div class="buttons">{ buttons(&board.offers) }</div>
                { messages(&line) }
                if let Some(ending) = board.ending.clone() {
                    <EndingCard ..ending />
                } else {
                    { panel(&ui, &board.panel) }
                }
            </div>
            <div class="spoken-only" aria-live="polite" data-testid="announcer">
                for (place, sentence) in &board.announcements { <p key={*place}>{ sentence }</p> }
            </div>
        </main>
    }
}

fn title(title: &Title) -> Html {
    let game = [title.name.as_str(), &title.detail].join(" · ");
    let words = html! { <><Wordmark /><span class="game">{ game.trim_end_matches([' ', '·']) }</span></> };
    html! {
        <h1>
            if let Some(Control { label, action: Action::Go(href), .. }) = title.link.clone() {
                <a class="title" {href} data-testid="rules">
                    { words }{ icon(Icon::Down) }<span class="spoken-only">{ label }</span>
                </a>
            } else {
                <span class="title">{ words }</span>
            }
        </h1>
    }
}

/// The rows, or before there are any, what a player needs to know.
fn field(ui: &Ui, board: &BoardView) -> Html {
    let has_rows = !board.history.rows.is_empty() || board.history.waiting.is_some();
    let words =
        if board.cover.is_empty() { Some(&board.intro).filter(|_| !has_rows) } else { Some(&board.cover) };
    let class = if words.is_some() { "field-area" } else { "field-area anchored" };
    // It scrolls, so the keyboard must be able to reach it.
    html! {
        <div key={class} {class} role="region" tabindex="0" aria-label={ui.t.history}>
            if let Some(words) = words {
                <div class="intro">{ blocks(ui, words) }</div>
            } else {
                <HistoryList ..board.history.clone() />
            }
        </div>
    }
}
