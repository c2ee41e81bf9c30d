//! What a first visit sees before the app runs. The app's own views draw it, so that nothing moves when it takes over.

use baseball_rules::Dice;
use futures::executor::block_on;
use number_baseball::app;
use number_baseball::components::Wiring;
use number_baseball::i18n::Texts;
use number_baseball::platform::load_texts;
use number_baseball::reducer::{self, Clock, Environment, Event, Model};
use number_baseball::routes::Route;
use number_baseball::store::Language;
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
    block_on(renderer.render())
}

fn new_model(t: &'static Texts) -> Model {
    let environment = Environment { language: t.language, ..Environment::default() };
    Model::new(environment, &app::FIRST, t)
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
    Language::all().filter_map(|language| block_on(load_texts(language))).flat_map(in_language).collect()
}
