use yew::prelude::*;

use super::unfinished::{self, Dismiss};
use crate::components::{
    Ballpark, Button, Character, Choice, Icon, Look, PageFrame, TileView, Toggle, banners, icon, tile,
    use_texts, use_ui, wordmark,
};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes;
use crate::routes::Route;
use crate::store::Settings;

#[derive(PartialEq, Properties)]
pub struct HomeView {
    pub rank: String,
    pub stars: usize,
    /// How many games are under way.
    pub unfinished: usize,
    pub batter: Character,
    pub shows_tagline: bool,
    pub today: TodayView,
    pub next: TileView,
    pub quick_game: Route,
    pub settings: Settings,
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
    let next = TileView { aside: Some(t.home_go_on().into()), ..home.next.clone() };
    html! {
        <main class="page home" tabindex="-1" data-focus="">
            <header class="top" inert={interruption.is_some()}>
                <a class="chip" href={routes::season().href()} data-testid="season">
                    { icon(Icon::TROPHY) }{ &home.rank }<b>{ format!("★ {}", home.stars) }</b>
                </a>
                if home.unfinished > 0 {
                    <a class="chip" href={Route::new(unfinished::PATH).href()} data-testid="unfinished-games">
                        { t.home_unfinished() }<b>{ home.unfinished }</b>
                    </a>
                }
            </header>
            <div class="marquee">
                <h1>{ wordmark(t) }</h1>
                if home.shows_tagline { <p>{ t.home_tagline() }</p> }
            </div>
            <Ballpark batter={home.batter} />
            <div class="dugout" inert={interruption.is_some()}>
                { banners(&ui) }
                { today(t, &home.today) }
                <div class={classes!("next", home.today.verb.is_none().then_some("leading"))}>{ tile(&next) }</div>
                { quick_game(t, home) }
                <nav class="doors">
                    { door(Icon::BULB, t.puzzle_puzzles(), routes::puzzles(), "puzzles") }
                    { door(Icon::PEOPLE, t.friends_name(), routes::friends(), "friends") }
                    { door(Icon::TROPHY, t.records_name(), routes::records(), "records") }
                    { door(Icon::MORE, t.more_name(), routes::more(), "more") }
                </nav>
            </div>
            { interruption.map(|one| one.view(t)) }
        </main>
    }
}

fn today(t: &Texts, today: &TodayView) -> Html {
    html! {
        <a class={classes!("scoreboard", "today", today.verb.map(|_| "leading"))} href={today.route.href()} data-testid="today">
            <span class="tile-words">
                <b>{ &today.title }</b>
                if today.streak > 0 { <span class="earned">{ t.ending_days_running(today.streak) }</span> }
                <small>{ &today.state }</small>
                for note in &today.notes { <small>{ note }</small> }
            </span>
            if let Some(verb) = today.verb { <span class="tile-aside">{ verb }</span> }
        </a>
    }
}

fn quick_game(t: &Texts, HomeView { settings, quick_game, .. }: &HomeView) -> Html {
    html! {
        <div class="quick">
            <Choice label={t.picker_length()} shows_label=false>
                for (length, is_four) in [(3, false), (4, true)] {
                    <Toggle id={format!("digits-{length}")} label={t.rules_digit_count(length)} is_picked={settings.plays_four_digits == is_four}
                        msg={Msg::from(settings.with(|new| new.plays_four_digits = is_four))} />
                }
            </Choice>
            <Button id="quick-game" label={t.home_quick_game()} action={quick_game.clone()} />
        </div>
    }
}

fn door(picture: Icon, name: &'static str, route: Route, id: &'static str) -> Html {
    html! { <a class="button" href={route.href()} data-testid={id}>{ icon(picture) }{ name }</a> }
}

pub fn unfinished(t: &Texts, games: &[TileView]) -> Html {
    html! {
        <PageFrame title={t.home_unfinished()}>
            if games.is_empty() {
                <p>{ t.home_none_unfinished() }</p>
                <Button label={t.app_menu()} look={Look::Main} action={Route::home()} />
            } else {
                for game in games {
                    <div key={game.route.path()} class="list dismissable">
                        { tile(game) }
                        <Button id="dismiss" label={t.home_dismiss(&game.title)} icon={Icon::CLOSE} action={Msg::own(Dismiss(game.route.clone()))} />
                    </div>
                }
                <p class="aside">{ t.home_dismissing_loses_nothing() }</p>
            }
        </PageFrame>
    }
}
