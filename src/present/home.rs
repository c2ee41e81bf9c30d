//! The home screen, laid out from what each mode offers.

use super::Scene;
use crate::{
    modes::{Address, Section},
    route::{Page, Route},
    view::{HomeView, LinkTile, PageBody, PageView},
};

pub fn page(scene: &Scene) -> PageView {
    let (t, offers) = (scene.t, Address::offers(scene));
    let tile = |title: &str, detail: &str, route: &Route| LinkTile {
        href: route.href(),
        title: title.into(),
        detail: detail.into(),
        ..LinkTile::default()
    };
    let section = |(section, name): (Section, &'static str)| {
        let offers = offers.iter().filter(|offer| offer.section == section);
        (name, offers.map(|offer| tile(&offer.title, &offer.detail, &offer.route)).collect())
    };
    let names = [
        (Section::Alone, t.solo),
        (Section::Today, t.daily),
        (Section::Computer, t.rival),
        (Section::Together, t.together),
        (Section::Apart, t.online),
    ];
    let pages = [(t.records, Page::Records), (t.settings, Page::Settings), (t.help, Page::Help)];
    let mut sections = Vec::from(names.map(section));
    sections.push((t.more, pages.map(|(title, page)| tile(title, "", &page.into())).into()));
    PageView { title: t.title.into(), body: PageBody::Home(HomeView { sections }) }
}
