//! The page of a duel between two others.

use baseball_rules::{Seat, link_duel::LinkDuel};
use yew::Html;

use super::{
    Side,
    screen::{self, OthersView},
    view::{self, Replay},
};
use crate::{
    reducer::{Context, Notice, Page, Scene},
    routes,
};

pub struct OthersDuel {
    duel: LinkDuel,
    replay: Replay,
}

#[derive(Clone, PartialEq)]
pub enum OthersMsg {
    Replay,
    /// The player is the one whose move it is, on another device.
    Claim,
}

impl OthersDuel {
    pub fn new(duel: LinkDuel) -> Self {
        Self { duel, replay: Replay::default() }
    }
}

impl Page for OthersDuel {
    type Msg = OthersMsg;

    fn handle(&mut self, msg: OthersMsg, cx: &mut Context) -> Result<(), Notice> {
        match (msg, view::due(&self.duel)) {
            (OthersMsg::Replay, _) => self.replay.start(cx),
            (OthersMsg::Claim, Some(seat)) => {
                cx.redirect = Some(Side::new(self.duel.clone(), seat, cx).keep(cx)?)
            }
            (OthersMsg::Claim, None) => {}
        }
        Ok(())
    }

    fn advance(&mut self, cx: &mut Context) {
        self.replay.advance(&self.duel, cx);
    }

    fn view(&self, scene: &Scene) -> Html {
        let t = scene.texts();
        let view = OthersView {
            names: Seat::BOTH.map(|seat| view::name(t, &self.duel, seat)),
            due: view::due(&self.duel),
            games: self.replay.columns(scene, &self.duel, None),
            own_duel: routes::link_duel(self.duel.rules),
        };
        screen::others(t, view)
    }
}
