//! What a screen with no game must say about itself.

use baseball_solver::protocol::Question;
use yew::Html;

use super::{AnyMsg, Context, Handled, Scene};

/// A value of it is the page's state, which lasts until the player goes elsewhere.
pub trait Page: 'static {
    /// What its own controls send with [`super::Msg::own`], or [`std::convert::Infallible`] if it has none.
    type Msg: Clone + 'static;

    fn on_open(&mut self, _: &mut Context) {}

    fn handle(&mut self, _: Self::Msg, _: &mut Context) -> Handled {
        Ok(())
    }

    /// What it needs from the solver.
    fn question(&self, _: &Context) -> Option<Question> {
        None
    }

    /// Called after every event, for what happens without the player.
    fn advance(&mut self, _: &mut Context) {}

    /// Picks what the player may see, and hands it to the page's screen.
    fn view(&self, scene: &Scene) -> Html;
}

/// A page with no state, and no messages of its own.
pub(super) struct Plain<Draw>(pub Draw);

impl<Draw: Fn(&Scene) -> Html + 'static> Page for Plain<Draw> {
    type Msg = std::convert::Infallible;

    fn view(&self, scene: &Scene) -> Html {
        self.0(scene)
    }
}

/// A [`Page`] whose type the reducer does not know.
pub trait AnyPage {
    fn on_open(&mut self, cx: &mut Context);
    fn handle(&mut self, msg: &AnyMsg, cx: &mut Context) -> Handled;
    fn question(&self, cx: &Context) -> Option<Question>;
    fn advance(&mut self, cx: &mut Context);
    fn view(&self, scene: &Scene) -> Html;
}

impl<P: Page> AnyPage for P {
    fn on_open(&mut self, cx: &mut Context) {
        Page::on_open(self, cx);
    }

    fn handle(&mut self, msg: &AnyMsg, cx: &mut Context) -> Handled {
        msg.downcast().map_or(Ok(()), |msg| Page::handle(self, msg, cx))
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        Page::question(self, cx)
    }

    fn advance(&mut self, cx: &mut Context) {
        Page::advance(self, cx);
    }

    fn view(&self, scene: &Scene) -> Html {
        Page::view(self, scene)
    }
}
