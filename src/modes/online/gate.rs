//! The screen for as long as this tab has no game of two to show.

use baseball_room::{
    Invitation,
    protocol::{Action, Stage},
};
use baseball_rules::Seat;

use super::{Online, act};
use crate::{
    modes::doorway::{self, dead_end},
    present::Scene,
    view::{Block, Control, PageView},
};

pub fn page(online: &Online, scene: &Scene) -> PageView {
    let contest = if let Online::Host(contest) = online { Some(*contest) } else { None };
    let blocks = doorway::problem(scene, contest)
        .or_else(|| doorway::unreachable_lobby(scene, contest))
        .unwrap_or_else(|| by_stage(online, scene));
    PageView::of_blocks(scene.t.online, vec![Block::Gate(blocks)])
}

fn by_stage(online: &Online, scene: &Scene) -> Vec<Block> {
    let (t, world) = (scene.t, scene.world);
    let join =
        |label| Control::new(label, act(Action::Join(scene.settings.names[Seat::First].clone()))).id("join");
    let is_new = world.store.room(&online.to_string()).is_none();
    let Some(stage) = world.room.view.as_ref().map(|room| room.stage).or(is_new.then_some(Stage::Invited))
    else {
        return vec![Block::text(t.connecting)];
    };
    match (stage, online) {
        (Stage::Invited, Online::Guest(token)) => invitation(scene, token, join(t.join)),
        (Stage::Invited, Online::Host(_)) => vec![Block::text(t.connecting)],
        (Stage::Full, _) => {
            let party = Control::new(t.host_a_party, crate::modes::party::usual());
            [dead_end(t.room_full, join(t.try_again)), vec![Block::aside(t.room_full_about), party.into()]]
                .concat()
        }
        (Stage::Dismissed, _) => dead_end(t.dismissed, join(t.join)),
        (Stage::GuestLeft, Online::Guest(_)) => dead_end(t.you_left, join(t.join)),
        (Stage::GuestLeft, Online::Host(_)) => {
            let series = world.room.round().map(|(_, round)| round.series.wins).unwrap_or_default();
            let mut blocks =
                dead_end(t.guest_left, Control::new(t.invite_title, act(Action::FreeSeat)).id("free-seat"));
            blocks.insert(1, Block::text(format!("{} {} : {}", t.series, series[0], series[1])));
            blocks
        }
        (Stage::Closed, Online::Host(_)) => {
            dead_end(t.room_closed, doorway::reopen(t.new_room).id("new-room"))
        }
        (Stage::Closed, Online::Guest(_)) => dead_end(t.room_closed, doorway::home(scene)),
        (Stage::OtherVersion | Stage::OlderPeer, _) => dead_end(t.other_version, doorway::home(scene)),
        (Stage::Knocking | Stage::Lobby | Stage::Seated, _) => {
            doorway::knocking(scene, t.room_unknown, Control::new(t.leave, act(Action::Leave)))
        }
    }
}

fn invitation(scene: &Scene, token: &str, join: Control) -> Vec<Block> {
    let t = scene.t;
    // The room's worker is about to say what is wrong with it.
    let Ok(Invitation { relays, caption, .. }) = Invitation::read(token) else { return Vec::new() };
    let headline = caption.as_ref().map_or(t.invited.into(), |caption| {
        t.fill(t.invited_by, &[&caption.host.or(t.a_friend), &t.format(caption.setup.format)])
    });
    let game = caption.map(|caption| (t.about(caption.setup.format), caption.setup.rules));
    doorway::invitation(scene, headline, game, &relays, join)
}
