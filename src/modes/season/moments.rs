//! What fills the screen once an opponent is beaten: their card, and then the way to the next park.

use baseball_rules::Seat;
use yew::Html;

use super::map::{park_view, road};
use super::screen::{self, Moment, MomentView, TrophyView};
use super::whole_game::Skip;
use crate::career::season::{self, Park};
use crate::components::{ParkView, Pose, wordmark_address};
use crate::reducer::{BoardScene, Delivery, Msg, Scene};
use crate::routes::Route;

/// `None` once all of them have been seen.
pub fn of(beaten: Park, seen: usize, stars: usize, scene: &BoardScene) -> Option<Html> {
    let (t, next) = (scene.texts(), Park::numbered(beaten.number() + 1)?);
    let (batter, rank, is_last) =
        (t.batter(beaten.plan().opponent), season::rank(t, beaten.number()), next.place() == 0);
    let reaction = ParkView {
        pose: Pose::StruckOut,
        has_fireworks: true,
        speech: Some(batter.beaten),
        ..park_view(beaten)
    };
    let arrival = ParkView { speech: Some(t.batter(next.plan().opponent).greeting), ..park_view(next) };
    let (park, headline, words, moment) = match (seen, is_last) {
        (0, _) => {
            let promotion = (beaten.seasons_before() == 0).then(|| t.season_promoted(&rank));
            let card =
                Moment::Card { park: park_view(beaten), name: batter.name, about: batter.about, stars };
            (reaction, t.ending_you_beat(batter.name), promotion.unwrap_or_default(), card)
        }
        (1, false) => (
            arrival,
            t.season_on_to(next.name(t)),
            about(next, scene).into(),
            Moment::Journey(road(scene, next), next.place()),
        ),
        (1, true) => (
            ParkView { speech: None, ..reaction },
            t.season_won(beaten.seasons_before() + 1),
            String::new(),
            Moment::Trophy(trophy(rank, scene)),
        ),
        (2, true) => (
            arrival,
            t.season_numbered(next.seasons_before() + 1),
            t.season_next_about().into(),
            Moment::Journey(road(scene, next), 0),
        ),
        _ => return None,
    };
    Some(screen::moment(
        t,
        MomentView {
            place: seen,
            pitches: scene.table.tries(Seat::First),
            park,
            headline,
            words,
            moment,
            skip: Msg::own(Skip(seen)),
        },
    ))
}

/// What a park teaches. Later seasons have no lessons.
pub fn about(park: Park, scene: &Scene) -> &'static str {
    if park.seasons_before() == 0 {
        scene.texts().park_about()[park.place()]
    } else {
        scene.texts().season_next_about()
    }
}

fn trophy(rank: String, scene: &Scene) -> TrophyView {
    let (t, stars) = (scene.texts(), season::total_stars(&scene.cx.store));
    let text = format!("🏆 {} {rank} ★{stars}\n{}", t.app_title(), scene.cx.link_to(&Route::resume()));
    TrophyView {
        name: scene.settings.names[Seat::First].to_string(),
        rank,
        stars,
        wordmark: wordmark_address(t),
        // An in-app browser has no share sheet for files.
        share: Msg::Send(
            if scene.cx.environment.in_app.is_some() {
                Delivery::Share(text)
            } else {
                Delivery::Picture(text)
            },
            None,
        ),
    }
}
