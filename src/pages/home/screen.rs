use baseball_rules::Preset;
use yew::prelude::*;

use super::{Dismiss, LIST_PATH};
use crate::components::{
    Ballpark, Button, Icon, Look, PageFrame, ParkView, TileView, banners, icon, tile, use_texts, use_ui,
    wordmark,
};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes;
use crate::routes::Route;

#[derive(PartialEq, Properties)]
pub struct HomeView {
    pub rank: String,
    pub stars: usize,
    pub park: ParkView,
    pub shows_tagline: bool,
    pub today: TodayView,
    pub season: TileView,
    /// For each stage of the present park.
    pub passed: Vec<bool>,
    /// The other games that are under way: how many, and the one that most needs the player.
    pub unfinished: usize,
    pub under_way: Option<TileView>,
}

#[derive(PartialEq)]
pub struct TodayView {
    pub title: String,
    pub state: String,
    pub notes: Vec<String>,
    pub streak: u32,
    /// `None` once it is finished, when the next thing has the main button.
    pub verb: Option<&'static str>,
    pub route: Route,
}

#[component]
pub fn HomeScreen(home: &HomeView) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let interruption = ui.surroundings.interruption.as_ref();

    html! {
        <main class="page home" tabindex="-1" data-focus="">
            <header class="top" inert={interruption.is_some()}>
                <a class="chip" href={routes::season().href()} data-testid="season">
                    { icon(Icon::TROPHY) }{ &home.rank }<b>{ format!("★ {}", home.stars) }</b>
                </a>
                if home.unfinished > 1 {
                    <a class="chip" href={Route::new(LIST_PATH).href()} data-testid="unfinished-games">
                        { t.home_unfinished() }<b>{ home.unfinished }</b>
                    </a>
                }
            </header>
            <div class="marquee">
                <h1>{ wordmark(t) }</h1>
                if home.shows_tagline { <p>{ t.home_tagline() }</p> }
            </div>
            <Ballpark ..home.park />
            <div class="dugout" inert={interruption.is_some()}>
                { banners(&ui) }
                { today(t, &home.today) }
                <div class={classes!("next", home.today.verb.is_none().then_some("leading"))}>
                    { tile(&home.season) }
                    <div class="way" aria-hidden="true">for &is_passed in &home.passed { <i class={classes!(is_passed.then_some("lit"))} /> }</div>
                </div>
                { home.under_way.as_ref().map(|game| under_way(t, game)) }
                <div class="quick" role="group" aria-label={t.home_quick_game()}>
                    <b>{ t.home_quick_game() }</b>
                    for rules in [Preset::Rookie, Preset::Classic].map(Preset::rules) {
                        <Button id="quick-game" label={t.rules_digit_count(rules.length())} action={routes::new_game(rules)} />
                    }
                </div>
                <nav class="doors">
                    { door(Icon::BULB, t.puzzle_puzzles(), routes::puzzles(), "puzzles") }
                    { door(Icon::PEOPLE, t.friends_name(), routes::friends(), "friends") }
                    { door(Icon::TROPHY, t.records_name(), routes::records(), "records") }
                    { door(Icon::MORE, t.more_name(), routes::more(), "more") }
                </nav>
            </div>
            { interruption.cloned() }
        </main>
    }
}

fn today(t: &Texts, today: &TodayView) -> Html {
    html! {
        <a class={classes!("scoreboard", "today", today.verb.map(|_| "leading"))} href={today.route.href()} data-testid="today">
            <span class="tile-words">
                <b>{ &today.title }</b>
                if today.streak > 0 { <span class="earned" data-testid="streak" data-days={today.streak.to_string()}>{ t.ending_days_running(today.streak) }</span> }
                <small>{ &today.state }</small>
                for note in &today.notes { <small>{ note }</small> }
            </span>
            if let Some(verb) = today.verb { <span class="tile-aside">{ verb }</span> }
        </a>
    }
}

fn door(picture: Icon, name: &'static str, route: Route, id: &'static str) -> Html {
    html! { <a class="button" href={route.href()} data-testid={id}>{ icon(picture) }{ name }</a> }
}

fn under_way(t: &Texts, game: &TileView) -> Html {
    html! {
        <div key={game.route.path()} class="list dismissable">
            { tile(game) }
            <Button id="dismiss" label={t.home_dismiss(&game.title)} icon={Icon::CLOSE} action={Msg::own(Dismiss(game.route.clone()))} />
        </div>
    }
}

pub fn unfinished(t: &Texts, games: &[TileView]) -> Html {
    html! {
        <PageFrame title={t.home_unfinished()}>
            if games.is_empty() {
                <p>{ t.home_none_unfinished() }</p>
                <Button label={t.app_menu()} look={Look::Main} action={Route::home()} />
            } else {
                { for games.iter().map(|game| under_way(t, game)) }
                <p class="aside">{ t.home_dismissing_loses_nothing() }</p>
            }
        </PageFrame>
    }
}
