//! What a first visit sees before the app runs. The app's own views draw it, so that nothing moves when it takes over.

use baseball_rules::Dice;
use number_baseball::{
    app,
    components::Wiring,
    i18n::Texts,
    reducer::{self, Clock, Environment, Event, Model, Parts, Route},
    store::Language,
};
use yew::{Html, LocalServerRenderer, Properties, component};

#[derive(PartialEq, Properties)]
struct Props {
    screen: Html,
}

#[component]
fn FirstScreen(Props { screen }: &Props) -> Html {
    screen.clone()
}

fn render(screen: Html) -> String {
    let renderer = LocalServerRenderer::<FirstScreen>::with_props(Props { screen }).hydratable(false);
    futures::executor::block_on(renderer.render())
}

fn new_model(t: &'static Texts) -> Model {
    let environment = Environment { language: t.language, ..Environment::default() };
    Model::new(environment, Parts::new(&app::FIRST_PART, t.first))
}

fn screen_at(t: &'static Texts, path: &str) -> String {
    let mut model = new_model(t);
    // The secret that this deals is never shown, and never played.
    reducer::update(&mut model, Event::Opened(Route::from_fragment(path)), Clock::default(), Dice::seeded(0));
    render(app::view(&model, &Wiring::default()))
}

/// Its date is known only in the browser.
fn daily(t: &'static Texts) -> String {
    screen_at(t, "daily").replace(&t.month_and_day(Clock::default().today), "")
}

/// Each screen in each language, as text, so that the browser parses only the one that `assets/shell.js` picks: the
/// first whose pattern matches the route.
pub fn templates() -> String {
    let in_language = |t: &'static Texts| {
        let screens = [
            ("(solo/rookie)?$", screen_at(t, "")),
            (r"daily(/classic(/\d{4}-\d\d-\d\d)?)?$", daily(t)),
            ("(g|c|d|daily)/", screen_at(t, "g/link")),
            ("(p|join)/", screen_at(t, "p/link")),
        ];
        screens.map(|(route, screen)| {
            format!(
                r#"<script type="text/html" lang="{}" data-route="{route}">{screen}</script>"#,
                t.language.tag()
            )
        })
    };
    Language::ALL.map(Texts::of).map(in_language).concat().concat()
}
