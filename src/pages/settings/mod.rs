//! The settings.

mod screen;

use std::convert::Infallible;

use screen::SettingsView;
use yew::Html;

use crate::reducer::{Destination, Page, Scene};
use crate::routes;

pub fn open(path: &str) -> Option<Destination> {
    (path == routes::settings().path()).then(|| Destination::page(SettingsPage))
}

struct SettingsPage;

impl Page for SettingsPage {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let view = SettingsView {
            settings: scene.settings.clone(),
            can_vibrate: scene.cx.environment.can_vibrate,
            works_offline: scene.cx.works_offline,
        };
        screen::settings(scene.texts(), view)
    }
}
