//! What a circle adds to a game's own screen: its table, and the link that passes it on.

use baseball_rules::circle::{Circle, CircleLink, Subject};

use super::{Circles, tables, with_own_results};
use crate::{
    message::{CircleEdit, Msg},
    modes::challenge,
    present::{Parcel, Scene},
    route::Route,
    store::Membership,
    view::{Block, BoardView, Choice, Icon, LinkTile},
};

fn active<'a>(scene: &Scene<'a>) -> Vec<&'a Membership> {
    scene.world.store.memberships().into_iter().filter(|one| !one.has_left).collect()
}

/// The circle that the player picked, or else came from, or else would begin.
fn current(scene: &Scene, subject: &Subject) -> Option<Circle> {
    let store = &scene.world.store;
    let id = scene
        .screen
        .circle
        .or(active(scene).first().map(|latest| latest.circle.id))
        .or(store.me().map(|me| me.next_circle))?;
    let new = Circle::new(id);
    Some(with_own_results(store.membership(id).map_or(&new, |one| &one.circle), Some(subject), scene.world))
}

/// The same, if someone else in it has played.
fn with_company(scene: &Scene, subject: &Subject) -> Option<Circle> {
    let me = scene.world.store.me()?.id;
    current(scene, subject).filter(|circle| {
        circle.game(subject).is_some_and(|game| game.results.iter().any(|(id, _)| *id != me))
    })
}

/// The player's place, which leads to the circle's page, over the table.
pub fn table_blocks(scene: &Scene, subject: &Subject) -> Vec<Block> {
    let blocks = with_company(scene, subject).and_then(|circle| {
        let game = circle.game(subject)?;
        let name = scene.t.with(scene.t.circle_is, &tables::name(scene, &circle));
        let tile =
            LinkTile::new(Icon::Pennant, &tables::summary(scene, game), &name, Circles::One(circle.id));
        Some(vec![
            Block::Links(vec![tile.id("circle")]),
            Block::Standings(tables::of_game(scene, &circle, game)),
        ])
    });
    blocks.unwrap_or_default()
}

/// A line above the rows during play, and the whole table afterwards.
pub fn show_table(scene: &Scene, subject: &Subject, view: &mut BoardView) {
    if view.ending.is_some() {
        let blocks = table_blocks(scene, subject);
        view.caption.take_if(|_| !blocks.is_empty());
        view.below.splice(0..0, blocks);
    } else {
        view.strip = with_company(scene, subject)
            .and_then(|circle| Some(tables::of_game(scene, &circle, circle.game(subject)?)));
    }
}

/// Makes a parcel's link carry the circle's results at `subject`.
pub fn address_parcel(scene: &Scene, subject: Subject, mut parcel: Parcel) -> Parcel {
    let (t, world) = (scene.t, scene.world);
    let Some((me, circle)) = world.store.me().zip(current(scene, &subject)) else { return parcel };
    if let Subject::Challenge(link) = &subject {
        parcel.own_challenge = challenge::is_own(link, &world.store).then(|| link.id());
    }
    if let Some(game) = circle.game(&subject).filter(|game| game.results.len() > 1) {
        let place = tables::summary(scene, game);
        parcel.words.extend(["\n🏆 ", &place]);
        parcel.picture.iter_mut().for_each(|picture| picture.remarks.push(place.clone()));
    }
    if let Some(letter) =
        CircleLink::write(&circle, subject, me.id, world.link_to(&Route::Resume).len() + "g/".len())
    {
        parcel.link = Circles::Link(Box::new(letter)).into();
    }

    let known = active(scene);
    let named = known.iter().map(|one| (tables::name(scene, &one.circle), one.circle.id));
    let mut options: Vec<_> = named.collect();
    options.sort_by_key(|&(_, id)| id);
    options.push((t.new_circle.into(), me.next_circle));
    let options =
        options.into_iter().map(|(name, id)| (name, id == circle.id, Msg::Circle(id, CircleEdit::Pick)));
    parcel.destinations =
        (!known.is_empty()).then(|| Choice::new(t.send_to, options).id("destinations").into());
    Parcel { must_choose: known.len() > 1, circle: Some(circle), ..parcel }
}
