use baseball_rules::Preset;
use yew::prelude::*;

use crate::components::{Button, Icon, Look, PageFrame, icon};
use crate::i18n::Texts;
use crate::routes;

pub fn friends(t: &Texts) -> Html {
    let [rookie, classic, showdown] = [Preset::Rookie, Preset::Classic, Preset::Showdown].map(Preset::rules);
    html! {
        <PageFrame title={t.friends.name}>
            { door(Icon::SEND, t.friends.send, html! {
                <Button id="link-duel" label={t.friends.choose_number} look={Look::Main} action={routes::link_duel(rookie)} />
            }) }
            { door(Icon::GLOBE, t.friends.now, html! {
                <>
                    <Button id="room-for-two" label={t.friends.for_two} action={routes::under("online/duel", rookie)} />
                    <Button id="party" label={t.friends.for_many} action={routes::party(rookie)} />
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
