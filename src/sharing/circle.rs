//! What a circle adds to a game's own screen: its table, and the link that passes it on.

use baseball_rules::circle::{Circle, CircleId, CircleLink, MOST_MEMBERS, Subject};
use yew::prelude::*;

use super::{ShareLink, challenges, own_results, tables};
use crate::components::{Icon, Standings, TileView, tile_list};
use crate::reducer::Scene;
use crate::routes;
use crate::routes::Route;
use crate::store::Membership;

/// Whom the player picked to share with.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Whoever opens the link joins it.
    Circle(CircleId),
    NoCircle,
}

/// No circle is dropped unless the player deletes it, so only the latest are offered. The list of circles has them all.
const MOST_OFFERED: usize = 8;

pub fn active<'a>(scene: &Scene<'a>) -> Vec<&'a Membership> {
    scene.store.memberships().into_iter().filter(|one| !one.has_left).take(MOST_OFFERED).collect()
}

/// The circle that the player picked, or else came from, or else would begin, as it is stored.
fn current(scene: &Scene, subject: &Subject, audience: Option<Audience>) -> Option<Circle> {
    let store = scene.store;
    let circles: Vec<&Membership> = store.memberships().into_iter().filter(|one| !one.has_left).collect();
    let brought_it =
        circles.iter().find(|one| subject.date().is_none() && one.circle.game(subject).is_some());
    let latest = brought_it.or(circles.first()).map(|one| one.circle.id);
    let picked = if let Some(Audience::Circle(id)) = audience { Some(id) } else { None };
    let id = picked.or(latest).or(store.me().map(|me| me.next_circle))?;
    Some(store.membership(id).map_or(Circle::new(id), |one| one.circle.clone()))
}

/// The same with the player's results, if someone else in it has played.
fn with_company(scene: &Scene, subject: &Subject) -> Option<Circle> {
    let circle = current(scene, subject, None)?;
    let has_company = circle.game(subject)?.results.iter().any(|&(id, _)| !tables::is_me(scene, &circle, id));
    has_company.then(|| own_results::added_to(&circle, subject, scene.cx))
}

fn has_room(scene: &Scene, circle: &Circle) -> bool {
    let stored = scene.store.membership(circle.id).zip(scene.store.me());
    stored
        .is_none_or(|(stored, me)| me.ids().into_iter().any(|id| stored.circle.has_room_for(id, scene.today)))
}

/// How the player's circle stands at a game, if someone else in it has played.
pub fn news(scene: &Scene, game: &Route) -> Option<String> {
    let subject = &game.path().parse().ok()?;
    let circle = with_company(scene, subject)?;
    let name = scene.t.circles_circle_is(tables::name(scene, &circle));
    Some(format!("{} · {name}", tables::summary(scene, &circle, circle.game(subject)?)))
}

/// During play, the others' results in one line.
pub fn strip(scene: &Scene, subject: &Subject) -> Option<Html> {
    let circle = with_company(scene, subject)?;
    Some(html! { <Standings ..tables::of_game(scene, &circle, circle.game(subject)?) /> })
}

/// Afterwards, the player's place, which leads to the circle's page, over the whole table.
pub fn table(scene: &Scene, subject: &Subject) -> Option<Html> {
    let circle = with_company(scene, subject)?;
    let game = circle.game(subject)?;
    let name = scene.t.circles_circle_is(tables::name(scene, &circle));
    let place = TileView::new(
        Icon::PENNANT,
        &tables::summary(scene, &circle, game),
        &name,
        routes::circle(circle.id),
    );
    let twin = twin_of(scene, &circle).map(|twin| {
        let title = scene.t.circles_same_friends(tables::name(scene, twin));
        TileView::new(Icon::SWAP, &title, "", routes::circle(circle.id)).id("twin")
    });
    let tiles: Vec<TileView> = [place.id("circle")].into_iter().chain(twin).collect();
    Some(
        html! { <>{ tile_list(&tiles) }<Standings ..tables::of_game(scene, &circle, game) />if !has_room(scene, &circle) { <p class="aside" data-testid="circle-full">{ scene.t.circles_full(MOST_MEMBERS) }</p> }</> },
    )
}

/// Another circle that has no friend whom this one lacks.
fn twin_of<'a>(scene: &Scene<'a>, circle: &Circle) -> Option<&'a Circle> {
    let is_within = |other: &&Circle| {
        other.id != circle.id
            && other
                .members
                .iter()
                .all(|one| circle.members.iter().any(|member| member.id == circle.player(one.id)))
    };
    active(scene).into_iter().map(|one| &one.circle).find(is_within)
}

impl ShareLink {
    /// Makes the link carry the circle's results at `subject`.
    pub fn with_circle(mut self, scene: &Scene, subject: Subject, audience: Option<Audience>) -> Self {
        let cx = scene.cx;
        self.day = subject.date();
        let Some((me, circle)) = cx.store.me().zip(current(scene, &subject, audience)) else { return self };
        let circle = own_results::added_to(&circle, &subject, cx);
        if let Subject::Challenge(challenge) = &subject
            && challenges::is_own(challenge, &cx.store)
        {
            self.own_challenge = Some(challenge.id());
        }
        self.destinations =
            active(scene).iter().map(|one| (tables::name(scene, &one.circle), one.circle.id)).collect();
        self.destinations.sort_by_key(|&(_, id)| id);
        self.destinations.push((scene.t.circles_new_circle().into(), me.next_circle));
        // A circle plays the daily together. Any other game may be meant for someone outside it.
        let is_theirs = subject.date().is_some()
            || cx.store.membership(circle.id).is_some_and(|known| known.circle.game(&subject).is_some());
        if audience.map_or(!is_theirs, |picked| picked == Audience::NoCircle) || !has_room(scene, &circle) {
            return self;
        }
        let Some(token) = CircleLink::token(&circle, &subject, cx.clock.today) else { return self };
        if let Some(game) = circle.game(&subject).filter(|game| game.results.len() > 1) {
            let place = tables::summary(scene, &circle, game);
            self.words.extend(["\n🏆 ", &place]);
            if let Some(picture) = &mut self.picture {
                picture.remarks.push(place);
            }
        }
        Self { route: routes::circle_link(&token), circle: Some(circle), ..self }
    }
}
