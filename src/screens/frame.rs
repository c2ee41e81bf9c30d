//! What surrounds a screen: the title bar and the banners.

use yew::prelude::*;

use super::{
    calendar::Calendar,
    home::{Hero, Home},
    records::Records,
    review::Review,
};
use crate::{
    components::{Button, blocks, drawing, panel, use_ui},
    message::Msg,
    view::{Banners, Control, PageBody, PageView, Surround},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: PageView,
    pub surround: Box<Surround>,
    pub banners: Banners,
}

/// A screen that scrolls, with a way back to the game.
#[component]
pub fn Page(Props { page, surround, banners }: &Props) -> Html {
    let ui = use_ui();
    let [left, right] = surround.exits.clone().map(|exit| exit.map(|exit| html! { <Button ..exit /> }));
    let is_home = matches!(page.body, PageBody::Home(_));
    let body = match page.body.clone() {
        PageBody::Blocks(content) => blocks(&ui, &content),
        PageBody::Home(home) => html! { <Home ..home /> },
        PageBody::Calendar(calendar) => html! { <Calendar ..*calendar /> },
        PageBody::Records(records) => html! { <Records ..*records /> },
        PageBody::Review(review) => html! { <Review ..*review /> },
    };
    html! {
        <main class={classes!("page", is_home.then_some("home"))} tabindex="-1" data-focus="">
            if is_home {
                <header class="top">{ left }{ right }</header>
                <Hero />
            } else {
                <header class="top">{ left }<h1>{ &page.title }</h1>{ right }</header>
                <div class="backdrop">{ drawing("stands") }</div>
            }
            <BannerList ..banners.clone() />
            <div class="content" inert={surround.panel.is_some()}>{ body }</div>
            if let Some(question) = &surround.panel { { panel(&ui, question) } }
        </main>
    }
}

#[component]
pub fn BannerList(banners: &Banners) -> Html {
    let t = use_ui().t;
    html! {
        <div class="banners" role="status">
            if banners.saving_fails { <p data-testid="not-saved">{ t.saving_fails }</p> }
            if banners.has_later_data { <p data-testid="later-data">{ t.later_data }</p> }
            if let Some(summons) = banners.summons.clone() { <p>{ t.summons }<Button ..summons /></p> }
            if banners.release_ready {
                <p>{ t.release_ready }<Button ..Control::new(t.update, Msg::ApplyRelease).id("update") /></p>
            }
        </div>
    }
}
