//! What fills the screen once an opponent is beaten: their card, and then the way to the next park.

use baseball_rules::Seat;
use yew::{Html, html};

use super::map::road;
use super::screen;
use super::whole_game::Skip;
use crate::career::season;
use crate::career::season::Park;
use crate::components::{Moment, ParkView, Pose};
use crate::present::characters::park_view;
use crate::reducer::{BoardScene, Msg};
use crate::sharing;
use crate::sharing::Emblem;

/// `None` once all of them have been seen.
pub fn of(beaten: Park, seen: usize, stars: usize, scene: &BoardScene) -> Option<Html> {
    let (t, next) = (scene.t, Park::numbered(beaten.number() + 1)?);
    let (batter, rank, is_last) =
        (t.batter(beaten.plan().opponent), season::rank(t, beaten.number()), next.place() == 0);
    let reaction = ParkView {
        pose: Pose::StruckOut,
        has_fireworks: true,
        speech: Some(batter.beaten),
        ..park_view(beaten)
    };
    let arrival = ParkView { speech: Some(t.batter(next.plan().opponent).greeting), ..park_view(next) };
    let journey = || screen::journey(t, &road(scene.store, next), next);
    let (park, headline, words, content) = match (seen, is_last) {
        (0, _) => {
            let promotion = (beaten.seasons_before() == 0).then(|| t.season_promoted(&rank));
            let card = screen::won_card(t, beaten, stars);
            (reaction, t.ending_you_beat(batter.name), promotion.unwrap_or_default(), card)
        }
        (1, false) => (arrival, t.season_on_to(next.name(t)), next.about(t).into(), journey()),
        (1, true) => (
            ParkView { speech: None, ..reaction },
            t.season_won(beaten.seasons_before() + 1),
            String::new(),
            sharing::award(scene, Emblem::Trophy, &format!("{rank} ★{}", season::total_stars(scene.store))),
        ),
        (2, true) => {
            (arrival, t.season_numbered(next.seasons_before() + 1), t.season_next_about().into(), journey())
        }
        _ => return None,
    };
    let (pitches, skip) = (scene.table.tries(Seat::First), Msg::own(Skip(seen)));
    Some(html! { <Moment {park} {headline} {words} {pitches} {skip}>{ content }</Moment> })
}
