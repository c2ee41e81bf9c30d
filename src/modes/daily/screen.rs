use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{
    Advice, Board, BoardView, Button, DayView, Icon, Look, NewGameButton, daily_countdown, day, goal, icon,
};
use crate::i18n::{Scoring, Texts};
use crate::reducer::{Confirmation, Msg, Sharing};
use crate::routes;
use crate::routes::Route;

pub struct DailyView {
    pub board: BoardView,
    /// If the assist is on, and has been kept out of this game.
    pub let_assist_in: Option<Confirmation>,
    /// It was begun after its date, or its date has yet to come here.
    pub is_past: bool,
    pub is_early: bool,
    /// Today's daily, if that is another one and still open. It is then the ending's main button.
    pub today: Option<Route>,
    pub summary: Html,
    /// Of the way to the season, which leads once the result has been sent.
    pub season: &'static str,
    pub is_sent: bool,
    pub sharing: Sharing,
}

pub fn daily(t: &Texts, rules: Rules, view: DailyView) -> Html {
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
            <NewGameButton label={t.board_new_game()} look={Look::Plain} action={routes::new_game(rules)} />
            <Button id="next-stage" label={view.season} look={Look::main_if(view.is_sent && today.is_none())} action={routes::next_stage()} />
            { sharing.button.clone() }
            if let Some(action) = today { <Button id="next-step" label={t.daily_play_today()} look={Look::Main} {action} /> }
        </>
    };
    html! { <Board view={board} {intro} ending_details={view.summary} {ending_buttons} {sharing} /> }
}

pub struct SummaryView {
    pub scoring: Scoring,
    /// The player's pitches and the coach's, and the way to the coach's game.
    pub beside_coach: Option<([String; 2], Route)>,
    pub week: Vec<DayView>,
    pub streak: u32,
    pub is_milestone: bool,
    /// How it stands among the player's own dailies.
    pub standing: Option<String>,
    /// `None` while today's has yet to be finished.
    pub seconds_to_next: Option<u32>,
}

pub fn summary(t: &Texts, view: SummaryView) -> Html {
    let mark =
        |one: &DayView| day(t, view.scoring, one, t.calendar_weekday()[one.date.weekday() as usize].into());
    html! {
        <div class="day-summary">
            if let Some(([own, coachs], route)) = view.beside_coach {
                <a class="beside-coach" href={route.href()} data-testid="open-review">
                    <span>{ t.turns_you() }{ " " }<b>{ own }</b></span>
                    <span>{ t.board_coach() }{ " " }<b data-testid="coach-pitches">{ coachs }</b></span>
                    <small>{ t.daily_see_how() }{ icon(Icon::RIGHT) }</small>
                </a>
            }
            <div class="days" role="group" aria-label={t.circles_this_week()} data-testid="week">{ for view.week.iter().map(mark) }</div>
            <div class="day-notes">
                if view.is_milestone {
                    <Button id="milestone" label={format!("🏅 {}", t.ending_days_running(view.streak))} action={Msg::Celebrate(true)} />
                } else if view.streak > 0 {
                    <b class="earned" data-testid="streak" data-days={view.streak.to_string()}>{ t.ending_days_running(view.streak) }</b>
                }
                if let Some(words) = view.standing { <span data-testid="among-own">{ words }</span> }
                { view.seconds_to_next.map(|seconds| daily_countdown(t, seconds)) }
            </div>
        </div>
    }
}
