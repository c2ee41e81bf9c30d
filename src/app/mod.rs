//! Puts the app together: which modes and pages each part has, and the root of every screen.

mod parts;
mod screen;

use std::rc::Rc;

pub use parts::{FIRST_PART, LATER_PART};
use yew::prelude::*;

use crate::{
    components::{Ui, Wiring},
    present,
    reducer::{Model, Place, Scene},
};

/// All that is on screen.
pub fn view(model: &Model, wiring: &Wiring) -> Html {
    let table = model.table();
    let scene = &Scene::of(model, table.as_ref());
    let (t, parts) = (scene.first_texts(), &model.cx.parts);
    let screen = match (&model.place, model.open.as_ref().zip(table.as_ref())) {
        (Place::Game(_), Some((open, table))) => open.view(scene, table),
        (Place::Game(game), None) => game
            .view_without_table(scene)
            .unwrap_or_else(|| screen::no_game(t, &present::messages(scene, None))),
        (Place::Page(page), _) => page.view(scene),
        (Place::Broken(error), _) => screen::broken(scene.texts(), error.in_words(scene.texts())),
        (Place::Awaited, _) => screen::waiting(t, parts.has_failed()),
    };
    in_context(model, wiring, screen)
}

/// What someone who arrives by a link can read while the app loads. It is only ever drawn at build time.
pub fn arrival(model: &Model, wiring: &Wiring, headline: &'static str) -> Html {
    let scene = &Scene::of(model, None);
    let example = present::goal::example(scene, scene.rules);
    in_context(model, wiring, screen::arrival(scene.first_texts(), headline, &example))
}

/// The key changes with the route, so that one screen inherits no focus or scroll from another.
fn in_context(model: &Model, wiring: &Wiring, screen: Html) -> Html {
    let ui = Rc::new(Ui {
        t: model.cx.first_texts(),
        all_texts: model.cx.parts.texts(),
        wiring: wiring.clone(),
        surroundings: present::surroundings(model, model.table().as_ref()),
    });
    html! { <ContextProvider<Rc<Ui>> key={model.route.path()} context={ui}>{ screen }</ContextProvider<Rc<Ui>>> }
}
