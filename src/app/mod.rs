//! Puts the app together: which modes and pages each part has, and the root of every screen.

pub mod parts;
mod screen;
mod styles;

use std::rc::Rc;

pub use parts::{FIRST, ROUTES};
pub use styles::LATER_STYLES;
use yew::prelude::*;

use crate::components::{Ui, Wiring};
use crate::i18n::Texts;
use crate::present;
use crate::reducer::{Model, Place, Scene};

/// All that is on screen.
pub fn view(model: &Model, wiring: &Wiring) -> Html {
    let table = model.table();
    let scene = &Scene::of(model, table.as_ref());
    let t = scene.t;
    let screen = match (&model.place, model.open.as_ref().zip(table.as_ref())) {
        (Place::Game(_), Some((open, table))) => open.view(scene, table),
        (Place::Game(game), None) => game
            .view_without_table(scene)
            .unwrap_or_else(|| screen::no_game(t, &present::messages(scene, None))),
        (Place::Page(page), _) => page.view(scene),
        (Place::Broken(error), _) => screen::broken(scene.t, error.in_words(scene.t)),
        (&Place::Awaited(part), _) => {
            match (welcome(t, model.route.path()), model.cx.downloads.has_failed(part)) {
                (Some(headline), false) if model.cx.store.is_new() => arrival_screen(scene, headline),
                (_, has_failed) => screen::waiting(t, has_failed),
            }
        }
    };
    in_context(model, wiring, screen)
}

/// The first words for someone who arrives by a friend's link.
fn welcome(t: &Texts, path: &str) -> Option<&'static str> {
    match path.split_once('/')?.0 {
        "g" | "c" | "d" => Some(t.app_arrival_by_link()),
        "p" | "join" => Some(t.app_arrival_by_invite()),
        _ => None,
    }
}

/// The rules, to read while the link's part loads.
fn arrival_screen(scene: &Scene, headline: &'static str) -> Html {
    screen::arrival(scene.t, headline, &present::goal::example(scene, scene.rules))
}

/// The key changes with the route, so that one screen inherits no focus or scroll from another.
fn in_context(model: &Model, wiring: &Wiring, screen: Html) -> Html {
    let ui = Rc::new(Ui {
        t: model.cx.texts(),
        wiring: wiring.clone(),
        surroundings: present::surroundings(model, model.table().as_ref()),
    });
    html! { <ContextProvider<Rc<Ui>> key={model.route.path()} context={ui}>{ screen }</ContextProvider<Rc<Ui>>> }
}
