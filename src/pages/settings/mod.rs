//! The settings.

mod screen;

use screen::SettingsView;
use yew::Html;

use crate::reducer::Scene;

pub fn view(scene: &Scene) -> Html {
    let view = SettingsView {
        settings: scene.settings.clone(),
        can_vibrate: scene.cx.environment.can_vibrate,
        works_offline: scene.cx.works_offline,
    };
    screen::settings(scene.texts(), view)
}
