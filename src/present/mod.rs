//! Turns the model into view models. This is the last place that could reach a secret.

mod board;
mod help;
mod home;
mod interruption;
pub mod parts;
mod picker;
mod records;
mod review;
mod scene;
mod settings;
mod share;
pub mod teaching;

pub use scene::{BoardScene, Scene};
pub use share::Parcel;

use crate::{
    modes::{self, daily::calendar},
    reducer::Model,
    route::{Page, Route},
    view::{Banners, Block, Control, Icon, PageView, ScreenView, Surround, View},
};

pub fn view(model: &Model) -> View {
    let scene = &Scene::of(model);
    let screen = match model.open.as_ref().zip(model.table()) {
        Some((open, table)) => ScreenView::Board(Box::new(board::view(model, scene, open, &table))),
        None => {
            let panel = interruption::panel(scene, scene.t.cancel);
            let exits = if panel.is_some() { [None, None] } else { exits(model, scene) };
            ScreenView::Page(page(model, scene), Box::new(Surround { exits, panel }))
        }
    };
    let (t, room) = (scene.t, &model.world.room);
    let summons = room.route.parse::<Route>().ok().filter(|_| room.is_calling() && !room.is_in_front);
    let banners = Banners {
        saving_fails: model.saving_fails,
        has_later_data: model.world.store.yields_to_later_release(),
        release_ready: model.release_ready,
        summons: summons.map(|room| Control::new(t.back_to_game, room).id("summons")),
    };
    View {
        key: model.route.to_string(),
        t,
        tab_title: if room.is_calling() {
            format!("● {} · {}", t.your_turn, t.title)
        } else {
            t.title.into()
        },
        theme: scene.settings.theme,
        has_motion: scene.settings.motion,
        banners,
        screen,
    }
}

/// What someone who arrives by a link can read while the app loads.
pub fn arrival(model: &Model, headline: &str) -> View {
    let scene = &Scene::of(model);
    let blocks = [
        vec![Block::Heading(headline.into())],
        parts::lesson(scene, scene.rules).split_off(2),
        vec![Block::aside(scene.t.loading)],
    ];
    View { screen: ScreenView::Arrival(blocks.concat()), ..view(model) }
}

fn page(model: &Model, scene: &Scene) -> PageView {
    let t = scene.t;
    let messages_alone = || PageView::of_blocks(t.title, vec![Block::Messages(scene.messages(None))]);
    match &model.route {
        Route::Game(address) => address.page(scene).unwrap_or_else(messages_alone),
        Route::Picker(address) => picker::page(scene, address),
        Route::Versus(who) => home::versus(scene, who),
        Route::Review(..) => review::page(scene, model.reviewed.as_ref()),
        Route::Page(Page::Home) => home::page(scene),
        Route::Page(Page::Calendar) => calendar::page(scene),
        Route::Page(Page::Records) => records::page(scene),
        Route::Page(Page::Settings) => settings::page(scene),
        Route::Page(Page::Help) => help::page(scene),
        Route::Broken(error) => {
            let back = Control::new(t.back_to_game, Route::Resume).main();
            PageView::of_blocks(t.broken_title, vec![Block::problem(t.route_error(error)), back.into()])
        }
        Route::Resume => messages_alone(),
    }
}

fn exits(model: &Model, Scene { t, world, .. }: &Scene) -> [Option<Control>; 2] {
    let home = Control::new(t.menu, Route::from(Page::Home)).icon(Icon::Home).id("menu");
    let game = world.last_board().map_or_else(modes::first_game, Route::Game);
    let is_elsewhere = game != model.route;
    let back = Control::new(t.back_to_game, game).icon(Icon::Close).shortcut("Escape");
    match &model.route {
        Route::Page(Page::Home) => {
            [Some(Control::new(t.settings, Route::from(Page::Settings)).icon(Icon::Sliders)), Some(back)]
        }
        _ => [Some(home), is_elsewhere.then_some(back)],
    }
}
