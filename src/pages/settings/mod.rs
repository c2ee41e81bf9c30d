//! The settings.

mod screen;

use yew::Html;

use crate::reducer::Scene;

pub fn view(scene: &Scene) -> Html {
    screen::settings(scene.t, &scene.settings, scene.cx.environment.can_vibrate, scene.cx.works_offline)
}
