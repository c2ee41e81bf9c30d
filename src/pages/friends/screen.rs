use baseball_rules::Preset;
use yew::prelude::*;

use crate::components::{Button, Icon, PageFrame, TileView, icon, tile_list};
use crate::i18n::Texts;
use crate::routes;
use crate::routes::Route;

pub struct FriendsView {
    /// To the player's challenges, newest first.
    pub replies: Vec<TileView>,
    pub for_two: Route,
    pub for_many: Route,
}

pub fn friends(t: &Texts, view: FriendsView) -> Html {
    let rookie = Preset::Rookie.rules();
    html! {
        <PageFrame title={t.friends_name()}>
            <Button id="enter-code" label={t.friends_join()} action={routes::enter_code()} />
            { door(Icon::PHONE, (t.friends_here(), t.friends_here_about()), html! {
                <>
                    <Button id="open-table" label={t.table_name()} action={routes::table(rookie)} />
                    <Button id="race" label={t.versus_race()} action={routes::under("race", rookie)} />
                    <Button id="duel" label={t.versus_duel()} action={routes::under("duel", rookie)} />
                </>
            }) }
            { door(Icon::GLOBE, (t.friends_now(), t.friends_now_about()), html! {
                <>
                    <Button id="room-for-two" label={t.friends_for_two()} action={view.for_two} />
                    <Button id="party" label={t.friends_for_many()} action={view.for_many} />
                </>
            }) }
            { door(Icon::SEND, (t.friends_send(), t.friends_send_about()), html! {
                <>
                    <Button id="send-number" label={t.room_play_by_link()} action={routes::send_number(rookie)} />
                    <Button id="circles" label={t.circles_name()} action={routes::circles()} />
                </>
            }) }

            if !view.replies.is_empty() { <h2>{ t.friends_replies() }</h2>{ tile_list(&view.replies) } }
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
