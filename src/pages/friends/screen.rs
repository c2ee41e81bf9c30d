use crate::reducer::Route;
use baseball_rules::Preset;
use yew::prelude::*;

use crate::components::{Button, Icon, Look, PageFrame, icon};
use crate::i18n::Texts;
use crate::routes;

pub struct FriendsView {
    pub for_two: Route,
    pub for_many: Route,
    pub has_sheets: bool,
}

pub fn friends(t: &Texts, view: FriendsView) -> Html {
    let [rookie, classic, showdown] = [Preset::Rookie, Preset::Classic, Preset::Showdown].map(Preset::rules);
    html! {
        <PageFrame title={t.friends.name}>
            { door(Icon::SEND, t.friends.send, html! {
                <Button id="send-number" label={t.friends.choose_number} look={Look::Main} action={routes::send_number(rookie)} />
            }) }
            { door(Icon::GLOBE, t.friends.now, html! {
                <>
                    <Button id="room-for-two" label={t.friends.for_two} action={view.for_two} />
                    <Button id="party" label={t.friends.for_many} action={view.for_many} />
                    <Button id="enter-code" label={t.friends.join} action={routes::enter_code()} />
                </>
            }) }
            { door(Icon::PHONE, t.friends.here, html! {
                <>
                    <Button id="race" label={t.versus.race} action={routes::under("race", rookie)} />
                    <Button id="duel" label={t.versus.duel} action={routes::under("duel", classic)} />
                    <Button id="showdown" label={t.rules.showdown} action={routes::under("race", showdown)} />
                </>
            }) }
            if view.has_sheets { <Button id="open-sheet" label={t.class.sheet} look={Look::Quiet} action={routes::class_sheets()} /> }
        </PageFrame>
    }
}

fn door(picture: Icon, (name, about): (&'static str, &'static str), buttons: Html) -> Html {
    html! {
        <section class="card door">
            <div class="tile">{ icon(picture) }<div class="tile-words"><h2>{ name }</h2><small>{ about }</small></div></div>
            <div class="buttons">{ buttons }</div>
        </section>
    }
}
