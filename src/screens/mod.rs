//! One screen for each route, drawn from the model.

mod board;
mod calendar;
mod comparison;
mod frame;
mod help;
mod menu;
mod picker;
mod review;
mod room;
mod settings;
mod share;
mod stats;

use baseball_rules::{Name, Preset, Rules, Seat};
use yew::{Callback, Event, Html};

use crate::{
    components::{
        Ui,
        markup::{keyed, paragraph},
    },
    i18n::{ScoreStyle, Texts},
    reducer::{Model, Msg, Task},
    route::{Page, Route},
    store::Settings,
};

/// What every screen is drawn from.
struct View<'a> {
    model: &'a Model,
    ui: Ui,
    t: &'static Texts,
    settings: Settings,
}

pub fn view(model: &Model, send: Callback<Msg>, read_file: Callback<Event>) -> Html {
    let t = Texts::of(model.language());
    let view = &View { model, ui: Ui { t, send, read_file }, t, settings: model.store.settings() };
    let screen = match (&model.route, model.table()) {
        (_, Some(table)) => board::view(view, table),
        (route, _) if route.is_online() => room::gate(view),
        (Route::Challenge(challenge), _) => comparison::page(view, challenge),
        (Route::Review(..), _) => review::view(view),
        (Route::Picker(mode), _) => picker::view(view, *mode),
        (Route::Page(Page::Menu), _) => menu::view(view),
        (Route::Page(Page::Calendar), _) => calendar::view(view),
        (Route::Page(Page::Stats), _) => stats::view(view),
        (Route::Page(Page::Settings), _) => settings::view(view),
        (Route::Page(Page::Help), _) => help::view(view),
        (Route::Broken(error), _) => view.page(
            t.broken_title,
            vec![
                view.alert(paragraph(t.route_error(*error))),
                view.ui.main_link(t.back_to_game, &Route::Home),
            ],
        ),
        _ => view.page(t.title, vec![view.messages(None)]),
    };
    keyed(&model.route.to_string(), screen)
}

/// Whether the screen shows the time, and so must be drawn every second.
pub fn shows_clock(model: &Model) -> bool {
    match model.route {
        Route::Daily(..) => model.table().is_some_and(|table| table.task == Task::Over),
        _ => model.route == Route::Page(Page::Calendar),
    }
}

impl View<'_> {
    fn style(&self, rules: Rules) -> ScoreStyle {
        ScoreStyle::of(rules, self.settings.wording)
    }

    /// The rules of the game in front of the player, or of the one that they just left.
    fn current_rules(&self) -> Rules {
        let last = self.model.store.last_route();
        let table = self.model.table().map(|table| table.card.rules);
        table.unwrap_or(match last {
            Some(Route::Play(_, rules) | Route::Daily(rules, _)) => *rules,
            Some(Route::Challenge(challenge)) => challenge.rules,
            _ => Preset::Rookie.rules(),
        })
    }

    /// The message that makes one change to the settings.
    fn setting(&self, change: &dyn Fn(&mut Settings)) -> Msg {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Msg::Configure(Box::new(settings))
    }

    fn name_field(&self, label: &str, seat: Seat) -> Html {
        let settings = self.settings.clone();
        let rename = move |text: String| {
            let mut settings = Box::new(settings.clone());
            settings.names[seat] = Name::new(&text);
            Msg::Configure(settings)
        };
        self.ui.text_field(label, self.settings.names[seat].as_str(), Name::MAX_CHARS, Box::new(rename))
    }
}
