use yew::prelude::*;

use crate::components::{Advice, Board, BoardView, Button, Look, NewGameButton, goal};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Sharing};
use crate::routes::Route;

pub struct DailyView {
    pub board: BoardView,
    /// If the assist is on, and has been kept out of this game.
    pub let_assist_in: Option<Confirmation>,
    /// It was begun after its date, or its date has yet to come here.
    pub is_past: bool,
    pub is_early: bool,
    /// Today's daily, if that is another one and still open.
    pub today: Option<Route>,
    pub solo: Route,
    /// Where the ending leads, if not to sharing.
    pub next: Option<(&'static str, Route)>,
    pub sharing: Sharing,
}

pub fn daily(t: &Texts, view: DailyView) -> Html {
    let DailyView { board, today, sharing, .. } = view;
    let intro = html! {
        <>
            { goal(t, &board.goal) }
            if let Some(question) = view.let_assist_in {
                <Advice words={t.daily_assist_is_off()}><Button id="use-assist" label={t.daily_use_assist()} action={question} /></Advice>
            }
            // A page that was left open overnight must not pass for today's.
            if view.is_past {
                <p class="aside">{ t.daily_past_daily() }</p>
                if let Some(today) = today.clone() { <Button label={t.daily_play_today()} action={today} /> }
            }
            if view.is_early { <p class="aside">{ t.daily_early_daily() }</p> }
        </>
    };
    let ending_buttons = html! {
        <>
            <NewGameButton label={t.board_new_game()} look={Look::Plain} action={view.solo} />
            { sharing.button.clone() }
            if let Some((label, route)) = view.next { <Button id="next-step" {label} look={Look::Main} action={route} /> }
        </>
    };
    html! { <Board view={board} {intro} {ending_buttons} {sharing} /> }
}
