use yew::prelude::*;

use crate::{
    components::{
        Advice, Board, BoardView, Button, Look, NewGameButton, SharingSlots, daily_countdown, goal,
    },
    i18n::FirstTexts,
    reducer::{Confirmation, Route},
};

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
    pub seconds_to_midnight: u32,
    pub sharing: SharingSlots,
}

pub fn daily(t: &FirstTexts, view: DailyView) -> Html {
    let DailyView { board, today, sharing, .. } = view;
    let intro = html! {
        <>
            { goal(t, &board.goal) }
            if let Some(question) = view.let_assist_in {
                <Advice words={t.daily.assist_is_off}><Button id="use-assist" label={t.daily.use_assist} action={question} /></Advice>
            }
            // A page that was left open overnight must not pass for today's.
            if view.is_past {
                <p class="aside">{ t.daily.past_daily }</p>
                if let Some(today) = today.clone() { <Button label={t.daily.play_today} action={today} /> }
            }
            if view.is_early { <p class="aside">{ t.daily.early_daily }</p> }
        </>
    };
    let ending_details = html! { if today.is_none() { { daily_countdown(t, view.seconds_to_midnight) } } };
    let ending_buttons = html! {
        if let Some(today) = today {
            { sharing.button.clone() }
            <NewGameButton label={t.daily.play_today} action={today} />
        } else {
            <NewGameButton label={t.board.new_game} look={Look::Plain} action={view.solo} />
            { sharing.button.clone() }
        }
    };
    html! { <Board view={board} {intro} {ending_details} {ending_buttons} {sharing} /> }
}
