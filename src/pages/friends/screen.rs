use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{Button, Icon, PageFrame, TileView, icon, tile_list};
use crate::i18n::Texts;
use crate::routes;
use crate::routes::Route;

/// `replies` are to the player's challenges, newest first.
pub fn friends(t: &Texts, for_two: Route, for_many: Route, replies: Vec<TileView>) -> Html {
    html! {
        <PageFrame title={t.friends_name()}>
            <Button id="enter-code" label={t.friends_join()} action={routes::enter_code()} />
            { door(Icon::PHONE, (t.friends_here(), t.friends_here_about()), html! {
                <>
                    <Button id="open-table" label={t.table_name()} action={routes::table(Rules::ROOKIE)} />
                    <Button id="race" label={t.versus_race()} action={routes::under("race", Rules::ROOKIE)} />
                    <Button id="duel" label={t.versus_duel()} action={routes::under("duel", Rules::ROOKIE)} />
                </>
            }) }
            { door(Icon::GLOBE, (t.friends_now(), t.friends_now_about()), html! {
                <>
                    <Button id="room-for-two" label={t.friends_for_two()} action={for_two} />
                    <Button id="party" label={t.friends_for_many()} action={for_many} />
                </>
            }) }
            { door(Icon::SEND, (t.friends_send(), t.friends_send_about()), html! {
                <>
                    <Button id="send-number" label={t.room_play_by_link()} action={routes::send_number(Rules::ROOKIE)} />
                    <Button id="circles" label={t.circles_name()} action={routes::circles()} />
                </>
            }) }

            if !replies.is_empty() { <h2>{ t.friends_replies() }</h2>{ tile_list(&replies) } }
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
