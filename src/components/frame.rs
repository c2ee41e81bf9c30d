//! What surrounds a screen: the title bar and the banners.

use yew::prelude::*;

use super::{Ballpark, Button, Icon, ParkView, Ui, use_ui};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;
use crate::store::{Colour, Scenery};

/// What any screen shows, whichever mode or page it belongs to.
#[derive(PartialEq)]
pub struct Surroundings {
    pub banners: Banners,
    /// On a page, the game to go back to.
    pub back: Option<Route>,
    pub interruption: Option<Html>,
    pub scenery: Option<Scenery>,
    pub cap: Option<Colour>,
    pub ball: Option<Colour>,
}

#[derive(PartialEq)]
pub struct Banners {
    pub saving_fails: bool,
    pub has_later_data: bool,
    pub release_ready: bool,
    /// What the screen needs and could not download, in words: a language, or the coach.
    pub missing: Option<&'static str>,
    /// An online game that waits for this player.
    pub summons: Option<Route>,
    pub backup: Option<Html>,
}

pub fn banners(Ui { t, surroundings: Surroundings { banners, .. }, .. }: &Ui) -> Html {
    html! {
        <div class="banners" role="status">
            if banners.saving_fails { <p data-testid="not-saved">{ t.app_saving_fails() }</p> }
            if banners.has_later_data { <p data-testid="later-data">{ t.app_later_data() }</p> }
            if let Some(words) = banners.missing {
                <p data-testid="missing">
                    <span>{ t.sentences(&[words, t.app_download_failed()]) }</span>
                    <Button id="reload" label={t.app_reload()} action={Msg::Reload} />
                </p>
            }
            if let Some(game) = banners.summons.clone() {
                <p>{ t.app_summons() }<Button id="summons" label={t.app_back_to_game()} action={game} /></p>
            }
            { banners.backup.clone() }
            if banners.release_ready {
                <p>{ t.app_release_ready() }<Button id="update" label={t.app_update()} action={Msg::ApplyRelease} /></p>
            }
        </div>
    }
}

pub fn home_button(t: &Texts) -> Html {
    html! { <Button id="menu" label={t.app_menu()} icon={Icon::HOME} action={Route::home()} /> }
}

pub fn back_button(Ui { t, surroundings, .. }: &Ui) -> Html {
    html! {
        if let Some(game) = surroundings.back.clone() {
            <Button label={t.app_back_to_game()} icon={Icon::CLOSE} shortcut="Escape" action={game} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// The park above it. With none given, the usual one is kept low.
    #[prop_or_default]
    pub park: Option<ParkView>,
    pub children: Html,
}

/// A screen that scrolls, with a way home and a way back to the game.
#[component]
pub fn PageFrame(Props { title, park, children }: &Props) -> Html {
    let ui = use_ui();
    let interruption = ui.surroundings.interruption.as_ref();
    html! {
        <main class="page" tabindex="-1" data-focus="">
            <header class="top">
                if interruption.is_none() { { home_button(ui.t) } }
                <h1 data-title={title}>{ title }</h1>
                if interruption.is_none() { { back_button(&ui) } }
            </header>
            <div class={classes!("backdrop", park.map(|_| "tall"))}><Ballpark ..park.unwrap_or_default() /></div>
            { banners(&ui) }
            <div class="content" inert={interruption.is_some()}>{ children }</div>
            { interruption.cloned() }
        </main>
    }
}

#[derive(PartialEq, Properties)]
pub struct WholeScreenProps {
    pub class: &'static str,
    pub children: Html,
}

/// A screen that has a layout of its own.
#[component]
pub fn WholeScreen(WholeScreenProps { class, children }: &WholeScreenProps) -> Html {
    let ui = use_ui();
    let interruption = ui.surroundings.interruption.as_ref();
    html! {
        <main class={classes!("page", *class)} tabindex="-1" data-focus="">
            { banners(&ui) }
            <div class="screen" inert={interruption.is_some()}>{ children }</div>
            { interruption.cloned() }
        </main>
    }
}
