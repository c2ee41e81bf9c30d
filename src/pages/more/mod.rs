//! What the home screen has no room for, and the page for teachers.

mod screen;

use std::convert::Infallible;

use yew::Html;

use crate::i18n::Texts;
use crate::reducer::{Destination, Page, Scene};
use crate::routes::{self, Route};

type Draw = fn(&Texts) -> Html;

pub fn open(path: &str) -> Option<Destination> {
    let lists: [(Route, Draw); 2] = [(routes::more(), screen::more), (routes::teachers(), screen::teachers)];
    lists
        .into_iter()
        .find(|(route, _)| route.path() == path)
        .map(|(_, screen)| Destination::page(List(screen)))
}

struct List(fn(&Texts) -> Html);

impl Page for List {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        self.0(scene.texts())
    }
}
