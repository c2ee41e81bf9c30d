use yew::prelude::*;

use super::{readout, use_ui};
use crate::view::Lesson;

#[component]
pub fn LessonCard(lesson: &Lesson) -> Html {
    let t = use_ui().t;
    html! {
        <div class="lesson">
            <div class="example">
                <span>{ t.example_secret }</span>{ readout::tiles(&lesson.secret) }
                <span>{ t.example_guess }</span>{ readout::tiles(&lesson.guess) }
                { readout::lamps(&lesson.score) }
            </div>
            <ul class="legend">
                <li><i class="swatch strike" />{ t.explain_strike }</li>
                <li><i class="swatch ball" />{ t.explain_ball }</li>
                <li><i class="swatch miss" />{ &lesson.out }</li>
            </ul>
        </div>
    }
}

/// The keyboard's shortcuts.
#[component]
pub fn Shortcuts() -> Html {
    let t = use_ui().t;
    html! {
        <dl class="shortcuts">
            for &(keys, does) in t.shortcuts {
                <div><dt><kbd translate="no">{ keys }</kbd></dt><dd>{ does }</dd></div>
            }
        </dl>
    }
}
