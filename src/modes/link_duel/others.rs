//! The page of a duel between two others.

use baseball_rules::Seat;
use baseball_rules::link_duel::LinkDuel;
use yew::Html;

use super::Side;
use super::screen::{self, OthersView};
use super::view::{self, Replay};
use crate::present::{self, characters};
use crate::reducer::{Context, Delivery, Msg, Notice, Page, Scene};
use crate::routes;

pub struct OthersDuel {
    duel: LinkDuel,
    replay: Replay,
}

#[derive(Clone, PartialEq)]
pub enum OthersMsg {
    Replay,
    /// The player is the one whose move it is, in another browser. It holds for this duel alone.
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
                let me = cx.ensure_me()?;
                if self.duel.unclaimed_challenge().is_some() && seat == Seat::First {
                    self.duel.players[seat] = Some(me.id);
                }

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
            players: Seat::BOTH
                .map(|seat| (view::name(t, &self.duel, seat), characters::of_people(&self.duel.names)[seat])),
            due: view::due(&self.duel),
            games: self.replay.columns(scene, &self.duel, None),
            own_duel: routes::send_number(self.duel.rules),
            copy: Msg::Send(Delivery::Copy(scene.cx.link_to(scene.route)), None),
            messages: present::messages(scene, None),
        };
        screen::others(t, view)
    }
}
