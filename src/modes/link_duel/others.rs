//! The page of a duel between two others.

use baseball_rules::Seat;
use baseball_rules::link_duel::LinkDuel;
use yew::Html;

use super::view::Replay;
use super::{Side, screen, view};
use crate::components::face_off;
use crate::present;
use crate::present::characters;
use crate::reducer::{Context, Delivery, Handled, Msg, Page, Scene};

pub struct OthersDuel {
    pub duel: LinkDuel,
    pub replay: Replay,
}

#[derive(Clone, PartialEq)]
pub enum OthersMsg {
    Replay,
    /// The player is the one whose move it is, in another browser. It holds for this duel alone.
    Claim,
}

impl Page for OthersDuel {
    type Msg = OthersMsg;

    fn handle(&mut self, msg: OthersMsg, cx: &mut Context) -> Handled {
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
        let (t, duel) = (scene.t, &self.duel);
        let names = Seat::BOTH.map(|seat| view::name(t, duel, seat));
        let copy = Msg::Send(Delivery::Copy(scene.cx.link_to(scene.route)), None);
        let content = match view::due(duel) {
            Some(seat) => screen::claim(t, &names[seat], copy, &present::messages(scene, None)),
            None => screen::replay(t, &self.replay.columns(scene, duel, None), Msg::own(OthersMsg::Replay)),
        };
        screen::page(
            t,
            duel.rules,
            [face_off([&names[0], &names[1]], characters::of_people(&duel.names)), content],
        )
    }
}
