//! All that the home screen has no room for.

mod screen;

use std::convert::Infallible;

use yew::Html;

use crate::reducer::{Destination, Page, Scene};
use crate::routes;

pub fn open(path: &str) -> Option<Destination> {
    (path == routes::more().path()).then(|| Destination::page(More))
}

struct More;

impl Page for More {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        screen::more(scene.texts(), scene.cx.clock.today)
    }
}
