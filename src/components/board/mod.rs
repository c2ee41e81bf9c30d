//! The one board that every mode is played on. A mode gives it a view model, and fills its named slots.

mod view;

pub use view::{BoardView, TypingView};
use yew::prelude::*;

use super::{
    Ballpark, Button, DraftRow, EndingCard, HistoryList, Icon, InputPad, Look, MessagesView, NewGameButton,
    NotesGrid, StatusBar, banners, goal, home_button, icon, messages, shortcuts, use_ui, wordmark,
};
use crate::i18n::Texts;
use crate::reducer::{Sharing, Title};
use crate::routes;

/// A slot that is an `Option` has something of its own until a mode fills it.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: BoardView,
    /// Icons beside the title.
    #[prop_or_default]
    pub tools: Html,
    /// The last icon, in place of Help.
    #[prop_or_default]
    pub exit: Option<Html>,
    /// Other players' progress, in a line above the rows.
    #[prop_or_default]
    pub strip: Option<Html>,
    /// Shown until there is a row, in place of the goal.
    #[prop_or_default]
    pub intro: Option<Html>,
    /// Shown in place of both the intro and the rows.
    #[prop_or_default]
    pub cover: Option<Html>,
    /// Under the rows, with a scroll of its own.
    #[prop_or_default]
    pub below: Option<Html>,
    /// Buttons above the messages.
    #[prop_or_default]
    pub offers: Html,
    /// Keys of the pad, in place of the hint key.
    #[prop_or_default]
    pub keys: Option<Html>,
    /// In place of the draft and the pad.
    #[prop_or_default]
    pub panel: Option<Html>,
    /// On the ending, above its buttons.
    #[prop_or_default]
    pub ending_details: Html,
    /// On the ending, in place of the button for a new game.
    #[prop_or_default]
    pub ending_buttons: Option<Html>,
    #[prop_or_default]
    pub sharing: Sharing,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let ui = use_ui();
    let (t, view) = (ui.t, &props.view);
    let interruption = ui.surroundings.interruption.as_ref();
    // On a phone, the notes come once there is a row to think about.
    let is_noted =
        !view.history.rows.is_empty() && view.notes.as_ref().is_some_and(|notes| notes.is_editable);
    let panel = interruption.cloned().or_else(|| panel(t, props));
    let line = match interruption {
        Some(_) => MessagesView { call: None, prompt: None, own_secret: None, ..view.messages.clone() },
        None => view.messages.clone(),
    };
    html! {
        <main class={classes!("board", panel.is_none().then_some("one-column"), is_noted.then_some("noted"), view.has_pegs.then_some("pegs"))}
            tabindex="-1" data-focus="">
            { top_bar(t, props) }
            { banners(&ui) }
            <Ballpark ..view.park />
            { scoreboard(t, props) }
            <div class="hand">
                if let Some(notes) = view.notes.clone() { <NotesGrid ..notes /> } else { <div class="desk" /> }
                if interruption.is_none() { { view.hint.clone() } }
                <div class="controls">
                    <div class="buttons">if interruption.is_none() { { props.offers.clone() } }</div>
                    { messages(&line) }
                    { panel }
                </div>
            </div>
            <aside class="key-list" aria-label={t.board_keyboard()}>{ shortcuts(t) }</aside>
            <div class="spoken-only" aria-live="polite" data-testid="announcer">
                for line in &view.announcements { <p key={line.as_str()}>{ line }</p> }
            </div>
        </main>
    }
}

fn top_bar(t: &Texts, Props { view, tools, exit, .. }: &Props) -> Html {
    let (sound_label, sound_icon) =
        if view.has_sound { (t.board_sound_off(), Icon::SOUND) } else { (t.board_sound_on(), Icon::MUTE) };
    html! {
        <header class="top">
            { home_button(t) }
            { title(t, &view.title) }
            <Button id="sound" label={sound_label} icon={sound_icon} shortcut="S" action={view.toggle_sound.clone()} />
            { tools.clone() }
            if let Some(question) = view.give_up.clone() {
                <Button id="give-up" label={t.board_give_up()} look={Look::Captioned(Icon::FLAG)} shortcut="N" action={question} />
            }
            if let Some(exit) = exit {
                { exit.clone() }
            } else {
                <Button label={t.app_help()} icon={Icon::HELP} shortcut="?" action={routes::help()} />
            }
        </header>
    }
}

fn title(t: &Texts, title: &Title) -> Html {
    let game = [title.name.as_str(), &title.detail].join(" · ");
    let game = game.trim_end_matches([' ', '·']);
    let words = html! { <>{ wordmark(t) }<span class="game">{ game }</span></> };
    html! {
        <h1 data-title={game.to_owned()}>
            if let Some((route, label)) = &title.link {
                <a class="title" href={route.href()} data-testid="rules">
                    { words }{ icon(Icon::DOWN) }<span class="spoken-only">{ *label }</span>
                </a>
            } else {
                <span class="title">{ words }</span>
            }
        </h1>
    }
}

fn scoreboard(t: &Texts, props: &Props) -> Html {
    let Props { view, strip, below, sharing, .. } = props;

    html! {
        <div class="scoreboard">
            <StatusBar ..view.status.clone() />
            if let Some(strip) = strip.as_ref().or(sharing.strip.as_ref()) { <div class="strip">{ strip }</div> }
            { rows(t, props) }
            if sharing.table.is_some() || below.is_some() {
                <div class={classes!("below", sharing.table.is_some().then_some("table"))} role="region" tabindex="0" aria-label={t.board_coach()}>{ sharing.table.clone() }{ below.clone() }</div>
            }
            <p class="caption" role="status" data-testid="caption">
                if sharing.table.is_none() { { view.caption.clone() } }
            </p>
        </div>
    }
}

/// The rows, or before there are any, what a player needs to know.
fn rows(t: &Texts, Props { view, intro, cover, .. }: &Props) -> Html {
    let has_rows =
        !view.history.rows.is_empty() || view.history.waiting.is_some() || !view.history.unscored.is_empty();
    let words = match cover.clone() {
        None if !has_rows => Some(intro.clone().unwrap_or_else(|| goal(t, &view.goal))),
        cover => cover,
    };
    let class = if words.is_some() { "field-area" } else { "field-area anchored" };
    // It scrolls, so the keyboard must be able to reach it.
    html! {
        <div key={class} {class} role="region" tabindex="0" aria-label={t.board_history()}>
            if let Some(words) = words {
                <div class="intro">{ words }</div>
            } else {
                <HistoryList ..view.history.clone() />
            }
        </div>
    }
}

/// What lies under the thumb.
fn panel(t: &Texts, props: &Props) -> Option<Html> {
    let Props { view, sharing, .. } = props;

    if let Some(ending) = view.ending.clone() {
        let label = if view.status.wins.is_some() { t.ending_rematch() } else { t.board_new_game() };
        let buttons = props.ending_buttons.clone().unwrap_or_else(|| html! { <NewGameButton {label} /> });
        return Some(html! {
            <EndingCard {ending} tool={sharing.tool.clone()} {buttons}>
                { props.ending_details.clone() }
                { sharing.details.clone() }
            </EndingCard>
        });
    }
    if props.panel.is_some() {
        return props.panel.clone();
    }
    let TypingView { draft, pad } = view.typing.clone()?;
    Some(html! {
        <div key="typing" class="typing">
            <DraftRow ..draft />
            <InputPad {pad}>
                if let Some(keys) = &props.keys {
                    { keys.clone() }
                } else if let Some(msg) = view.hint_key.clone() {
                    <Button id="hint" label={t.board_hint()} look={Look::Key} shortcut="H" action={msg} />
                }
            </InputPad>
        </div>
    })
}
