//! Circles: the links that carry them, and their pages. Their games are played in the modes that they belong to.

mod board;
mod own;
mod pages;
mod tables;

use std::{convert::Infallible, fmt};

use baseball_rules::circle::{CircleId, CircleLink, Subject};
pub use board::{address_parcel, show_table, table_blocks};
pub use own::meetings;
use own::with_own_results;

use super::{Deal, Mode, Move, Offer, Section, Setup, Shelf, path};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    table::Table,
    view::{BoardView, Icon, LinkTile, PageView, Title},
    world::World,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Circles {
    Link(Box<CircleLink>),
    One(CircleId),
    All,
}

fn route_of(subject: &Subject) -> Route {
    subject.to_string().parse().unwrap_or_else(Route::Broken)
}

impl Mode for Circles {
    type State = ();
    type Command = Infallible;

    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(match path::token_after(path, "g") {
            Some(token) => CircleLink::from_token(token)
                .map(|letter| Self::Link(Box::new(letter)))
                .map_err(RouteError::Link),
            None => Ok(path::after(path, "circle")?.parse().map_or(Self::All, Self::One)),
        })
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let (t, all) = (scene.t, scene.world.store.memberships());
        let mut offers = Section::Circles
            .offers(all.iter().filter(|one| !one.has_left).map(|one| pages::tile(scene, one)));
        let list = LinkTile::new(Icon::Pennant, t.circles, t.circles_in_short, Self::All).id("circles");
        offers
            .extend(Section::Friends.offers((offers.is_empty() || offers.len() < all.len()).then_some(list)));
        offers
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.circles, String::new())
    }

    fn setup(&self) -> Setup {
        Setup::default()
    }

    fn arrive(&self, world: &mut World) {
        let news = match self {
            Self::Link(letter) => world.meet_me().ok().map(|me| letter.circle.clone().without(&me.ids())),
            Self::One(id) => {
                world.store.membership(*id).filter(|one| !one.has_left).map(|one| one.circle.clone())
            }
            Self::All => None,
        };
        news.into_iter().for_each(|news| world.store.join(news, world.clock.now));
    }

    fn resolve(&self, world: &World) -> Route {
        let Self::Link(letter) = self else { return self.clone().into() };
        match route_of(&letter.about) {
            Route::Game(address) => address.resolve(world),
            broken => broken,
        }
    }

    fn deal(&self, _: Deal<()>, _: &mut World) -> Result<Option<()>, Notice> {
        Ok(None)
    }

    fn accepts(&self, (): &()) -> bool {
        false
    }

    fn table(&self, (): &(), _: &World) -> Option<Table> {
        None
    }

    fn make(&self, (): &mut (), _: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        Ok(())
    }

    fn dress(&self, (): &(), _: &BoardScene, _: &mut BoardView) {}

    fn page(&self, scene: &Scene) -> Option<PageView> {
        let membership = if let Self::One(id) = self { scene.world.store.membership(*id) } else { None };
        Some(membership.map_or_else(|| pages::list(scene), |membership| pages::one(scene, membership)))
    }
}

impl fmt::Display for Circles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Link(letter) => write!(f, "g/{}", letter.to_token()),
            Self::One(id) => write!(f, "circle/{id}"),
            Self::All => f.write_str("circle"),
        }
    }
}
