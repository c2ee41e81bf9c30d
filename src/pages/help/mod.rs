//! How to play.

mod screen;

use yew::Html;

use crate::present::goal;
use crate::reducer::Scene;

pub fn view(scene: &Scene) -> Html {
    screen::help(scene.t, scene.cx.scoring(), &goal::with_example(scene, scene.rules))
}
