//! What a mode or a page offers on the home screen.

use baseball_rules::Preset;

use crate::{
    components::{Icon, TileView},
    i18n::Texts,
    reducer::Route,
};

pub struct MenuEntry {
    pub section: Section,
    pub tile: TileView,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Today,
    /// Beside the boards that are under way, which are listed without being offered.
    Unfinished,
    Circles,
    Play,
    League,
    Friends,
    /// In the versus flow, one of the ways to play this opposition.
    Versus(Opposition),
    Train,
    Tools,
}

/// An answer to the versus flow's first question.
#[derive(Clone, Copy, PartialEq)]
pub struct Opposition {
    /// For the route.
    pub id: &'static str,
    pub icon: Icon,
    pub name: &'static str,
    pub about: &'static str,
}

impl Section {
    pub fn entries(self, tiles: impl IntoIterator<Item = TileView>) -> Vec<MenuEntry> {
        tiles.into_iter().map(|tile| MenuEntry { section: self, tile }).collect()
    }
}

pub fn tiles_in(entries: &[MenuEntry], section: &Section) -> Vec<TileView> {
    entries.iter().filter(|entry| entry.section == *section).map(|entry| entry.tile.clone()).collect()
}

pub fn preset_tile(t: &Texts, preset: Preset, route: Route) -> TileView {
    let (icon, about) = match preset {
        Preset::Rookie => (Icon::CAP, t.picker.rookie_about),
        Preset::Pro => (Icon::BAT, t.picker.pro_about),
        Preset::Classic => (Icon::BALL, t.picker.classic_about),
        Preset::Showdown => (Icon::BOLT, t.picker.showdown_about),
    };
    TileView::new(icon, t.rules_name(preset.rules()), about, route).id(preset.id())
}
