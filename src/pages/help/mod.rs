//! How to play.

mod screen;

use std::convert::Infallible;

use yew::Html;

use crate::present::goal;
use crate::reducer::{Destination, Page, Scene};
use crate::routes;

pub fn open(path: &str) -> Option<Destination> {
    (path == routes::help().path()).then(|| Destination::page(Help))
}

struct Help;

impl Page for Help {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        screen::help(scene.texts(), scene.cx.scoring(), &goal::with_example(scene, scene.rules))
    }
}
