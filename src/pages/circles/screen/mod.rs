mod week;

use baseball_rules::Name;
use baseball_rules::circle::CircleId;
pub use week::week;
use yew::prelude::*;

use super::CircleMsg;
use crate::components::{Button, Form, Look, PageFrame, Standings, StandingsView, TileView, tile_list};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Msg};
use crate::routes::Route;

pub struct CircleView {
    pub title: String,
    /// Empty until someone has named it.
    pub name: String,
    pub day_title: String,
    /// `None` until someone has played the game of the day.
    pub day: Option<StandingsView>,
    pub next: Html,
    pub has_left: bool,
    pub weeks: Html,
    /// The player's other circles, by name.
    pub others: Vec<(String, CircleId)>,
}

pub fn list(t: &Texts, daily: Route, circles: &[TileView]) -> Html {
    html! {
        <PageFrame title={t.circles_name()}>
            <div class="card">
                <p>{ t.circles_about() }</p>
                <p class="aside">{ t.circles_on_trust() }</p>
                <Button label={t.daily_play_today()} look={Look::Main} action={daily} />
            </div>
            if !circles.is_empty() { { tile_list(circles) } }
        </PageFrame>
    }
}

pub fn circle(t: &Texts, view: CircleView) -> Html {
    let leave = Confirmation::new(t.circles_ask_leave_circle(), t.room_leave(), Msg::own(CircleMsg::Leave));
    let delete = Confirmation::new(
        t.circles_ask_delete_circle(),
        t.circles_delete_circle(),
        Msg::own(CircleMsg::Delete),
    );
    html! {
        <PageFrame title={view.title}>
            <div class="scoreboard intro">
                <h2>{ view.day_title }</h2>
                if let Some(table) = view.day { <Standings ..table /> } else { <p>{ t.circles_nobody_today() }</p> }
            </div>
            { view.weeks }
            <p class="aside">{ t.circles_week_rule() }</p>
            <div class="section">{ view.next }</div>
            <div class="buttons">
                for (name, other) in view.others {
                    <Button id="unite" label={t.circles_unite_with(&name)}
                        action={Confirmation::new(t.circles_ask_unite(&name), t.circles_unite(), Msg::own(CircleMsg::Unite(other)))} />
                }
            </div>
            <details>
                <summary data-testid="circle-options">{ t.settings_name() }</summary>
                <div class="card">
                    <Form label={t.circles_circle_name()} initial={view.name} most={Name::MAX_TYPED_CHARS} field_id="circle-name"
                        button={t.circles_rename()} button_id="rename" submit={|name| Msg::own(CircleMsg::Rename(name))} />
                    <div class="buttons">
                        if !view.has_left { <Button id="leave" label={t.room_leave()} action={leave} /> }
                        <Button id="delete" label={t.circles_delete_circle()} action={delete} />
                    </div>
                    <p class="aside">{ t.circles_on_trust() }</p>
                </div>
            </details>
        </PageFrame>
    }
}

pub fn play(t: &Texts, game: Route) -> Html {
    html! { <Button id="play" label={t.app_play_ball()} look={Look::Main} action={game} /> }
}

pub fn rejoin(t: &Texts) -> Html {
    let action = Msg::own(CircleMsg::Rejoin);
    html! { <><p>{ t.circles_you_left_circle() }</p><Button id="rejoin" label={t.circles_rejoin_circle()} look={Look::Main} {action} /></> }
}
