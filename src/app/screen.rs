//! The screens that belong to no mode or page.

use yew::prelude::*;

use crate::components::{
    Ballpark, Button, ExampleView, Look, MessagesView, PageFrame, awaited, example, messages, problem,
    wordmark,
};
use crate::i18n::Texts;
use crate::routes::Route;

/// For a route that needs a part that has not come.
pub fn waiting(t: &Texts, has_failed: bool) -> Html {
    html! { <PageFrame title={t.app_title()}><div class="card">{ awaited(t, t.app_awaited_page(), has_failed) }</div></PageFrame> }
}

pub fn no_game(t: &Texts, why: &MessagesView) -> Html {
    html! { <PageFrame title={t.app_title()}>{ messages(why) }</PageFrame> }
}

pub fn broken(t: &Texts, why: String) -> Html {
    html! {
        <PageFrame title={t.link_broken_title()}>
            { problem(why) }
            <Button label={t.app_back_to_game()} look={Look::Main} action={Route::resume()} />
        </PageFrame>
    }
}

pub fn arrival(t: &Texts, headline: &'static str, rules: &ExampleView) -> Html {
    html! {
        <main class="page shell">
            <div class="hero arrival">
                <h1>{ wordmark(t) }</h1>
                <div class="scoreboard intro"><h2>{ headline }</h2>{ example(t, rules) }<p class="aside awaited" data-testid="awaited">{ t.app_loading() }</p></div>
                <Ballpark />
            </div>
        </main>
    }
}
