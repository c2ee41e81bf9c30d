//! The home screen and the versus flow, laid out from what each mode offers.

mod screen;
mod unfinished;
mod versus;

use std::convert::Infallible;

use screen::HomeView;
use yew::Html;

use crate::{
    components::{Icon, TileView},
    present::menu::{MenuEntry, Section, tiles_in},
    reducer::{Destination, Page, Route, Scene, path},
    routes,
};

/// What one mode or page offers on the home screen.
pub type Menu = fn(&Scene) -> Vec<MenuEntry>;

pub fn open(path: &str, menus: &'static [Menu]) -> Option<Destination> {
    if path == Route::home().path() {
        return Some(Destination::page(Home { menus }));
    }
    Some(Destination::page(versus::Versus { menus, opposition: path::after(path, versus::STEM)?.into() }))
}

fn entries(menus: &[Menu], scene: &Scene) -> Vec<MenuEntry> {
    menus.iter().flat_map(|menu| menu(scene)).collect()
}

struct Home {
    menus: &'static [Menu],
}

impl Page for Home {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, entries) = (scene.texts(), entries(self.menus, scene));
        let tiles = |section| tiles_in(&entries, &section);
        let (today, offered) = (tiles(Section::Today), tiles(Section::Unfinished));
        let unfinished = unfinished::tiles(scene, &[&today[..], &offered].concat());
        let versus =
            TileView::new(Icon::PEOPLE, t.home.versus, t.home.versus_about, Route::new(versus::STEM))
                .id("versus");
        let help = TileView::new(Icon::HELP, t.app.help, t.home.help_about, routes::help());
        let records = TileView::new(Icon::TROPHY, t.records.name, t.home.records_about, routes::records());
        let mut sections = vec![
            (t.home.unfinished, [offered, unfinished].concat()),
            (t.circles.name, tiles(Section::Circles)),
            (t.home.section_play, tiles(Section::Play)),
            (t.computer.name, tiles(Section::League)),
            (t.home.section_friends, [vec![versus], tiles(Section::Friends)].concat()),
            (t.home.section_train, [tiles(Section::Train), vec![help]].concat()),
            (t.home.section_tools, tiles(Section::Tools)),
            (t.records.name, vec![records]),
        ];
        sections.retain(|(_, tiles)| !tiles.is_empty());
        yew::html! { <screen::HomeScreen ..HomeView { today, sections, works_offline: scene.cx.works_offline } /> }
    }
}
